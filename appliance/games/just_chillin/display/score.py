"""The score, built up line by line so that anyone can check it, and what it means for the night."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.games.just_chillin.rules.cards import COLORS, PILE, Color
from appliance.games.just_chillin.rules.scoring import Majority
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.wording import COLOR_NAMES, RANKS, card_count
from appliance.kit.display import (
    GAP,
    Area,
    Canvas,
    Entry,
    Motion,
    Showing,
    people,
    pop,
    slide,
    tallies,
)
from appliance.kit.messages import Text, _, ngettext, pgettext, signed
from appliance.kit.palette import CREAM, GOLD, GROUND, INK, LEAF, MUTED, PANEL, blend
from appliance.kit.rules import PlayerId

_LINE_SECONDS = 0.45
_MOST = pgettext("cards of a colour; very short", "most")
_VERDICTS: dict[Majority | None, Text] = {
    "won": _MOST,
    "held": _MOST,
    "tied": pgettext("cards of a colour; very short", "tied"),
}
_FEWEST = pgettext("cards; very short", "fewest")
_EARLIER = pgettext("games of a tournament; very short", "Earlier")
_KEY = _("The most cards of a colour count as minus, but only in one colour for each player.")


class _Cell(NamedTuple):
    points: int | None
    cards: int | None = None
    verdict: Text = ""


class _Line(NamedTuple):
    picture: str
    label: Text
    cell: Callable[[PlayerId], _Cell]


def _seconds_to_add_up(game: Public) -> float:
    return (len(_lines(game)) + 1) * _LINE_SECONDS


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    full = len(game.seats) > 4
    side, sheet = (
        area.bottom(150 if full else 230, GAP) if canvas.tall else area.right(232 if full else 330, GAP)
    )
    _sheet(canvas, showing, game, sheet)
    with canvas.moving(Motion(("standings", game.number), side, slide(_seconds_to_add_up(game)))):
        _standings(canvas, showing, game, side, 1 if full and canvas.tall else None)


def _standings(canvas: Canvas, showing: Showing, game: Public, side: Area, most: int | None) -> None:
    lists = _lists(showing, game)[:most]
    if game.winners and len(lists) == 1 and len(game.seats) > 1 and not canvas.tall:
        podium, side = side.top(side.h * 0.42, GAP)
        _podium(canvas, showing, game, podium)
    cells = side.columns(len(lists), GAP) if canvas.tall else side.rows(len(lists), GAP)
    for (title, entries), cell in zip(lists, cells, strict=True):
        tallies.draw(canvas, str(title), entries, cell)


def _podium(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    canvas.panel(area, blend(PANEL, GOLD, 0.22))
    pictures = [people.portrait(showing, id) for id in game.winners]
    for at, (picture, cell) in enumerate(
        zip(("trophy", *pictures), area.inset(10).packed(len(pictures) + 1, 1, 0), strict=True)
    ):
        with canvas.moving(Motion(("podium", at), cell, pop(_seconds_to_add_up(game) + at * 0.2))):
            canvas.art(picture, cell)


def _lists(showing: Showing, game: Public) -> list[tuple[Text, list[Entry]]]:
    memory, solo = showing.view.memory, len(game.seats) == 1
    if solo and game.phase == "over":
        ladder = [Entry(str(name), str(needs), rank == game.rank) for rank, (name, needs) in RANKS.items()]
        best = tallies.records(memory, "just-chillin")
        return [
            (_("Ranks"), ladder),
            *([(_("New record!") if memory.new_record else _("Records"), best)] if best else []),
        ]
    if solo:
        games = [
            Entry(str(_("Game {number}", number=n)), signed(past[game.seats[0]]))
            for n, past in enumerate(game.history, 1)
        ]
        return [(_("So far"), games[::-1])]
    lowest = min(game.totals.values())
    order = sorted(game.seats, key=game.totals.__getitem__)
    totals = [Entry(showing.name(id), signed(game.totals[id]), game.totals[id] == lowest) for id in order]
    title = (
        ngettext("After {count} game", "After {count} games", game.number)
        if game.options.games > 1
        else _("This game")
    )
    tonight = tallies.standings(memory) if game.phase == "over" else []
    # The sheet itself ranks a single game.
    lists = [(title, totals if game.options.games > 1 or not tonight else []), (_("Tonight"), tonight)]
    return [(title, entries) for title, entries in lists if entries]


def _lines(game: Public) -> list[_Line]:
    """They add up to each player's total, so that the largest figures are the ones that win."""
    working = game.working
    colors = [color for color in COLORS if color != game.removed]
    lines = [_Line(f"mark-{color}", COLOR_NAMES[color], partial(_column, game, color)) for color in colors]
    if any(each.loose for each in working.values()):
        label = _("Wild cards") if game.options.simple else _("Hot Sauce")
        lines.append(_Line("card-hot-sauce", label, partial(_loose, game)))
    if game.fewest_bonus:
        lines.append(_Line("card-back", _("Fewest cards"), partial(_fewest, game)))
    if game.number > 1:
        lines.append(_Line("just-chillin", _EARLIER, partial(_earlier, game)))
    return lines


