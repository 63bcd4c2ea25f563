"""The hot bot's rules of thumb in solo, where a low score comes of collecting one colour.

It keeps the cards of its best column in hand until they complete a set, and leaves the Draw Pile no
chance to complete that set first.
"""

from appliance.games.just_chillin.bots import bits
from appliance.games.just_chillin.bots.bits import BIT, FORKS, SETS, Heap, completed, points
from appliance.games.just_chillin.bots.instinct import a_fork
from appliance.games.just_chillin.bots.simulator import NO_CARD, Position
from appliance.games.just_chillin.rules import cards

# What it costs to make each kind of move, fitted in solo games.
_TO_PART_WITH = {
    **dict.fromkeys(cards.FORKS, 5.8),
    **dict.fromkeys((*cards.TRASH_CANS, cards.PICKLED), 1.6),
    **dict.fromkeys(cards.SPICY, 0.6),
    cards.HOT_SAUCE: -1.0,
}
_TO_END_THE_TURN = -1.1
_TO_TAKE, _PER_POINT_TAKEN, _PER_POINT_IN_BEST_COLUMN = 1.5, 3.0, -5.0
_TO_SEND_AWAY, _PER_CARD_SENT, _PER_WANTED_CARD_SENT = 1.8, -1.1, 2.7
_TO_PART_WITH_A_WANTED_CARD = 1.8
# By how many of its colour, and of its number, a card joins.
_TO_JOIN_THE_WANTED_COLOR = (0.0, 1.7, 2.8)
_TO_JOIN_ANOTHER_COLOR = (0.0, 0.7, -0.5)
_TO_JOIN_A_NUMBER = (0.0, -0.2, 1.9)

_KEEP = tuple(_TO_PART_WITH.get(name, 0.0) for name in bits.NAMES)


def collect(position: Position) -> int:
    hand, zone, held = position.hands[0], position.zone, position.taken[0]
    worth, wanted = bits.best_column(held)
    if passing := position.passing:
        return (
            NO_CARD if points(passing) <= 2 * (bits.best_column(held | passing)[0] - worth) else a_fork(hand)
        )
    best, least = NO_CARD, _TO_END_THE_TURN if position.plays else float("inf")
    for card in hand:
        cost = _KEEP[card]
        won = completed(zone, card)
        if won & FORKS:
            cost += _TO_SEND_AWAY + _PER_CARD_SENT * won.bit_count()
            cost += _PER_WANTED_CARD_SENT * (won & wanted).bit_count()
        elif won:
            cost += _TO_TAKE + _PER_POINT_TAKEN * points(won)
            cost += _PER_POINT_IN_BEST_COLUMN * (bits.best_column(held | won)[0] - worth)
        if len(SETS[card]) == 2:
            cost += _cost_of_a_chili(card, 0 if won else zone, wanted)
        if cost < least:
            best, least = card, cost
    return best


def _cost_of_a_chili(card: int, zone: Heap, wanted: Heap) -> float:
    color, number = SETS[card]
    joined = 0 if zone & color & FORKS else (zone & color).bit_count()
    cost = _TO_JOIN_A_NUMBER[(zone & number).bit_count()]
    if BIT[card] & wanted:
        return cost + _TO_PART_WITH_A_WANTED_CARD + _TO_JOIN_THE_WANTED_COLOR[joined]
    return cost + _TO_JOIN_ANOTHER_COLOR[joined]
