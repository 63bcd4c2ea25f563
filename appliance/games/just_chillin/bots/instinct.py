"""How an imagined game is played on: the hot bot by rules of thumb, and everyone else greedily."""

from appliance.games.just_chillin.bots.bits import (
    BIT,
    FORKS,
    NAMES,
    SETS,
    Heap,
    best_column,
    completed,
    points,
)
from appliance.games.just_chillin.bots.simulator import NO_CARD, Position
from appliance.games.just_chillin.rules import cards

# What it costs to make each kind of move, fitted in 4-player games against greedy players.
_TO_PART_WITH = {
    **dict.fromkeys(cards.FORKS, 6.5),
    **dict.fromkeys(cards.TRASH_CANS, 2.3),
    cards.MULTI_TRASH: 3.8,
    # These complete so many sets that they are best shed while it is safe.
    cards.PICKLED: -2.0,
    cards.HOT_SAUCE: -1.2,
}
_TO_END_THE_TURN = 0.7
_TO_TAKE, _PER_POINT_TAKEN, _PER_POINT_IN_BEST_COLUMN = 6.0, 2.0, -1.2
_TO_SEND_LEFT, _PER_CARD_SENT = 1.0, -0.66
# By how many of its colour, and of its number, a card joins: a third leaves a trap for the others.
_TO_JOIN_A_COLOR = (0.0, -0.5, -3.5)
_TO_JOIN_A_NUMBER = (0.0, -1.0, -1.8)

_KEEP = tuple(_TO_PART_WITH.get(name, 0.0) for name in NAMES)


def shrewd(majorities: bool, position: Position) -> int:
    hand = position.hands[position.asked]
    if position.passing:
        return a_fork(hand)
    best, least = NO_CARD, _TO_END_THE_TURN if position.plays else float("inf")
    zone = position.zone
    for card in hand:
        cost = _KEEP[card]
        won = completed(zone, card)
        if won & FORKS:
            cost += _TO_SEND_LEFT + _PER_CARD_SENT * won.bit_count()
        elif won:
            cost += _cost_of_taking(position.taken[position.asked], won, majorities)
        elif len(SETS[card]) == 2:
            color, number = SETS[card]
            joined = zone & color
            # With a Fork in it, a trap does no harm to whoever springs it.
            cost += 0.0 if joined & FORKS else _TO_JOIN_A_COLOR[joined.bit_count()]
            cost += _TO_JOIN_A_NUMBER[(zone & number).bit_count()]
        if cost < least:
            best, least = card, cost
    return best


def greedy(position: Position, die: int) -> int:
    """As the medium bot plays, with `die` to settle ties."""
    hand = position.hands[position.asked]
    if position.passing:
        return a_fork(hand)
    zone, choices = position.zone, [NO_CARD] if position.plays else []
    for card in hand:
        won = completed(zone, card)
        if not won or won & FORKS:
            choices.append(card)
    if choices:
        return choices[die % len(choices)]
    return min(hand, key=lambda card: points(completed(zone, card)))


def a_fork(hand: list[int]) -> int:
    for card in hand:
        if BIT[card] & FORKS:
            return card
    return NO_CARD


def _cost_of_taking(held: Heap, won: Heap, majorities: bool) -> float:
    cost = _TO_TAKE + _PER_POINT_TAKEN * points(won)
    if majorities:
        cost += _PER_POINT_IN_BEST_COLUMN * (best_column(held | won)[0] - best_column(held)[0])
    return cost
