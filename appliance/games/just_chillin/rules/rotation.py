"""Who is dealt in when there are more than six (J16).

People form a queue. The first six play and then go to the back in the same order, so everyone waits in turn.
"""

from collections.abc import Mapping, Sequence

from appliance.games.just_chillin.rules.state import MOST_PLAYERS, State
from appliance.kit.rules import PlayerId, Seat


def queue(seats: Sequence[Seat], carried: Mapping[PlayerId, int]) -> tuple[PlayerId, ...]:
    """Those who watched the last game, then newcomers, then those who played it, then bots."""
    return tuple(seat.id for seat in sorted(seats, key=lambda seat: (seat.bot, -carried.get(seat.id, 0))))


def claims(state: State) -> dict[PlayerId, int]:
    """Each person's claim to the next deal. A newcomer's is 0."""
    played = {player: -place for place, player in enumerate(state.queue or state.seats, 1)}
    return played | {player: claim for claim, player in enumerate(reversed(state.watchers), 1)}


def next_deal(state: State) -> tuple[PlayerId, ...]:
    """The watchers who are sure of a seat, whoever else arrives."""
    return state.watchers[:MOST_PLAYERS]


def watchers(state: State, people: Sequence[PlayerId]) -> tuple[PlayerId, ...]:
    """Those of the people at the table who have no seat, with new arrivals last."""
    in_order = dict.fromkeys((*state.watchers, *people))
    return tuple(person for person in in_order if person in people and person not in state.seats)
