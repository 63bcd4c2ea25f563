"""What may be seen of the table: the JSON of /api/view and /api/events."""

from typing import Any, Literal

from msgspec import Struct

from appliance.catalog import AnyPublic
from appliance.kit.messages import Message
from appliance.kit.rules import Note, PlayerId
from appliance.table.moves import Level
from appliance.table.results import History


class HotspotView(Struct, frozen=True):
    name: str
    password: str


class BoxView(Struct, frozen=True):
    """The appliance around the table: where phones find it, how it is set, and what is wrong."""

    # None while the box has no address that a phone could reach.
    url: str | None = None
    hotspot: HotspotView | None = None
    notices: tuple[Message, ...] = ()
    mute: bool = False
    calm: bool = False
    rotation: int = 0
    size: str = "auto"
    touch_bell: bool = True


class PlayerView(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    bot: Level | None = None
    # The team that they chose.
    team: int | None = None
    sitting_out: bool = False
    stand_in: bool = False
    # They play on someone else's phone.
    guest: bool = False


class QuestionView(Struct, frozen=True):
    number: int
    needs: Literal["ring", "second"]
    text: str
    # For a ring: there is no bell or display, so another phone may agree instead.
    by_phone: bool


class View(Struct, frozen=True, kw_only=True):
    version: int
    players: tuple[PlayerView, ...]
    # What to call each id on a screen: two Sams differ, and those who left mid-game and `pile` are here too.
    names: dict[PlayerId, str]
    # The players whose phones have gone quiet.
    away: tuple[PlayerId, ...]
    # In the lobby: the Hot Words teams as they would start.
    line_up: dict[int, tuple[PlayerId, ...]]
    paused: bool
    question: QuestionView | None
    game: AnyPublic | None
    # The latest notes, oldest first, with names filled in.
    notes: tuple[Note, ...]
    memory: History
    box: BoxView

    # The rest is one phone's own.
    you: PlayerId | None = None
    private: Any = None
    moves: tuple[dict[str, Any], ...] = ()
    # Everyone who plays on this phone.
    sharing: tuple[PlayerId, ...] = ()
    # A second speaker on this phone, in the tie-breaker.
    beside: dict[PlayerId, Any] = {}
    # The phone is shared and shows nobody's hand until `hand_to`.
    curtain: bool = False
    hint: dict[str, Any] | None = None
