"""One seat: who sits there, and their Scoring Zone in colour columns."""

from appliance.games.just_chillin.rules.cards import COLOR, COLORS, Cards, points
from appliance.games.just_chillin.rules.state import PILE
from appliance.kit.display import Area, Canvas, Showing, people
from appliance.kit.palette import CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL, blend
from appliance.kit.rules import PlayerId
from appliance.kit.text import counted

# The share of a card's height that tells what it is.
_STRIP = 0.3
_COUNT = 27


def draw(
    canvas: Canvas, showing: Showing, id: PlayerId, taken: Cards, hand: int | None, wanted: bool, area: Area
) -> None:
    canvas.panel(area, PANEL, 18, FLAME if wanted else None, 5)
    plate, rest = area.top(54 if area.h > 200 else 46)
    canvas.panel(plate, FLAME if wanted else blend(PANEL, CREAM, 0.1), 18)
    picture, name = plate.inset(8, 0).left(plate.h - 10, 6)
    canvas.art("card-back" if id == PILE else people.portrait(showing, id), picture)
    canvas.title(showing.name(id), name, 36, INK if wanted else CREAM, "left")
    line, rest = rest.inset(10, 2).top(26)
    haul, aside = line.left(canvas.width("00 pts", 21, "bold"))
    canvas.text(counted(points(taken), "pt"), haul, 21, CREAM, "left", "bold")
    if id != PILE and (absence := people.absence(showing, id)):
        canvas.text(absence, aside, 21, GOLD, "right", "bold")
    elif hand is not None:
        canvas.text(f"{hand} in hand", aside, 20, MUTED, "right")
    _columns(canvas, taken, rest.bottom(5)[1])


def _columns(canvas: Canvas, taken: Cards, area: Area) -> None:
    if not taken:
        canvas.text("Nothing taken", area.at_most(area.w, 40), 26, blend(MUTED, PANEL, 0.25))
        return
    kinds = [*COLORS, None] if any(card not in COLOR for card in taken) else list(COLORS)
    for kind, column in zip(kinds, area.at_most(290, area.h).columns(len(kinds), 4), strict=True):
        cards = sorted((card for card in taken if COLOR.get(card) == kind), reverse=True)
        first = column.top(min(column.h * 0.75, column.w * 1.4))[0].fitted(5 / 7)
        if not cards:
            canvas.panel(first, blend(PANEL, GROUND, 0.6), 6)
            continue
        step = min(first.h * _STRIP, (column.h - first.h - 4) / max(len(cards) - 1, 1))
        for at, card in enumerate(cards):
            canvas.art(f"card-{card}", first.moved(0, at * step), "ground")
        # The count hangs under a short column, and is pinned on a long one.
        foot = min(first.y + first.h + step * (len(cards) - 1) - 6, column.y + column.h - _COUNT)
        count = Area(column.x, foot, column.w, _COUNT).at_most(36, _COUNT)
        canvas.panel(count, INK, 13)
        canvas.title(str(len(cards)), count, 23)
