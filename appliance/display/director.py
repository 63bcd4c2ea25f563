"""Follows the views with a cursor over their notes, and says what to show, and to sound, at each moment."""

import math

from appliance.display.scenes.splashes import SPLASH_SECONDS, splash_for
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Beat, Showing
from appliance.kit.rules import Note
from appliance.kit.view import View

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
        if not (before.game and view.game and before.game.name == view.game.name):
            self._retell([], now)
        elif (told := scenes_of(view.game).beats(before.game, news, view.game)) is not None:
            self._retell(told, now)
        if news:
            self._news = news
            self._announce(view, news, now)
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
        left = (game.remaining_ms or 0) / 1000 if game else 0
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

    def _retell(self, told: list[Beat], now: float) -> None:
        """A new move cuts short the telling of the last one, so the screen never falls behind."""
        self._beats, self._beats_end = [], now
        self._cues = [(at, cue) for at, cue in self._cues if at <= now]
        for beat in told if len(told) <= _MOST_BEATS else ():
            self._beats.append((self._beats_end, beat))
            self._beats_end += beat.seconds
        if self._beats:
            # The last beat shows the true state, and its flights need time to land.
            self._beats_end += 0.4

    def _announce(self, view: View, news: tuple[Note, ...], now: float) -> None:
        starts = {beat.note.number: start for start, beat in self._beats}
        ends_splashes = ("lobby", "start", *(scenes_of(view.game).ends_splashes if view.game else ()))
        for note in news:
            if note.cue:
                at = max(now, self._beats_end) if note.cue == "victory" else starts.get(note.number, now)
                self._cues.append((at, note.cue))
            if splash_for(note, view):
                self._splash, self._splash_ends = note, now + SPLASH_SECONDS
            elif note.kind in ends_splashes:
                self._splash = None
