"""One seat: who sits there, how they stand, and their Scoring Zone in colour columns."""

from appliance.games.just_chillin.rules.cards import COLOR, COLORS, PILE, Cards, Color
from appliance.games.just_chillin.rules.standing import standing
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.display import Area, Canvas, Showing, people, signed
from appliance.kit.messages import Text, _, listed, ngettext
from appliance.kit.palette import CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL, blend
from appliance.kit.rules import PlayerId

# The share of a card's height that tells what it is.
_STRIP = 0.3
_COUNT, _LINE = 27, 26
_LEAST_COLUMN = 70


def draw(
    canvas: Canvas,
    showing: Showing,
    game: Public,
    id: PlayerId,
    taken: dict[PlayerId, Cards],
    wanted: bool,
    area: Area,
) -> None:
    """`taken` is as far as the move has been shown, so that a score changes when its cards arrive."""
    now = standing(taken, game.options.simple, game.fewest_bonus)
    canvas.panel(area, PANEL, 18, FLAME if wanted else None, 5)
    plate, rest = area.top(54 if area.h > 200 else 46)
    canvas.panel(plate, FLAME if wanted else blend(PANEL, CREAM, 0.1), 18)
    picture, name = plate.inset(8, 0).left(plate.h - 10, 6)
    canvas.art("card-back" if id == PILE else people.portrait(showing, id), picture)
    # Until a card is taken everyone ties for the fewest, which says nothing.
    under_way = any(taken.values())
    if id != PILE and under_way:
        score, name = name.right(54, 4)
        best = now.scores[id] == min(now.scores.values()) and len(game.seats) > 1
        canvas.panel(score.inset(0, 6), GOLD if best else INK, 12)
        canvas.title(signed(now.scores[id]), score.inset(2, 6), 30, INK if best else CREAM)
    canvas.title(showing.name(id), name, 36, INK if wanted else CREAM, "left")
    rest = rest.inset(10, 2)
    # With room for one line only, the cards that were taken matter more.
    if rest.h >= 2 * _LINE or not taken[id]:
        line, rest = rest.top(_LINE)
        if id != PILE:
            so_far = now.scores[id] if under_way else 0
            _remarks(canvas, showing, game, id, under_way and id in now.fewest, so_far, line)
    led = [color for color, leader in now.leaders.items() if leader == id]
    if taken[id] and rest.h < _LEAST_COLUMN:
        _counts(canvas, taken[id], led, rest.at_most(rest.w, 44))
    elif rest.h >= _LINE:
        _columns(canvas, taken[id], led, rest.bottom(5)[1])


def _remarks(
    canvas: Canvas, showing: Showing, game: Public, id: PlayerId, fewest: bool, score: int, line: Area
) -> None:
    """As many as fit, the most pressing first."""
    remarks: list[tuple[Text, str]] = [(people.absence(showing, id), GOLD)]
    if game.options.games > 1:
        total = sum(scores[id] for scores in game.history[: game.number - 1]) + score
        remarks.append((_("Total {score}", score=total), CREAM))
    if fewest:
        remarks.append((_("Fewest: −10"), GOLD))
    if partners := [showing.name(watcher) for watcher, seat in game.partners.items() if seat == id]:
        remarks.append((_("with {players}", players=listed(partners)), CREAM))
    remarks.append((ngettext("{count} in hand", "{count} in hand", game.hand_sizes[id]), MUTED))
    for at, (text, colour) in enumerate(remark for remark in remarks if remark[0]):
        width = canvas.width(text, 20, "bold")
        if width <= line.w or not at:
            place, line = line.left(min(width, line.w), 10)
            canvas.text(text, place, 20, colour, "left", "bold")


def _counts(canvas: Canvas, taken: Cards, led: list[Color], area: Area) -> None:
    """In place of columns, where a hand at the box has taken their room."""
    kinds = [kind for kind in (*COLORS, None) if any(COLOR.get(card) == kind for card in taken)]
    for kind, cell in zip(kinds, area.inset(-4, 1).columns(max(len(kinds), 4), 3), strict=False):
        canvas.panel(cell, INK, 12, GOLD if kind in led else None, 3)
        mark, count = cell.inset(4, 0).left(cell.w * 0.4)
        canvas.art(f"mark-{kind}" if kind else "card-pickled", mark.inset(0, 3))
        total = sum(COLOR.get(card) == kind for card in taken)
        canvas.title(str(total), count, 24, GOLD if kind in led else CREAM)


def _columns(canvas: Canvas, taken: Cards, led: list[Color], area: Area) -> None:
    if not taken:
        canvas.text(_("Nothing taken"), area.at_most(area.w, 40), 26, blend(MUTED, PANEL, 0.25))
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
        if kind in led:
            # The crown shares the count's dark ground, or it would be lost on a yellow card.
            canvas.panel(Area(count.x, count.y - _COUNT, count.w, 2 * _COUNT), INK, 13, GOLD, 2)
            canvas.art("crown", count.moved(0, -_COUNT + 3).at_most(28, _COUNT))
        else:
            canvas.panel(count, INK, 13)
        canvas.title(str(len(cards)), count, 23, GOLD if kind in led else CREAM)
