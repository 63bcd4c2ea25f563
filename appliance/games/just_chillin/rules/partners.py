"""A watcher may partner one seat that agrees: they see its hand and can point at a card (J16)."""

from typing import Any

from msgspec.structs import replace

from appliance.games.just_chillin.rules.moves import AcceptPartner, AskToPartner, EndPartnership, Point
from appliance.games.just_chillin.rules.state import Partnership, State
from appliance.kit.messages import _
from appliance.kit.rules import Move, Note, Offer, PlayerId, Step

_NONE = Partnership()


def offers(state: State, player: PlayerId) -> list[Offer]:
    if state.phase == "over":
        return []
    if player in state.watchers:
        mine = state.partnerships.get(player, _NONE)
        return [Offer(move, _question(player, mine)) for move in _watchers_moves(state, mine)]
    return [
        Offer(kind(watcher), _question(watcher, theirs))
        for watcher, theirs in state.partnerships.items()
        if theirs.seat == player
        for kind in ((EndPartnership,) if theirs.agreed else (AcceptPartner, EndPartnership))
    ]


def play(state: State, player: PlayerId, move: Move) -> Step[State]:
    match move:
        case AskToPartner(seat):
            state = _change(state, player, seat=seat, refused_by=None)
        case AcceptPartner(watcher):
            note = Note("partner", _("{player} is now {to}’s partner."), watcher, player)
            return Step(_change(state, watcher, agreed=True, seen=player), [note])
        case EndPartnership(watcher) if player in state.seats:
            state = _end(state, watcher, refused_by=player)
        case EndPartnership():
            state = _end(state, player)
        case Point(position):
            again = state.partnerships[player].pointing == position
            state = _change(state, player, pointing=None if again else position)
    return Step(state)


def seat_of(state: State, watcher: PlayerId) -> PlayerId | None:
    """The seat whose hand this watcher may see."""
    partnership = state.partnerships.get(watcher, _NONE)
    return partnership.seat if partnership.agreed else None


def pointing_at(state: State, seat: PlayerId) -> dict[PlayerId, int]:
    return {
        watcher: theirs.pointing
        for watcher, theirs in state.partnerships.items()
        if theirs.seat == seat and theirs.pointing is not None
    }


def end_with_the_absent(state: State) -> State:
    for watcher, theirs in state.partnerships.items():
        if theirs.seat and (watcher not in state.watchers or theirs.seat in state.bots):
            state = _end(state, watcher)
    return state


def follow_hands(before: State, state: State) -> State:
    """Nobody points at a hand that has changed since they looked."""
    for watcher, theirs in state.partnerships.items():
        if theirs.seat and theirs.agreed and before.hands[theirs.seat] != state.hands[theirs.seat]:
            state = _change(state, watcher, pointing=None)
    return state


def for_a_new_deal(state: State) -> dict[PlayerId, Partnership]:
    """Partners stay together through a tournament. Those who have parted are free again."""
    return {
        watcher: replace(theirs, seen=seat_of(state, watcher), refused_by=None)
        for watcher, theirs in state.partnerships.items()
    }


def _watchers_moves(state: State, mine: Partnership) -> list[Move]:
    if mine.seat is None:
        # Whoever has seen one hand could tell it to another seat.
        return [
            AskToPartner(seat) for seat in state.seats if seat not in state.bots and mine.seen in (None, seat)
        ]
    cards = len(state.hands[mine.seat]) if mine.agreed and state.phase in ("dare", "play", "defend") else 0
    return [*map(Point, range(cards)), EndPartnership(mine.seat)]


def _question(watcher: PlayerId, mine: Partnership) -> str:
    return f"partner.{watcher}.{mine.step}"


def _end(state: State, watcher: PlayerId, refused_by: PlayerId | None = None) -> State:
    return _change(state, watcher, seat=None, agreed=False, pointing=None, refused_by=refused_by)


def _change(state: State, watcher: PlayerId, **fields: Any) -> State:
    before = state.partnerships.get(watcher, _NONE)
    after = replace(before, step=before.step + 1, **fields)
    return replace(state, partnerships={**state.partnerships, watcher: after})
