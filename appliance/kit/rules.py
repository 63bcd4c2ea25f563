"""The types that a game's rules are made of. Rules know nothing of phones, pausing or storage."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct

from appliance.kit.messages import Message, verbatim
from appliance.kit.shelf import Shelf

PlayerId = str
Millis = int
Level = Literal["mild", "medium", "hot"]

_NOTHING: Mapping[Any, Any] = MappingProxyType({})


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
    # It is beside the play, like pointing at a card: no bot makes it, and it spoils no undo or hint.
    aside: ClassVar[bool] = False

    def as_listed(self) -> Self:
        """This move without what the player fills in. Two moves are the same offer if these are equal."""
        return self


class QuickStart(Move, frozen=True):
    """A way to start a game with some options already set. The player's `options` cannot change those."""

    preset: ClassVar[Mapping[str, Any]] = _NOTHING
    options: dict[str, Any] = {}

    def as_listed(self) -> Self:
        return type(self)()


class Offer(NamedTuple):
    move: Move
    # Changes once it is answered, so that a second tap finds it gone. Holds no secret.
    question: str
    # It is listed only while the display holds this one of `Game.clips`.
    clip: str | None = None


class Seat(Struct, frozen=True):
    id: PlayerId
    bot: bool = False
    team: int | None = None


class Note(Struct, frozen=True, omit_defaults=True):
    """Something public that just happened. The table fills {player}, {to} and {word} in `text`."""

    kind: str
    text: Message = verbatim("")
    player: PlayerId | None = None
    to: PlayerId | None = None
    team: int | None = None
    cards: tuple[str, ...] = ()
    word: str | None = None
    count: int | None = None
    # The team whose own bell rang.
    by_team: int | None = None
    # One of `Game.clips`, for the display to play.
    clip: str | None = None
    # The table gives these two: the sound that goes with it, and a number that always rises.
    cue: str | None = None
    number: int = 0


class PublicView(Struct, frozen=True, kw_only=True, tag_field="name"):
    """What anyone may see of a game. A subclass is tagged with the game's name."""

    phase: str
    # The countdown that phones and the display run by themselves, if there is one.
    remaining_ms: Millis | None = None

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Award(Struct, frozen=True):
    """Something true and worth telling about a finished game. `text` may hold {player}."""

    picture: str
    title: Message
    text: Message
    player: PlayerId | None = None
    # Those who did just as well. The table adds their names to the text.
    tied: tuple[PlayerId, ...] = ()


class Finish(Struct, frozen=True):
    """How one player, or one team, ended a game."""

    players: tuple[PlayerId, ...]
    score: int
    won: bool
    team: Message | None = None
    # The team's number, for its picture.
    bottle: int | None = None


class Outcome(Struct, frozen=True):
    finishes: tuple[Finish, ...]
    # How this game differed from the usual one.
    mode: Message = verbatim("")
    rank: Message | None = None
    # The key of the record book that a lone finish competes in. Nobody reads it, and it never changes.
    record: str | None = None
    # The lone finisher did the game's `feat`.
    feat: bool = False
    # For the ending: two or three awards, each finish's running score, and a headline of its own.
    awards: tuple[Award, ...] = ()
    race: tuple[tuple[int, ...], ...] = ()
    headline: Message | None = None


State = TypeVar("State")


class Step(NamedTuple, Generic[State]):
    state: State
    notes: Sequence[Note] = ()
    # Chatter is shown at once and saved with the next real move.
    chatter: bool = False


class Supplies(NamedTuple):
    """What a game may draw on as it is set up."""

    random: Random
    # The game's own shelf of this kind.
    shelf: Callable[[str], Shelf]
    # Each of `Game.seen` from earlier games, casefolded, with a number that is higher for later games.
    seen: Mapping[str, int] = _NOTHING
    # What `Game.carry_over` gave at the end of this game's last match tonight.
    carried: Mapping[PlayerId, int] = _NOTHING
    # The names that teams gave themselves.
    team_names: Mapping[int, str] = _NOTHING
    language: str = "en"
    # Differs from one night to the next.
    night: int = 1


class Decision(NamedTuple):
    """What a bot is asked, with all that its seat may see."""

    level: Level
    me: PlayerId
    public: Any
    private: Any
    moves: Sequence[Move]
    random: Random
    # A bot that searches must settle for its best so far once this is true.
    out_of_time: Callable[[], bool] = lambda: False
