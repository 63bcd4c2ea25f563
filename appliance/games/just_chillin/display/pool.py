"""The middle of the table: the Game Zone, how near each set is, the Draw Pile and the trash."""

from collections import Counter
from typing import NamedTuple

from appliance.games.just_chillin.art.pool import glow, pool
from appliance.games.just_chillin.rules.cards import COLOR, COLORS, NUMBER, NUMBERS, TRASH_CANS, Card, Cards
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.zone import SET_SIZE, belongs, standing_at
from appliance.kit.display import Area, Canvas, edges
from appliance.kit.messages import _, pgettext
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, POOL, TOAST, blend

_SHAPE = 5 / 7
# With its top strip again at the foot.
_TWO_HEADED = 100 / 176
_GLOW = 12
_SIZE_STEP = 8
# With less height, as above a hand at the box, a passing set lies beside the zone.
_LEAST_TO_STACK = 220
_DEEP = blend(POOL, INK, 0.8)
_HINT = blend(POOL, CREAM, 0.7)
_TEACHING = _("Play the fourth card of a colour or a number, and you take them all.")


class Spots(NamedTuple):
    whole: Area
    zone: Area
    passing: Area
    gauges: Area
    pile: Area
    trash: Area
    # By each card and which copy of it this is.
    cards: dict[tuple[Card, int], Area]


def lay_out(table: Public, area: Area, two_headed: bool = False) -> Spots:
    shape = _TWO_HEADED if two_headed else _SHAPE
    foot, zone = area.inset(30, 26).bottom(88, 8)
    pile, foot = foot.left(128, 6)
    trash, gauges = foot.right(70, 6)
    passing = zone.top(0)[0]
    if table.passing and zone.h < _LEAST_TO_STACK:
        share = len(table.passing) / (len(table.passing) + len(table.zone))
        passing, zone = zone.left(zone.w * min(max(share, 0.5), 0.7))
    elif table.passing:
        passing, zone = zone.top(zone.h * (0.56 if len(table.passing) < 10 else 0.64), 8)
    places = passing.inset(22, 8).top(32)[1].packed(len(table.passing), shape, 5) if table.passing else []
    places += zone.inset(8).packed(len(table.zone), shape, 16, widest=168)
    # A few fixed sizes, so that cards are seldom rasterised again.
    places = [it.at_most(wide := round(it.w, 3) // _SIZE_STEP * _SIZE_STEP, wide / shape) for it in places]
    copies: Counter[Card] = Counter()
    cards = {}
    for card, place in zip((*_sorted(table.passing), *_sorted(table.zone)), places, strict=True):
        cards[card, copies[card]] = place
        copies[card] += 1
    return Spots(area, zone, passing, gauges, pile.left(pile.h * _SHAPE)[0], trash, cards)


def draw(canvas: Canvas, table: Public, game: Public, spots: Spots, receiver: str) -> None:
    """All but the cards themselves."""
    canvas.drawing("pool", spots.whole, lambda w, h: pool(w, h, canvas.unit))
    if table.passing:
        canvas.panel(spots.passing, _DEEP, 20, FLAME)
        label = spots.passing.inset(22, 6).top(32)[0]
        for half in edges.both_ways(canvas, label, 20, beside=True) if label.w > 450 else [label]:
            canvas.title(_("Heading for {player}", player=receiver), half, 28)
    elif not table.zone:
        for room in edges.both_ways(canvas, spots.zone.inset(50, 10 if canvas.flat else 30), 20):
            if len(game.played) < 8 and room.h > 110:
                moral, room = room.at_most(520, 210).bottom(56)
                canvas.title(_TEACHING, room, 38, _HINT)
                canvas.title(_("Try not to!"), moral, 44, _HINT)
            else:
                canvas.title(_("All clear"), room, 40, _HINT)
    _gauges(canvas, _staying(table), game, spots.gauges)
    _pile(canvas, table.pile, spots.pile)
    canvas.art("trash", spots.trash)


def draw_card(canvas: Canvas, table: Public, card: Card, place: Area) -> None:
    """It glows if its colour or its number stands at three."""
    near = standing_at(_staying(table), SET_SIZE - 1)
    if card in _staying(table) and belongs(card, *near):
        canvas.drawing("glow", place.inset(-_GLOW), lambda w, h: glow(w, h, _GLOW * canvas.unit))
    if canvas.flat:
        canvas.two_headed(f"card-{card}", place)
    else:
        canvas.art(f"card-{card}", place)


def _staying(table: Public) -> Cards:
    """A Trash Can is shown landing in the zone, but counts for nothing there."""
    return tuple(card for card in table.zone if card not in TRASH_CANS)


def _sorted(cards: Cards) -> list[Card]:
    order = {color: at for at, color in enumerate(COLORS)}
    return sorted(
        cards, key=lambda card: (order[COLOR[card]] if card in COLOR else 9, NUMBER.get(card, 9), card)
    )


def _pile(canvas: Canvas, left: int, area: Area) -> None:
    if left:
        canvas.art("card-back", area)
    else:
        canvas.panel(area, _DEEP, 8, POOL, 2)
    for half in edges.both_ways(canvas, Area(area.x + area.w + 4, area.y + 8, 58, area.h - 16), 0):
        count, label = half.top(min(44, half.h))
        canvas.title(str(left), count, 38, CREAM if left > 9 else GOLD)
        if not canvas.flat:
            canvas.text(pgettext("cards in the Draw Pile; very short", "left"), label, 22, TOAST)


def _gauges(canvas: Canvas, zone: Cards, game: Public, area: Area) -> None:
    """Three pips for each colour and number. With all three lit, the next such card takes the set."""
    levels = [standing_at(zone, size) for size in range(1, SET_SIZE)]
    colours = [color for color in COLORS if color != game.removed]
    top, bottom = area.at_most(440, area.h).rows(2, 6)
    cells = [*top.columns(len(colours), 6), *bottom.columns(len(NUMBERS), 6)]
    for kind, cell in zip((*colours, *NUMBERS), cells, strict=True):
        lit = [kind in (*colors, *numbers) for colors, numbers in levels]
        full = all(lit)
        canvas.panel(cell, GOLD if full else _DEEP, 14)
        sign, pips = cell.at_most(96, cell.h).inset(4, 3).left(32, 4)
        if isinstance(kind, int):
            canvas.title(str(kind), sign, 30, INK if full else CREAM)
        else:
            canvas.art(f"mark-{kind}", sign)
        for on, pip in zip(lit, pips.columns(len(lit), 2), strict=True):
            canvas.panel(pip.fitted(1), INK if full else CREAM if on else blend(_DEEP, POOL, 0.3), 10)
