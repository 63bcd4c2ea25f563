"""What interrupts or qualifies any scene: notices, a pause, a question for the bell, a missing table."""

from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.motion import Motion, pop
from appliance.display.showing import Showing
from appliance.kit.messages import Text
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL

_DIM = f"{GROUND}B4"


def draw_notices(canvas: Canvas, showing: Showing, area: Area) -> Area:
    """A strip along the foot for what is wrong. Returns the room that is left."""
    notices = showing.view.box.notices
    if not notices and not showing.trouble:
        return area
    # A game has less room to spare than the lobby, and the first notice is the gravest.
    shown = [showing.trouble] if showing.trouble else notices[: 1 if showing.view.game else 2]
    more = 0 if showing.trouble else len(notices) - len(shown)
    text = "  ".join(map(str, shown)) + (f" (and {more} more: run dinnerbell doctor)" if more else "")
    lines = min(int(canvas.width(text, 21, "bold") / (area.w - 70)) + 1, 4 if canvas.tall else 2)
    strip, area = area.bottom(8 + 25 * lines, 4)
    canvas.panel(strip, CHILI if showing.trouble else GOLD, 14)
    canvas.text(text, strip.inset(14, 2), 24, CREAM if showing.trouble else INK, face="bold")
    return area


def draw_hold(canvas: Canvas, showing: Showing, area: Area) -> None:
    view = showing.view
    if view.question and view.question.needs == "ring":
        if view.question.by_phone:
            picture, how, more = "phone", "Agree on another phone", "For no, use any phone."
        else:
            picture, how, more = "bell", "Ring the bell for yes", "Or the space bar. For no, use any phone."
        _card(canvas, area, picture, view.question.text, how, more)
    elif view.paused:
        _card(canvas, area, view.game.name, "Paused", "Carry on from any phone", "Nothing is lost.")


def draw_waiting(canvas: Canvas, why: str | None) -> None:
    """Before the first view."""
    logo, words = canvas.area.inset(40).at_most(900, 420).top(280, 20)
    canvas.art("logo", logo)
    canvas.text(why or "Laying the table…", words, 34, MUTED)


def _card(canvas: Canvas, area: Area, picture: str, headline: Text, action: Text, aside: Text) -> None:
    canvas.raise_layer()
    canvas.panel(area.inset(-6), _DIM, 0)
    area = area.inset(14).at_most(900 if len(str(headline)) > 12 else 620, 560 if canvas.tall else 460)
    with canvas.moving(Motion(("hold", headline), area, pop())):
        canvas.panel(area, PANEL, 34, FLAME, 6)
        top, rest = area.inset(30, 20).top(area.h * 0.3, 4)
        canvas.art(picture, top)
        foot, rest = rest.bottom(36, 6)
        button, words = rest.bottom(76, 8)
        canvas.title(headline, words, 88)
        button = button.at_most(560, button.h)
        canvas.panel(button, FLAME, 38)
        canvas.title(action, button.inset(24, 6), 44, INK)
        canvas.text(aside, foot, 26, MUTED)
