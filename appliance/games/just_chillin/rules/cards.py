"""The 80 cards. A card is its name, such as `red-3-spicy`."""

from collections.abc import Iterable
from typing import Literal

Card = str
Cards = tuple[Card, ...]
Color = Literal["yellow", "red", "green", "black"]

# In the order that settles the Draw Pile's ties (J13).
COLORS: tuple[Color, ...] = ("yellow", "red", "green", "black")
NUMBERS = (1, 2, 3, 4)
PICKLED = "pickled"
HOT_SAUCE = "hot-sauce"
MULTI_TRASH = "multi-trash"
# The Draw Pile's id, where it is the solo opponent.
PILE = "pile"


def _suit(color: Color) -> Cards:
    simple = [f"{color}-{number}" for number in NUMBERS] * 3
    spicy = [f"{color}-{number}-spicy" for number in NUMBERS]
    return (*simple, *spicy, f"{color}-fork", f"{color}-fork", f"{color}-trash")


def deck(without: Color | None = None) -> Cards:
    suits = (card for color in COLORS if color != without for card in _suit(color))
    return (*suits, PICKLED, PICKLED, HOT_SAUCE, MULTI_TRASH)


KINDS = frozenset(deck())
COLOR: dict[Card, Color] = {card: color for color in COLORS for card in _suit(color)}
NUMBER: dict[Card, int] = {card: number for card in KINDS for number in NUMBERS if f"-{number}" in card}
FORKS = frozenset(card for card in KINDS if card.endswith("-fork"))
TRASH_CANS = frozenset(card for card in KINDS if card.endswith("-trash"))
SPICY = frozenset(card for card in KINDS if card.endswith("-spicy"))


def points(cards: Iterable[Card]) -> int:
    return sum(2 if card in SPICY else 1 for card in cards)


def without(cards: Cards, card: Card) -> Cards:
    """The cards less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
