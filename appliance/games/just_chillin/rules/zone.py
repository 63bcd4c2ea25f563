"""What one card does to the Game Zone (J3 to J5)."""

from typing import NamedTuple

from appliance.games.just_chillin.rules.cards import (
    COLOR,
    COLORS,
    FORKS,
    HOT_SAUCE,
    MULTI_TRASH,
    NUMBER,
    NUMBERS,
    PICKLED,
    TRASH_CANS,
    Card,
    Cards,
    Color,
)

SET_SIZE = 4


class Landing(NamedTuple):
    zone: Cards
    won: Cards = ()
    trashed: Cards = ()
    colors: tuple[Color, ...] = ()
    numbers: tuple[int, ...] = ()
    forked: bool = False


def land(zone: Cards, card: Card) -> Landing:
    if card in TRASH_CANS:
        kept = tuple(other for other in zone if not _discards(card, other))
        return Landing(kept, trashed=(*(other for other in zone if other not in kept), card))
    zone = (*zone, card)
    colors, numbers = standing_at(zone, SET_SIZE)
    won = tuple(other for other in zone if belongs(other, colors, numbers))
    kept = tuple(other for other in zone if other not in won)
    # A Fork has no number, so it is only ever won as part of a colour.
    return Landing(kept, won, (), colors, numbers, forked=not FORKS.isdisjoint(won))


def standing_at(zone: Cards, size: int) -> tuple[tuple[Color, ...], tuple[int, ...]]:
    """The colours and the numbers of which the zone holds at least `size`."""
    colors, pickles = [COLOR.get(card) for card in zone], zone.count(PICKLED)
    numbers, sauces = [NUMBER.get(card) for card in zone], zone.count(HOT_SAUCE)
    return (
        tuple(color for color in COLORS if colors.count(color) + pickles >= size),
        tuple(number for number in NUMBERS if numbers.count(number) + sauces >= size),
    )


def belongs(card: Card, colors: tuple[Color, ...], numbers: tuple[int, ...]) -> bool:
    if card == PICKLED:
        return bool(colors)
    if card == HOT_SAUCE:
        return bool(numbers)
    return COLOR[card] in colors or NUMBER.get(card) in numbers


def _discards(can: Card, card: Card) -> bool:
    if card == HOT_SAUCE:
        return False
    return can == MULTI_TRASH or card == PICKLED or COLOR[card] == COLOR[can]
