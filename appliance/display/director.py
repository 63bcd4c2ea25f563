"""Follows the views with a cursor over their notes, and says what to show, and to sound, at each moment."""

import math

from appliance.display.scenes.splashes import SPLASH_SECONDS, SPLASHES
from appliance.display.showing import Showing
from appliance.games.hot_words.rules.view import Public as HotWords
from appliance.games.just_chillin.display.beats import Beat, beats
from appliance.games.just_chillin.rules.view import Public as JustChillin
from appliance.kit.rules import Note
from appliance.table.view import View

_CUES = {
    "score": "score",
    "hurry": "hurry",
    "time_up": "time_up",
    "play": "card",
    "take": "take",
    "fork": "fork",
    "defend": "fork",
    "trash": "trash",
    "over": "victory",
    "question": "question",
    "join": "hello",
    "speak": "go",
    "last_round": "go",
    "advance": "hops",
}
_REFUSAL_SECONDS = 5
# More notes than this in one view is a backlog, not a move.
_MOST_BEATS = 8


class Director:
    def __init__(self) -> None:
        self.view: View | None = None
        self._arrived = self._lost_at = 0.0
        # The number of the last note seen, or None if we have not been watching.
        self._cursor: int | None = None
        self._news: tuple[Note, ...] = ()
        # Each with the time at which it starts.
        self._beats: list[tuple[float, Beat]] = []
        self._cues: list[tuple[float, str]] = []
        self._beats_end = 0.0
        self._splash: Note | None = None
        self._splash_ends = 0.0
        self.lost: str | None = None
        self._refusal, self._refusal_ends = "", 0.0

    def see(self, view: View, now: float) -> bool:
        """Take in a view. Returns whether it follows on from the last, so that the change may be animated."""
        before, cursor = self.view, self._cursor
        self.view, self._arrived, self.lost = view, now, None
        self._cursor = view.notes[-1].number if view.notes else 0
        if before is None or cursor is None or view.version < before.version or self._cursor < cursor:
            self._news, self._beats, self._cues, self._splash = (), [], [], None
            return False
        news = tuple(note for note in view.notes if note.number > cursor)
        if _cards(before) != _cards(view):
            self._retell(before, news, view, now)
        if news:
            self._news = news
            self._announce(news, now)
        return True

    def hear_bell(self, now: float) -> None:
        self._cues.append((now, "bell"))
        # Another hand on the bell must not hide which card was hit.
        if not (self._splash and self._splash.kind == "ring" and now < self._splash_ends):
            self._splash, self._splash_ends = Note("bell"), now + SPLASH_SECONDS

    def lose(self, why: str, now: float) -> None:
        """The stream has gone. The clock stops, since a table that restarts comes back paused."""
        if self.lost is None:
            self._lost_at = now
        self.lost, self._cursor = why, None

    def refuse(self, why: str, now: float) -> None:
        self._refusal, self._refusal_ends = why, now + _REFUSAL_SECONDS

    def showing(self, now: float) -> Showing | None:
        if self.view is None:
            return None
        beat = next((beat for start, beat in reversed(self._beats) if start <= now), None)
        game = self.view.game
        left = (game.remaining_ms or 0) / 1000 if isinstance(game, HotWords) else 0
        return Showing(
            self.view,
            self._news,
            beat if now < self._beats_end else None,
            self._splash if now < self._splash_ends else None,
            max(0, math.ceil(left - self._elapsed(now))),
            self.lost or (self._refusal if now < self._refusal_ends else None),
        )

    def cues(self, now: float) -> list[str]:
        """The sounds that have come due, each given once."""
        due = [cue for at, cue in self._cues if at <= now]
        self._cues = [(at, cue) for at, cue in self._cues if at > now]
        return list(dict.fromkeys(due))

    def _elapsed(self, now: float) -> float:
        if self.view is None or self.view.paused:
            return 0
        return (now if self.lost is None else self._lost_at) - self._arrived

    def _retell(self, before: View, news: tuple[Note, ...], view: View, now: float) -> None:
        """A new move cuts short the telling of the last one, so the screen never falls behind."""
        self._beats, self._beats_end = [], now
        self._cues = [(at, cue) for at, cue in self._cues if at <= now]
        if isinstance(before.game, JustChillin) and isinstance(view.game, JustChillin):
            told = beats(before.game, news, view.game)
            for beat in told if len(told) <= _MOST_BEATS else ():
                self._beats.append((self._beats_end, beat))
                self._beats_end += beat.seconds
            if self._beats:
                # The last beat's cards are the true ones, and its flights need time to land.
                self._beats_end += 0.4

    def _announce(self, news: tuple[Note, ...], now: float) -> None:
        starts = {beat.note.number: start for start, beat in self._beats}
        for note in news:
            if note.kind == "referee" or (note.kind == "ring" and note.player):
                self._cues.append((now, "bell"))
            elif note.kind in _CUES and not (note.kind == "advance" and not note.count):
                at = max(now, self._beats_end) if note.kind == "over" else starts.get(note.number, now)
                self._cues.append((at, _CUES[note.kind]))
            if note.kind in SPLASHES:
                self._splash, self._splash_ends = note, now + SPLASH_SECONDS
            elif note.kind in ("speak", "advance", "deal", "lobby", "blame"):
                self._splash = None


def _cards(view: View) -> object:
    game = view.game
    return (game.zone, game.passing, game.taken, game.trashed) if isinstance(game, JustChillin) else None
