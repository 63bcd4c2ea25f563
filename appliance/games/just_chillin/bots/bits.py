"""Cards for the search: a card is its place in the deck, and a heap of cards is one bit for each."""

from collections.abc import Container
from functools import lru_cache

from appliance.games.just_chillin.rules import cards
from appliance.games.just_chillin.rules.cards import COLOR, HOT_SAUCE, MULTI_TRASH, NUMBER, PICKLED, Card
from appliance.games.just_chillin.rules.zone import SET_SIZE

Heap = int

NAMES = cards.deck()
BIT = tuple(1 << card for card in range(len(NAMES)))


def _heap(names: Container[Card]) -> Heap:
    return sum(bit for bit, name in zip(BIT, NAMES, strict=True) if name in names)


FORKS = _heap(cards.FORKS)
TRASH_CANS = _heap(cards.TRASH_CANS)
PICKLES = _heap({PICKLED})
SPICY = _heap(cards.SPICY)
_SAUCE = _heap({HOT_SAUCE})
COLUMNS = tuple(_heap({name for name in COLOR if COLOR[name] == color}) for color in cards.COLORS)
_COLOR_SETS = tuple(column | PICKLES for column in COLUMNS)
_NUMBER_SETS = tuple(_heap({name for name in NUMBER if NUMBER[name] == n}) | _SAUCE for n in cards.NUMBERS)


def _discards(name: Card) -> Heap:
    if name == MULTI_TRASH:
        return sum(COLUMNS) | PICKLES
    return _COLOR_SETS[cards.COLORS.index(COLOR[name])] if name in cards.TRASH_CANS else 0


# By card: what it throws out of the Game Zone, and the sets that it counts toward, colours first.
DISCARDS = tuple(map(_discards, NAMES))
SETS = tuple(
    () if bit & TRASH_CANS else tuple(kind for kind in (*_COLOR_SETS, *_NUMBER_SETS) if kind & bit)
    for bit in BIT
)
_ONE_SHORT = SET_SIZE - 1


def points(heap: Heap) -> int:
    return heap.bit_count() + (heap & SPICY).bit_count()


@lru_cache(maxsize=256)
def best_column(heap: Heap) -> tuple[int, Heap]:
    """The most points held in one colour, and every card of that colour. No points, no colour."""
    worth, color = max([(points(heap & color), color) for color in _COLOR_SETS])
    return worth, color if worth else 0


def completed(zone: Heap, card: int) -> Heap:
    """The cards that this one would win, itself among them."""
    won = 0
    for kind in SETS[card]:
        if (zone & kind).bit_count() == _ONE_SHORT:
            won |= zone & kind | BIT[card]
    return won
