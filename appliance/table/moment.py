"""The table at one version. Never changed once published, so any thread may read it without the lock."""

from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from appliance.catalog import GAMES
from appliance.games.hot_words.rules.teams import line_up
from appliance.games.just_chillin.rules.state import PILE
from appliance.kit.rules import Millis, PlayerId, Seat
from appliance.table.moves import Start, StartCoop
from appliance.table.results import History
from appliance.table.state import PhoneId, Player, TableState
from appliance.table.view import BoxView, PlayerView, QuestionView, View


def names(state: TableState) -> dict[PlayerId, str]:
    roster = state.match.roster.values() if state.match else ()
    return {PILE: "The Draw Pile", **{player.id: player.label for player in (*roster, *state.players)}}


@dataclass(frozen=True)
class Moment:
    state: TableState
    version: int
    memory: History
    box: BoxView = field(default_factory=BoxView)
    away: frozenset[PhoneId] = frozenset()
    # While the game clock runs: the monotonic time, in seconds, at which it read zero.
    origin: float | None = None
    # Why the clock, the bell or a bot could not store a move.
    trouble: str | None = None

    def game_time(self, monotonic: float) -> Millis:
        stored = self.state.match.time if self.state.match else 0
        return stored if self.origin is None else max(stored, round((monotonic - self.origin) * 1000))

    def remaining_ms(self, monotonic: float) -> Millis | None:
        """The game's countdown, if it has one, without building a view."""
        left: Millis | None = getattr(self.public.game, "remaining_ms", None)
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
        return View(
            version=self.version,
            players=tuple(
                PlayerView(p.id, p.name, p.bot, p.team, p.sitting_out, p.stand_in, p.id in guests)
                for p in state.players
            ),
            names=names(state),
            away=tuple(
                id for phone in state.phones.values() if phone.id in self.away for id in phone.players
            ),
            line_up={} if match else {int(team): ids for team, ids in line_up(self.willing).items()},
            paused=state.paused,
            question=QuestionView(question.number, question.needs, question.text, not question.can_ring)
            if question
            else None,
            game=match.game.public(match.state, match.time) if match else None,
            notes=state.notes,
            memory=self.memory,
            box=replace(self.box, notices=(self.trouble, *self.box.notices)) if self.trouble else self.box,
        )

    @cached_property
    def players(self) -> dict[PlayerId, Player]:
        return {player.id: player for player in self.state.players}

    @cached_property
    def willing(self) -> list[Seat]:
        """Those who would be in the next game."""
        return [Seat(p.id, p.bot is not None, p.team) for p in self.state.players if not p.sitting_out]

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

    def cannot_start(self, move: Start | StartCoop) -> str | None:
        """Why those who are not sitting out could not start this game."""
        return self._obstacles[move.game if isinstance(move, Start) else None]

    @cached_property
    def _obstacles(self) -> dict[str | None, str | None]:
        seats = self.willing
        obstacles: dict[str | None, str | None] = {
            name: game.why_not(seats, {}) for name, game in GAMES.items()
        }
        return {**obstacles, None: GAMES["hot-words"].why_not(seats, {"coop": True})}

    def is_person(self, id: PlayerId) -> bool:
        """A person at the table plays this seat, not a bot."""
        player = self.players.get(id)
        return player is not None and not (player.bot or player.stand_in or player.sitting_out)
