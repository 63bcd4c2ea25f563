"""The score, built up line by line so that anyone can check it, and what it means for the night."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from appliance.games.just_chillin.rules.cards import COLORS, Color
from appliance.games.just_chillin.rules.scoring import Rank, Working
from appliance.games.just_chillin.rules.state import PILE
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.display import (
    GAP,
    Area,
    Canvas,
    Entry,
    Motion,
    Showing,
    people,
    pop,
    signed,
    slide,
    tallies,
)
from appliance.kit.palette import CREAM, GOLD, GROUND, INK, LEAF, MUTED, PANEL, blend
from appliance.kit.rules import PlayerId
from appliance.kit.text import counted

_LINE_SECONDS = 0.45
_VERDICTS = {"won": "majority", "held": "spare", "tied": "tied", "blocked": "blocked", None: ""}
_RANK_NEEDS = ("1 to 15", "0 to −14", "−15 or less", "no cards")
_KEY = "The most counts as minus. Spare: only one colour counts. Blocked: someone has more."


class _Cell(NamedTuple):
    points: int | None
    cards: int | None = None
    verdict: str = ""


class _Line(NamedTuple):
    picture: str
    label: str
    cell: Callable[[Working], _Cell]


def seconds_to_add_up(game: Public) -> float:
    """Until the totals are in, nothing gives the winner away."""
    return (len(_lines(game)) + 1) * _LINE_SECONDS


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    full = len(game.seats) > 4
    side, sheet = (
        area.bottom(150 if full else 230, GAP) if canvas.tall else area.right(232 if full else 330, GAP)
    )
    _sheet(canvas, showing, game, sheet)
    with canvas.moving(Motion(("standings", game.number), side, slide(seconds_to_add_up(game)))):
        _standings(canvas, showing, game, side, 1 if full and canvas.tall else None)


def _standings(canvas: Canvas, showing: Showing, game: Public, side: Area, most: int | None) -> None:
    lists = _lists(showing, game)[:most]
    if game.winners and len(lists) == 1 and len(game.seats) > 1 and not canvas.tall:
        podium, side = side.top(side.h * 0.42, GAP)
        _podium(canvas, showing, game, podium)
    cells = side.columns(len(lists), GAP) if canvas.tall else side.rows(len(lists), GAP)
    for (title, entries), cell in zip(lists, cells, strict=True):
        tallies.draw(canvas, title, entries, cell)


def _podium(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    canvas.panel(area, blend(PANEL, GOLD, 0.22))
    pictures = [people.portrait(showing, id) for id in game.winners]
    for at, (picture, cell) in enumerate(
        zip(("trophy", *pictures), area.inset(10).packed(len(pictures) + 1, 1, 0), strict=True)
    ):
        with canvas.moving(Motion(("podium", at), cell, pop(seconds_to_add_up(game) + at * 0.2))):
            canvas.art(picture, cell)


def _lists(showing: Showing, game: Public) -> list[tuple[str, list[Entry]]]:
    memory, solo = showing.view.memory, len(game.seats) == 1
    if solo and game.phase == "over":
        ranks = zip(get_args(Rank), _RANK_NEEDS, strict=True)
        ladder = [Entry(rank, needs, rank == game.rank) for rank, needs in ranks][::-1]
        best = tallies.records(memory, "just-chillin")
        return [
            ("Ranks", ladder),
            *([("New record!" if memory.new_record else "Records", best)] if best else []),
        ]
    if solo:
        games = [Entry(f"Game {n}", signed(past[game.seats[0]])) for n, past in enumerate(game.history, 1)]
        return [("So far", games[::-1])]
    lowest = min(game.totals.values())
    order = sorted(game.seats, key=game.totals.__getitem__)
    totals = [Entry(showing.name(id), signed(game.totals[id]), game.totals[id] == lowest) for id in order]
    title = f"After {counted(game.number, 'game')}" if game.options.games > 1 else "This game"
    tonight = tallies.standings(memory) if game.phase == "over" else []
    # The sheet itself ranks a single game.
    lists = [(title, totals if game.options.games > 1 or not tonight else []), ("Tonight", tonight)]
    return [(title, entries) for title, entries in lists if entries]


def _lines(game: Public) -> list[_Line]:
    colors = [color for color in COLORS if color != game.removed]
    lines = [_Line(f"mark-{color}", color.capitalize(), partial(_column, color)) for color in colors]
    if any(working.loose for working in game.working.values()):
        label = "Wild cards" if game.options.simple else "Hot Sauce"
        lines.append(_Line("card-hot-sauce", label, lambda working: _Cell(working.loose or None)))
    if game.fewest_bonus:
        lines.append(
            _Line(
                "card-back",
                "Fewest cards",
                lambda w: _Cell(w.fewest or None, w.cards, "fewest" * bool(w.fewest)),
            )
        )
    return lines


def _column(color: Color, working: Working) -> _Cell:
    column = next((column for column in working.columns if column.color == color), None)
    return _Cell(column.points, column.cards, _VERDICTS[column.majority]) if column else _Cell(None)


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
                worked = line.cell(game.working[id])
                _cell(canvas, worked._replace(points=None, verdict="") if id == PILE else worked, cell)
    if labelled:
        canvas.title("Score", total.left(margin)[0].inset(6, 0), 32, align="left")
    lowest = min(game.scores.values())
    for id, cell in cells(total):
        with canvas.moving(Motion(("score", game.number, id), cell, pop(len(lines) * _LINE_SECONDS))):
            if id in game.scores:
                best = game.scores[id] == lowest
                canvas.panel(cell, GOLD if best else blend(PANEL, CREAM, 0.12), 16)
                canvas.title(signed(game.scores[id]), cell, 50, INK if best else CREAM)
            else:
                canvas.text("not scored", cell, 22, MUTED)


def _cell(canvas: Canvas, cell: _Cell, area: Area) -> None:
    saves = (cell.points or 0) < 0
    canvas.panel(area, LEAF if saves else blend(PANEL, CREAM, 0 if cell == _Cell(None) else 0.1), 10)
    remarks = [
        text for text in (counted(cell.cards, "card") if cell.cards is not None else "", cell.verdict) if text
    ]
    # The count and its points meet in the middle, well away from the next player's.
    area = area.at_most(170, 100).inset(3, 0)
    narrow = area.w < 110
    figure, words = area.top(area.h - 48) if narrow else area.right(min(area.w - 86, 66), 6)
    for remark, row in zip(
        remarks, words.at_most(words.w, 25 * len(remarks)).rows(len(remarks)), strict=True
    ):
        canvas.text(remark, row, 22, INK if saves else MUTED, "centre" if narrow else "right")
    if cell.points is not None:
        text = signed(cell.points) if saves else f"+{cell.points}"
        canvas.title(text, figure, 38, INK if saves else CREAM, "centre" if narrow else "left")
