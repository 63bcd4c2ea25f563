"""The mild and the medium bot, which look no further than the move in hand."""

from collections.abc import Sequence
from random import Random

from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import points
from appliance.games.just_chillin.rules.moves import Assign, Play, Take
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.zone import land
from appliance.kit.rules import Move, PlayerId

_CARELESSNESS = 0.75


def greedy(me: PlayerId, table: Public, moves: Sequence[Move], random: Random) -> Move:
    """Fewest points now, so it always defends. Ties fall at random."""
    costs = [_points_now(me, table, move) for move in moves]
    return random.choice([move for move, cost in zip(moves, costs, strict=True) if cost == min(costs)])


def careless(me: PlayerId, table: Public, moves: Sequence[Move], random: Random) -> Move:
    """Often answers without looking, but only where the slip could pass for a bad hand.

    Taking cards with a second card that it did not have to play would look broken, so it never does.
    """
    unnoticed = table.phase == "defend" or (table.phase == "play" and not table.plays)
    if unnoticed and random.random() < _CARELESSNESS:
        return random.choice(moves)
    return greedy(me, table, moves, random)


def _points_now(me: PlayerId, table: Public, move: Move) -> int:
    match move:
        case Play(card):
            landing = land(table.zone, card)
            return 0 if landing.forked else points(landing.won)
        case Take():
            return points(table.passing)
        case Assign(colors):
            return scoring.score(table.taken, {me: colors}, majorities=True, fewest_bonus=False)[me].score
    return 0
