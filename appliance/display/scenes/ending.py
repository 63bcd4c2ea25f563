"""Any game's ending: the reveal, and then the winner with the awards and the race."""

from appliance.kit.art import race
from appliance.kit.display import confetti, edges, people
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.frame import GAP, Heading, heading_of, surround
from appliance.kit.display.motion import Motion, drop, pop, slide
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _, signed
from appliance.kit.palette import CREAM, GOLD, GROUND, INK, MUTED, PANEL, blend
from appliance.kit.rules import Award
from appliance.kit.view import EndingView, PlaceView

_MOST_PLACES = 8


def draw(canvas: Canvas, showing: Showing, ending: EndingView, area: Area) -> None:
    if ending.headline is None:
        question = (
            _("And the winner is…") if ending.hidden + len(ending.places) > 1 else _("And the score is…")
        )
        heading = Heading("bell", question, [_("Ring the bell to skip")])
        for half in edges.both_ways(canvas, surround(canvas, showing, heading, area), GAP, beside=True):
            _places(canvas, showing, ending, half)
        return None
    heading = Heading("trophy", ending.headline, [_("Ring the bell to see how it adds up")], GOLD)
    area = surround(canvas, showing, heading, area)
    if ending.awards:
        height = min(170 * len(ending.awards), area.h * 0.36) if canvas.tall else 140 if canvas.flat else 170
        shelf, area = area.bottom(height, GAP)
        cells = shelf.rows(len(ending.awards), GAP) if canvas.tall else shelf.columns(len(ending.awards), GAP)
        for at, (award, cell) in enumerate(zip(ending.awards, cells, strict=True)):
            with canvas.moving(Motion(("award", at), cell, drop(1.2 + 1.3 * at))):
                _award(canvas, award, cell)
    if ending.runners:
        chart, area = area.bottom(area.h * 0.42, GAP) if canvas.tall else area.right(area.w * 0.48, GAP)
        _race(canvas, ending, chart)
    _places(canvas, showing, ending, area)
    return confetti.shower(canvas)


def _places(canvas: Canvas, showing: Showing, ending: EndingView, area: Area) -> None:
    # In a crowd, the list begins low enough to show the place that was revealed last.
    first = max(0, ending.hidden + bool(ending.places) - _MOST_PLACES)
    places = [*[None] * ending.hidden, *ending.places][first : first + _MOST_PLACES]
    area = area.at_most(900, 130 * len(places))
    marks = dict(enumerate(runner for runner, _race in ending.runners))
    for at, (place, row) in enumerate(zip(places, area.rows(len(places), 6), strict=True), first):
        if place is None:
            canvas.panel(row, blend(GROUND, PANEL, 0.6), 20)
            canvas.title("?", row, row.h * 0.7, MUTED)
            continue
        with canvas.moving(Motion(("place", at, ending.stage), row, pop() if place.won else slide())):
            _place(canvas, showing, place, row, marks.get(at))


def _place(canvas: Canvas, showing: Showing, place: PlaceView, area: Area, runner: int | None) -> None:
    ink = INK if place.won else CREAM
    canvas.panel(area, GOLD if place.won else PANEL, 20)
    area = area.inset(12, 3)
    size = min(area.h, 96)
    picture, area = area.left(size, 10)
    canvas.art(
        people.portrait(showing, place.players[0]) if place.bottle is None else f"bottle-{place.bottle}",
        picture,
    )
    mark, area = area.right(min(size, 40), 10)
    if runner is not None:
        canvas.art(f"runner-{runner}", mark)
    score, name = area.right(size * 1.5 + 20, 10)
    canvas.title(place.name, name, size * 0.72, ink, "left")
    canvas.title(signed(place.score), score, size * 0.8, ink, "right")


def _award(canvas: Canvas, award: Award, area: Area) -> None:
    canvas.panel(area, blend(PANEL, GOLD, 0.16), 22)
    picture, words = area.inset(10, 6).left(min(area.h * 0.5, area.w * 0.2), 10)
    canvas.art(award.picture, picture)
    title, text = words.top(max(words.h * 0.32, 30))
    canvas.title(award.title, title, 34, GOLD, "left")
    canvas.text(award.text, text, 28, CREAM, "left", "bold")


def _race(canvas: Canvas, ending: EndingView, area: Area) -> None:
    area = heading_of(canvas, _("The race: higher is ahead"), area)
    runners, lowest_wins = ending.runners, ending.lowest_wins
    canvas.drawing((runners, lowest_wins), area, lambda w, h: race.chart(runners, lowest_wins, w, h), "piece")