def _column(game: Public, color: Color, id: PlayerId) -> _Cell:
    column = next((column for column in game.working[id].columns if column.color == color), None)
    return _Cell(column.points, column.cards, _VERDICTS.get(column.majority, "")) if column else _Cell(None)


def _loose(game: Public, id: PlayerId) -> _Cell:
    """Each of these cards is one point."""
    loose = game.working[id].loose
    return _Cell(loose, loose) if loose else _Cell(None)


def _fewest(game: Public, id: PlayerId) -> _Cell:
    working = game.working[id]
    return _Cell(working.fewest or None, working.cards, _FEWEST if working.fewest else "")


def _earlier(game: Public, id: PlayerId) -> _Cell:
    return _Cell(game.totals[id] - game.scores[id], None, _EARLIER) if id in game.totals else _Cell(None)


def _sheet(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    canvas.panel(area, radius=22)
    area = area.inset(10, 8)
    if not game.options.simple:
        key, area = area.bottom(52 if canvas.tall else 26, 2)
        canvas.text(_KEY, key, 20, MUTED)
    ids = list(game.working)
    labelled = not canvas.tall and len(ids) < 6
    margin = 126 if labelled else 50
    names, area = area.top(76 if canvas.tall else 52, 2)
    total, area = area.bottom(62, 4)
    tournament = game.options.games > 1

    def cells(row: Area) -> list[tuple[PlayerId, Area]]:
        return list(zip(ids, row.left(margin)[1].columns(len(ids), 4 if canvas.tall else 8), strict=True))

    for id, cell in cells(names):
        canvas.title(showing.name(id), cell.inset(2, 0), 34)
    lines = _lines(game)
    for at, (line, row) in enumerate(zip(lines, area.rows(len(lines), 3), strict=True)):
        with canvas.moving(Motion(("line", game.number, at), row, slide(at * _LINE_SECONDS))):
            canvas.panel(row, blend(PANEL, GROUND, 0.55), 12)
            picture, label = row.left(margin)[0].inset(5, 2).left(38, 6)
            canvas.art(line.picture, picture)
            if labelled:
                canvas.text(line.label, label, 22, CREAM, "left", "bold")
            for id, cell in cells(row):
                worked = line.cell(id)
                _cell(canvas, worked._replace(points=None, verdict="") if id == PILE else worked, cell)
    if labelled:
        canvas.title(
            _("Total") if tournament else _("Score"), total.left(margin)[0].inset(6, 0), 32, align="left"
        )
    lowest = min(game.totals.values())
    for id, cell in cells(total):
        with canvas.moving(Motion(("score", game.number, id), cell, pop(len(lines) * _LINE_SECONDS))):
            if id in game.totals:
                best = game.totals[id] == lowest
                canvas.panel(cell, GOLD if best else blend(PANEL, CREAM, 0.12), 16)
                canvas.title(signed(game.totals[id]), cell, 50, INK if best else CREAM)
            else:
                canvas.text(_("not scored"), cell, 22, MUTED)


def _cell(canvas: Canvas, cell: _Cell, area: Area) -> None:
    saves = (cell.points or 0) < 0
    canvas.panel(area, LEAF if saves else blend(PANEL, CREAM, 0 if cell == _Cell(None) else 0.1), 10)
    remarks = [
        text for text in (card_count(cell.cards) if cell.cards is not None else "", cell.verdict) if text
    ]
    # The count and its points meet in the middle, well away from the next player's.
    area = area.at_most(170, 100).inset(3, 0)
    narrow = area.w < 110
    lines = 1 if narrow and area.h < 70 else 2
    remarks = remarks[:lines]
    figure, words = area.top(area.h - 24 * lines) if narrow else area.right(min(area.w - 86, 66), 6)
    for remark, row in zip(
        remarks, words.at_most(words.w, 25 * len(remarks)).rows(len(remarks)), strict=True
    ):
        canvas.text(remark, row, 22, INK if saves else MUTED, "centre" if narrow else "right")
    if cell.points is not None:
        text = signed(cell.points) if saves else f"+{cell.points}"
        canvas.title(text, figure, 38, INK if saves else CREAM, "centre" if narrow else "left")
