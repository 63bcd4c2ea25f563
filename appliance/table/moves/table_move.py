"""What each of the table's own moves is made of: when it is on offer, and what it does."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from appliance.kit.rules import Move, PlayerId
from appliance.table.draft import Draft
from appliance.table.state import Phone, Player
from appliance.table.views.phone_view import PhoneView


class Offered(NamedTuple):
    move: Move
    # Added to the prompt.
    question: str = ""
    by: PlayerId | None = None


class Sender(NamedTuple):
    phone: Phone
    # Empty only for a phone that is waiting for a seat.
    player: PlayerId


Offers = Iterable[Offered]


class TableMove(NamedTuple):
    offers: Callable[[PhoneView], Offers]
    perform: Callable[[Draft, Sender, Any], None]


TableMoves = dict[type[Move], TableMove]


def when(condition: object, move: Move, question: str = "") -> Offers:
    return [Offered(move, question)] if condition else []


def for_each_own(phone: PhoneView, move: Move, test: Callable[[Player], object]) -> Offers:
    return [Offered(move, by=player.id) for player in phone.own if test(player)]
