"""The final score, with its working (J9 to J11, J13 to J15)."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Literal

from msgspec import Struct

from appliance.games.just_chillin.rules.cards import COLOR, COLORS, PICKLED, Cards, Color, points
from appliance.kit.rules import PlayerId

FEWEST_BONUS = -10

# won: its points are subtracted. held: a majority that is not the one used, but blocks everyone else.
Majority = Literal["won", "held", "tied", "blocked"]
Rank = Literal["Chili", "Salsa", "Habanero", "Carolina Reaper"]


class Column(Struct, frozen=True):
    color: Color
    cards: int
    # Negative when the majority is won.
    points: int
    # None in simple mode.
    majority: Majority | None


class Working(Struct, frozen=True):
    columns: tuple[Column, ...]
    # Points in no column: the Hot Sauce and, in simple mode, Pickled Chilies.
    loose: int
    cards: int
    fewest: int
    score: int


def colors_held(cards: Cards) -> tuple[Color, ...]:
    held = {COLOR.get(card) for card in cards}
    return tuple(color for color in COLORS if color in held)


def longest_column(cards: Cards) -> Color:
    colors = [COLOR.get(card) for card in cards]
    return max(COLORS, key=colors.count)


def ways_to_assign(cards: Cards) -> list[tuple[Color, ...]]:
    return list(combinations_with_replacement(colors_held(cards), cards.count(PICKLED)))


def score(
    taken: Mapping[PlayerId, Cards],
    assigned: Mapping[PlayerId, Sequence[Color]],
    *,
    majorities: bool,
    fewest_bonus: bool,
) -> dict[PlayerId, Working]:
    columns = {player: _columns(cards, assigned.get(player, ())) for player, cards in taken.items()}
    fewest = min(map(len, taken.values()))
    workings = {}
    for player, cards in taken.items():
        rivals = [theirs for rival, theirs in columns.items() if rival != player]
        mine = list(columns[player].values())
        loose = points(cards) - sum(column.points for column in mine)
        if majorities:
            mine = _contest(mine, rivals)
        bonus = FEWEST_BONUS if fewest_bonus and len(cards) == fewest else 0
        total = sum(column.points for column in mine) + loose + bonus
        workings[player] = Working(tuple(mine), loose, len(cards), bonus, total)
    return workings


def solo_rank(working: Working) -> Rank | None:
    if working.cards == 0:
        return "Carolina Reaper"
    if working.score <= -15:
        return "Habanero"
    if working.score <= 0:
        return "Salsa"
    return "Chili" if working.score <= 15 else None


def _columns(cards: Cards, pickles: Sequence[Color]) -> dict[Color, Column]:
    columns = {}
    for color in colors_held(cards):
        suit = [card for card in cards if COLOR.get(card) == color]
        extra = pickles.count(color)
        columns[color] = Column(color, len(suit) + extra, points(suit) + extra, None)
    return columns


def _contest(mine: list[Column], rivals: list[dict[Color, Column]]) -> list[Column]:
    def lead(column: Column) -> int:
        theirs = (rival[column.color].cards for rival in rivals if column.color in rival)
        return column.cards - max(theirs, default=0)

    def judged(column: Column) -> Column:
        if column is best:
            return Column(column.color, column.cards, -column.points, "won")
        ahead = lead(column)
        majority: Majority = "held" if ahead > 0 else "tied" if ahead == 0 else "blocked"
        return Column(column.color, column.cards, column.points, majority)

    best = max((column for column in mine if lead(column) > 0), key=lambda c: c.points, default=None)
    return [judged(column) for column in mine]
