"""Which phones get the very same page, so that it is drawn and encoded once for them all."""

from collections.abc import Hashable
from typing import Any

from appliance.kit.rules import Move, QuickStart
from appliance.table import moves
from appliance.table.moment import Moment
from appliance.table.state import Phone

# `move`, `moves` and `fallback_start` tell for themselves when their answer is one phone's own.
_SAME_FOR_ALL = {
    "view",
    "names",
    "willing",
    "night",
    "once",
    "last_options",
    "move",
    "moves",
    "fallback_start",
}


def audience_of(moment: Moment, phone: Phone) -> Hashable | None:
    """Equal for phones that the table would show the same. None where the page may be anyone's own."""
    state = moment.state
    if len(phone.players) != 1 or phone.changed_hands or phone.screen or moment.is_quiet(phone.id):
        return None
    [player] = phone.players
    if state.question or state.lesson or state.paused or moment.last_time or not moment.is_person(player):
        return None
    match = state.match
    role = "lobby" if match is None else None if match.over else match.game.role(match.state, player)
    if role is None:
        return None
    if match and not match.first_phase:
        return role
    # A prompt counts the phone's earlier taps, and a lesson is offered to those who are new to the game.
    taps = tuple(it for it in phone.taps.items() if is_for_everyone(moves.kind_named(it[0], None)))
    return role, taps, moment.players[player].new_to


def is_for_everyone(kind: type[Move] | None) -> bool:
    """Whether the table lists this move of its own alike for every phone of an audience."""
    return kind is not None and issubclass(kind, moves.Start | QuickStart | moves.Teach)


class Watched:
    """Stands for a screen in a game's part of the lobby, and notices if that asks whose phone this is."""

    def __init__(self, screen: Any) -> None:
        self._screen = screen

    def __getattr__(self, name: str) -> Any:
        self._screen.is_personal |= name not in _SAME_FOR_ALL
        return getattr(self._screen, name)
