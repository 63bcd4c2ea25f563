"""What surrounds every game: a ribbon that says whose turn it is, the join code, and what just happened."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.kit.display import joining
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.motion import Motion, slide
from appliance.kit.display.showing import Showing
from appliance.kit.messages import Text, _
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, MUTED, PANEL

GAP = 12


class Heading(NamedTuple):
    picture: str
    headline: Text
    details: Sequence[Text] = ()
    colour: str = FLAME


def surround(canvas: Canvas, showing: Showing, heading: Heading, area: Area, news: bool = True) -> Area:
    """Returns the room that is left for the game. Lying flat, all this is drawn later, along the edges."""
    if canvas.flat:
        canvas.heading = heading
        return area
    top, body, foot = bands(canvas, area)
    corner, ribbon = top.right(joining.corner_width(canvas, showing.view.box), GAP)
    joining.draw_corner(canvas, showing.view.box, corner)
    _ribbon(canvas, heading, ribbon)
    if not news:
        return body._replace(h=foot.y + foot.h - body.y)
    draw_news(canvas, showing, foot)
    return body


def bands(canvas: Canvas, area: Area) -> tuple[Area, Area, Area]:
    """The head, the body and the foot."""
    top, area = area.top(156 if canvas.tall else 104, GAP)
    foot, body = area.bottom(76 if canvas.tall else 46, 8)
    return top, body, foot


def draw_news(canvas: Canvas, showing: Showing, area: Area) -> None:
    """The host's caption, or else what just happened, unless a second phone is being asked."""
    view = showing.view
    if view.question and view.question.needs == "second" and not showing.seated:
        with canvas.moving(Motion(("second", view.question.number), area, slide())):
            canvas.panel(area, CREAM, 22, GOLD)
            icon, words = area.inset(14, 3).left(44, 4)
            canvas.art("phone", icon)
            asked = _("{question} Answer on another phone.", question=view.question.text)
            canvas.text(asked, words, 32, INK, face="bold")
        return
    told = (note for note in reversed(view.notes) if note.text and note.kind != "question")
    if showing.caption:
        canvas.text(showing.caption, area, 34, GOLD, face="bold")
    # That a request came to nothing matters more than the regulars do.
    elif view.talking_points and not (view.notes and view.notes[-1].kind == "declined"):
        canvas.text("  ".join(map(str, view.talking_points)), area, 34, GOLD, face="bold")
    elif view.ending and view.ending.stage != "score" and not showing.beat:
        return
    elif note := showing.beat.note if showing.beat else next(told, None):
        canvas.text(note.text, area, 34, face="bold")


def heading_of(canvas: Canvas, title: Text, area: Area) -> Area:
    """A panel with a small title. Returns the room inside."""
    canvas.panel(area, PANEL)
    top, rest = area.inset(14, 8).top(32, 2)
    canvas.title(title, top, 24, MUTED, "left")
    return rest


def _ribbon(canvas: Canvas, heading: Heading, area: Area) -> None:
    canvas.panel(area, heading.colour, 26)
    words = area.inset(14, 5)
    if not canvas.tall:
        badge, words = area.inset(8).left(88, 16)
        canvas.panel(badge, PANEL, 20)
        canvas.art(heading.picture, badge.inset(5))
        words = words.inset(0, -4)
    if details := "  ·  ".join(map(str, filter(None, heading.details))):
        foot, words = words.bottom(56 if canvas.tall else 30)
        canvas.text(details, foot, 26, INK, "left", "bold")
    canvas.title(heading.headline, words, 58, INK, "left")
