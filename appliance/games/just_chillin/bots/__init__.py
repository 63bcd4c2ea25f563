"""The bots' minds. Each is given one seat's view, and reads no clock of its own."""

from collections.abc import Callable, Sequence
from random import Random

from appliance.games.just_chillin.bots import habits
from appliance.games.just_chillin.rules.cards import Cards
from appliance.games.just_chillin.rules.moves import Assign
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import Level, Move, PlayerId


def choose(
    level: Level,
    me: PlayerId,
    table: Public,
    hand: Cards,
    moves: Sequence[Move],
    random: Random,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Move:
    """One of `moves`. The hot bot settles for its best so far as soon as `out_of_time` says so."""
    if len(moves) == 1:
        return moves[0]
    if level == "mild":
        return habits.careless(me, table, moves, random)
    if level == "medium":
        return habits.greedy(me, table, moves, random)
    # Only a hot bot pays for building the search's tables.
    from appliance.games.just_chillin.bots import search

    if table.phase == "assign":
        return search.best_colors(me, table, [move for move in moves if isinstance(move, Assign)])
    return search.best_card(me, table, hand, moves, random, out_of_time)


def hint(me: PlayerId, table: Public, hand: Cards, moves: Sequence[Move]) -> Move:
    """The hot bot's move, from the cards alone: no clock, chance or order of the hand has a say in it."""
    hand = tuple(sorted(hand))
    random = Random(repr((hand, table.played)))
    return choose("hot", me, table, hand, sorted(moves, key=repr), random)
