"""Everything about the table that outlasts a restart. This is stored: new fields need defaults."""

from typing import Any, Literal

from msgspec import Struct

from appliance.catalog import AnyState, game_of
from appliance.kit.rules import Game, Millis, Note, PlayerId
from appliance.table.moves import Deed, Level

PhoneId = str
MOST_PEOPLE = 32


class Player(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    # The name, with a number if someone else had it first.
    label: str
    bot: Level | None = None
    team: int | None = None
    sitting_out: bool = False
    # A bot plays this person's cards until they sit in again or the game ends.
    stand_in: bool = False


class Phone(Struct, frozen=True, omit_defaults=True):
    id: PhoneId
    # The hash of its cookie, so that a copy of the database opens no seat.
    key: str
    players: tuple[PlayerId, ...] = ()
    # Whose hand a shared phone is showing.
    holder: PlayerId | None = None
    # How often it has made each table move, for prompts.
    taps: dict[str, int] = {}


class Undo(Struct, frozen=True):
    player: PlayerId
    state: AnyState


class Hint(Struct, frozen=True):
    """What the hot bot would play. `move` is None while it thinks."""

    move: dict[str, Any] | None = None


class Match(Struct, frozen=True):
    state: AnyState
    # Everyone who has been in it, as they were, since they may leave before it ends.
    roster: dict[PlayerId, Player] = {}
    time: Millis = 0
    paused: bool = False
    undo: Undo | None = None
    hints: dict[PlayerId, Hint] = {}
    # A hint, a take-back or a bot's help: the game sets no record.
    helped: bool = False
    # Its result has been written down.
    over: bool = False

    @property
    def game(self) -> Game[Any]:
        return game_of(self.state)


class Question(Struct, frozen=True):
    number: int
    # A ring holds up play until it comes; a second person is asked while play goes on.
    needs: Literal["ring", "second"]
    text: str
    asker: PhoneId
    # The phones that may agree to it.
    seconds: tuple[PhoneId, ...]
    # None for an errand outside the table, which is not kept over a restart.
    deed: Deed | None
    # There was a bell or a display when it was asked.
    can_ring: bool = False


class TableState(Struct, frozen=True):
    players: tuple[Player, ...] = ()
    phones: dict[PhoneId, Phone] = {}
    match: Match | None = None
    question: Question | None = None
    notes: tuple[Note, ...] = ()
    night: int = 1
    # Each game's options as last played, for the options sheet to start from.
    last_options: dict[str, dict[str, Any]] = {}
    # Rises with each game, return to the lobby and take-back, which spoils every older prompt.
    era: int = 1
    # How many of each have been numbered so far.
    players_seated: int = 0
    phones_seen: int = 0
    questions_asked: int = 0

    def player(self, id: PlayerId) -> Player | None:
        return next((player for player in self.players if player.id == id), None)

    def phone_of(self, player: PlayerId) -> Phone | None:
        return next((phone for phone in self.phones.values() if player in phone.players), None)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def playing(self) -> Match | None:
        """The game under way, unless it is over."""
        return self.match if self.match and not self.match.over else None

    @property
    def awaits_ring(self) -> bool:
        return self.question is not None and self.question.needs == "ring"

    @property
    def paused(self) -> bool:
        return self.playing is not None and (self.playing.paused or self.awaits_ring)

    @property
    def clock_runs(self) -> bool:
        return (
            self.playing is not None and not self.paused and self.playing.game.clock_runs(self.playing.state)
        )
