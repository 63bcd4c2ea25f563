"""What the table needs of a game. A game knows nothing of phones, pausing or storage."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from appliance.kit.messages import Message

PlayerId = str
Millis = int


class Refusal(Exception):
    """A sentence for the player. Nothing has changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Malformed(Refusal):
    """The request could never be right."""


class NotNow(Refusal):
    """The request is well formed, but not on offer."""


class Move(Struct, frozen=True, tag_field="type"):
    # On a shared phone it matters which of the players makes this move, so it is listed for each.
    personal: ClassVar[bool] = False

    def as_listed(self) -> Self:
        """This move without what the player filled in."""
        return self


class Offer(NamedTuple):
    move: Move
    # Changes once it is answered, so that a second tap finds it gone. Holds no secret.
    question: str


class Seat(Struct, frozen=True):
    id: PlayerId
    bot: bool = False
    team: int | None = None


class Note(Struct, frozen=True, omit_defaults=True):
    """Something public that just happened. `text` may hold {player}, {to} and {word}."""

    kind: str
    text: str = ""
    player: PlayerId | None = None
    to: PlayerId | None = None
    team: int | None = None
    cards: tuple[str, ...] = ()
    word: str | None = None
    count: int | None = None
    # Given by the table, and always rising.
    number: int = 0


class Finish(Struct, frozen=True):
    """How one player, or one team, ended a game."""

    players: tuple[PlayerId, ...]
    score: int
    won: bool
    team: str | None = None


class Outcome(Struct, frozen=True):
    mode: str
    finishes: tuple[Finish, ...]
    rank: str | None = None
    # The record book that this score competes in, if any.
    record: str | None = None


State = TypeVar("State")


class Step(NamedTuple, Generic[State]):
    state: State
    notes: Sequence[Note] = ()
    # Chatter is shown at once and saved with the next real move.
    chatter: bool = False


class Supplies(NamedTuple):
    """What a game may draw on as it is set up."""

    random: Random
    # Pack id to (word, course or None).
    packs: Mapping[str, Sequence[tuple[str, int | None]]]
    # Each word met in an earlier game, casefolded, with a number that is higher for later games.
    seen: Mapping[str, int]


class Game(ABC, Generic[State]):
    name: ClassVar[str]
    title: ClassVar[str]
    moves: ClassVar[tuple[type[Move], ...]]
    # Each seat holds cards: they are hidden on a shared phone, and a bot plays them if their owner goes.
    has_hands: ClassVar[bool] = False
    # Whether a record is the lowest score or the highest.
    lowest_wins: ClassVar[bool] = False

    @abstractmethod
    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> str | None:
        """Why these players cannot start, or None if they can."""

    @abstractmethod
    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        """Shuffle and deal. Raises Malformed for a bad option."""

    @abstractmethod
    def offers(self, state: State, player: PlayerId) -> list[Offer]: ...

    @abstractmethod
    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        """Play a move that is on offer."""

    @abstractmethod
    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        """People came, went or changed sides: `seats` is everyone who is in now."""

    @abstractmethod
    def players(self, state: State) -> tuple[PlayerId, ...]: ...

    @abstractmethod
    def holders(self, state: State) -> tuple[PlayerId, ...]:
        """The players who need to see their private view now, so a shared phone must be in their hands."""

    @abstractmethod
    def public(self, state: State, now: Millis) -> Any: ...

    @abstractmethod
    def private(self, state: State, player: PlayerId) -> Any: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None until the game is over."""

    def ring(self, state: State, now: Millis) -> Step[State]:
        """The bell on the table, which belongs to nobody."""
        return Step(state)

    def due(self, state: State) -> Millis | None:
        """The game time at which `expire` must be called."""
        return None

    def expire(self, state: State) -> Step[State]:
        return Step(state)

    def clock_runs(self, state: State) -> bool:
        return False

    def racing(self, state: State) -> bool:
        """Players are against the clock or each other, so a restart must wait for them."""
        return False

    def team_of(self, state: State, player: PlayerId) -> int | None:
        return None

    def open_teams(self, state: State, player: PlayerId) -> tuple[int, ...]:
        """The teams that this player may join now."""
        return ()

    def take_back(self, before: State, random: Random) -> State | None:
        """The state to return to if the move made from `before` is taken back, or None if it cannot be."""
        return None

    def warm_up(self) -> None:
        """Load what a later move will need. Called off the move path."""

    def seen(self, state: State) -> list[str]:
        """The words dealt so far."""
        return []
