"""The table at one version. Never changed once published, so any thread may read it without the lock."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.game import Game
from appliance.kit.history import History
from appliance.kit.lesson import Lesson
from appliance.kit.messages import Message, Text, _
from appliance.kit.rules import Millis, Move, Outcome, PlayerId, QuickStart, Seat
from appliance.kit.teams import line_up
from appliance.kit.view import BoxView, LessonView, PlayerView, QuestionView, View
from appliance.table.host.host import Said
from appliance.table.host.points import TalkingPoints
from appliance.table.moves import Start
from appliance.table.people.whereabouts import Whereabouts
from appliance.table.state import PhoneId, Player, TableState
from appliance.table.views.ending_view import ending_view

_NOTES_SHOWN = 12


def labels(state: TableState) -> dict[PlayerId, str]:
    roster = state.match.roster.values() if state.match else ()
    return {player.id: player.label for player in (*roster, *state.players)}


def names(state: TableState) -> dict[PlayerId, Text]:
    """What to call each id, including any that a game has of its own."""
    own = {id: name for game in catalog.games().values() for id, name in game.other_names.items()}
    return {**own, **labels(state)}


def game_started_by(move: Start | QuickStart) -> Game[Any]:
    games = catalog.games()
    if isinstance(move, Start):
        return games[move.game]
    return next(game for game in games.values() if type(move) in game.quick_starts)


@dataclass(frozen=True)
class Moment:
    state: TableState
    version: int
    history: History
    box: BoxView = field(default_factory=BoxView)
    # Phones that have gone quiet, and those that have not been heard from tonight at all.
    away: frozenset[PhoneId] = frozenset()
    absent: frozenset[PhoneId] = frozenset()
    # Since the table started, or went quiet for hours, somebody has played on or started fresh.
    settled: bool = True
    # The rings of which the display holds the sound.
    clips: frozenset[str] = frozenset()
    # While the game clock runs: the monotonic time, in seconds, at which it read zero.
    origin: float | None = None
    # Why the clock, the bell or a bot could not store a move.
    trouble: Message | None = None
    said: Said = field(default_factory=Said)
    talking_points: TalkingPoints = field(default_factory=TalkingPoints)

    def saying(self, said: Said) -> "Moment":
        """The host speaks of the public view, so that is built already, and is not built again."""
        moment = copy.copy(self)
        vars(moment).update(said=said, public=replace(self.public, host=said.latest, speech=said.speech))
        return moment

    def game_time(self, monotonic: float) -> Millis:
        stored = self.state.match.time if self.state.match else 0
        return stored if self.origin is None else max(stored, round((monotonic - self.origin) * 1000))

    def remaining_ms(self, monotonic: float) -> Millis | None:
        """The game's countdown, if it has one, without building a view."""
        left: Millis | None = self.public.game and self.public.game.remaining_ms
        if left is None or self.state.match is None:
            return None
        return max(0, left + self.state.match.time - self.game_time(monotonic))

    def public_at(self, monotonic: float) -> View:
        """The public view with its countdown brought up to date."""
        match = self.state.match
        if self.origin is None or match is None:
            return self.public
        return replace(self.public, game=match.game.public(match.state, self.game_time(monotonic)))

    @cached_property
    def public(self) -> View:
        state, match, question = self.state, self.state.match, self.state.question
        guests = {player for phone in state.phones.values() for player in phone.players[1:]}
        absent = self._players_on(self.absent)
        recorded = state.playing if self.box.microphone else None
        return View(
            version=self.version,
            players=tuple(
                PlayerView(
                    p.id,
                    p.name,
                    p.bot,
                    p.team,
                    p.sitting_out,
                    p.stand_in,
                    p.id in guests,
                    p.id in absent,
                    p.unnamed,
                )
                for p in state.players
            ),
            names=names(state),
            away=self._players_on(self.away),
            line_up={} if match else {int(team): ids for team, ids in line_up(self.willing).items()},
            team_names=state.team_names,
            paused=state.paused,
            bell_is_live=self._bell_is_live(),
            question=QuestionView(
                question.number, question.needs, question.text, bool(question.approvers), question.can_ring
            )
            if question
            else None,
            game=match.game.public(match.state, match.time) if match else None,
            playing=tuple(id for id in names(state) if id in self.in_game),
            lesson=self._lesson_view(),
            ending=ending_view(match, self.outcome, names(state)) if match and self.outcome else None,
            notes=state.notes[-_NOTES_SHOWN:],
            memory=self.history,
            host=self.said.latest,
            speech=self.said.speech,
            talking_points=self.talking_points.shown(self.history, match, self.players),
            last_time=self.last_time,
            box=replace(self.box, notices=(*self._notices(), *self.box.notices)),
            listening=bool(recorded and not state.paused and recorded.game.listening(recorded.state)),
            clips_wanted=tuple(map(self.clip_id, recorded.game.clips(recorded.state))) if recorded else (),
        )

    def clip_id(self, name: str) -> str:
        """A game's name for a sound, made unlike any in another match."""
        return f"{self.state.generation}.{name}"

    @cached_property
    def outcome(self) -> Outcome | None:
        match = self.state.match
        return match.game.outcome(match.state) if match and match.over else None

    @property
    def on_show(self) -> object:
        """Changes at each step of a lesson or an ending."""
        match = self.state.match
        return self.state.lesson or (match and (self.state.generation, match.ending, match.revealed))

    @property
    def racing(self) -> bool:
        """A word is in play, or the like: players are against a running clock."""
        match = self.state.playing
        return match is not None and not self.state.paused and match.game.racing(match.state)

    @property
    def revealing(self) -> bool:
        return self.state.match is not None and self.state.match.ending == "reveal"

    @cached_property
    def lesson(self) -> Lesson | None:
        running = self.state.lesson
        return catalog.games()[running.game].lesson() if running else None

    @cached_property
    def players(self) -> dict[PlayerId, Player]:
        return {player.id: player for player in self.state.players}

    def where(self, id: PlayerId) -> Whereabouts:
        """A bot is always here."""
        return self._whereabouts.get(id, Whereabouts.LEFT)

    def at(self, where: Whereabouts) -> set[PlayerId]:
        return {id for id, theirs in self._whereabouts.items() if theirs is where}

    @cached_property
    def mostly_absent(self) -> bool:
        """At least half of last time's phones have not come back, and nobody has played on yet."""
        earlier = sum(not phone.newcomer and bool(phone.players) for phone in self.state.phones.values())
        return not self.settled and bool(self.absent) and 2 * len(self.absent) >= earlier

    @property
    def last_time(self) -> bool:
        """People must be asked whether this is a new night, since a Pi cannot tell how long it was off."""
        return self.mostly_absent or not (self.settled or self.state.playing or not self.history.standings)

    @cached_property
    def willing(self) -> list[Seat]:
        """Those who would be in the next game."""
        here = (p for p in self.state.players if self.where(p.id).is_dealt_in)
        return [Seat(p.id, p.bot is not None, p.team) for p in here]

    @cached_property
    def phones_by_key(self) -> dict[str, PhoneId]:
        return {phone.key: phone.id for phone in self.state.phones.values()}

    @cached_property
    def in_game(self) -> frozenset[PlayerId]:
        match = self.state.playing
        return frozenset(match.game.players(match.state) if match else ())

    @cached_property
    def holders(self) -> tuple[PlayerId, ...]:
        match = self.state.playing
        return match.game.holders(match.state) if match else ()

    def cannot_start(self, move: Start | QuickStart) -> Message | None:
        """Why those who are here and not sitting out could not start this game."""
        key = move.game if isinstance(move, Start) else type(move)
        if key not in self._obstacles:
            preset = {} if isinstance(move, Start) else move.preset
            self._obstacles[key] = game_started_by(move).why_not(self.willing, preset)
        return self._obstacles[key]

    def seats(self, state: TableState, joining: Mapping[PlayerId, int]) -> list[Seat]:
        """For `Game.reseat`: everyone in `state` who could play. `joining` names those who change teams."""
        match, gone = state.playing, self.at(Whereabouts.ABSENT) - self.in_game
        assert match is not None
        return [
            Seat(p.id, bool(p.bot or p.stand_in), joining.get(p.id, match.game.team_of(match.state, p.id)))
            for p in state.players
            if not p.sitting_out and p.id not in gone
        ]

    def ends_without(self, id: PlayerId, stays_seated: bool = False) -> bool:
        """The game would be over, or have no person in it, if this player stopped playing."""
        if not (match := self.state.playing) or id not in self.in_game:
            return False
        if (key := (id, stays_seated)) not in self._ends_without:
            seats = [seat for seat in self.seats(self.state, {}) if seat.id != id]
            after = match.game.reseat(match.state, seats).state
            people = {person.id for person in self.state.people if stays_seated or person.id != id}
            deserted = people.isdisjoint(match.game.players(after))
            self._ends_without[key] = deserted or match.game.outcome(after) is not None
        return self._ends_without[key]

    def is_person(self, id: PlayerId) -> bool:
        """A person at the table plays this seat, not a bot."""
        return self.where(id).plays_own_cards and not self.players[id].bot

    def has_secret(self, id: PlayerId) -> bool:
        """They see something of the game that an onlooker does not."""
        match = self.state.playing
        return bool(match and match.game.private(match.state, id) != match.game.private(match.state, ""))

    def is_quiet(self, phone: PhoneId) -> bool:
        return phone in self.away or phone in self.absent

    @cached_property
    def _whereabouts(self) -> dict[PlayerId, Whereabouts]:
        absent, away = self._players_on(self.absent), self._players_on(self.away)

        def where(player: Player) -> Whereabouts:
            if (player.stand_in or player.sitting_out) and player.id in self.in_game:
                return Whereabouts.STOOD_IN
            if player.id in absent:
                return Whereabouts.ABSENT
            if player.sitting_out:
                return Whereabouts.SITTING_OUT
            return Whereabouts.AWAY if player.id in away else Whereabouts.HERE

        return {player.id: where(player) for player in self.state.players}

    @cached_property
    def _obstacles(self) -> dict[str | type[Move], Message | None]:
        return {}

    @cached_property
    def _ends_without(self) -> dict[tuple[PlayerId, bool], bool]:
        return {}

    def _bell_is_live(self) -> bool:
        state, match = self.state, self.state.playing
        at_the_box = [player for phone in state.phones.values() if phone.screen for player in phone.players]
        return match is not None and not state.paused and match.game.bell_is_live(match.state, at_the_box)

    def _notices(self) -> Iterator[Message]:
        if self.trouble:
            yield self.trouble
        # Only until the night's first game, since a box may be built with no speaker.
        if self.box.no_speaker and self.box.voice and not (self.state.match or self.history.standings):
            yield _("The display has no sound device, so it is silent.")
        if (aside := self.state.set_aside) and not aside.over:
            yield _("A game of “{name}” is kept until that game is installed again.", name=aside.name)

    def _players_on(self, phones: frozenset[PhoneId]) -> tuple[PlayerId, ...]:
        return tuple(id for phone in self.state.phones.values() if phone.id in phones for id in phone.players)

    def _lesson_view(self) -> LessonView | None:
        running, lesson = self.state.lesson, self.lesson
        if running is None or lesson is None:
            return None
        slides, at = len(lesson.slides), running.slide
        total = slides + bool(lesson.practice)
        return LessonView(running.game, at, total, lesson.slide(at).text, at >= slides, running.volunteer)
