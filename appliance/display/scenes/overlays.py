"""What interrupts or qualifies any scene: notices, a pause, a question for the bell, a missing table."""

from appliance.kit.display import buttons, edges
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Ring
from appliance.kit.display.frame import Heading, surround
from appliance.kit.display.motion import Motion, pop
from appliance.kit.display.showing import Showing
from appliance.kit.messages import Text, _, ngettext
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL
from appliance.kit.view import QuestionView

_DIM = f"{GROUND}B4"


def draw_notices(canvas: Canvas, showing: Showing, area: Area) -> Area:
    """A strip along the foot for what is wrong. Returns the room that is left."""
    notices = showing.view.box.notices
    if not notices and not showing.trouble:
        return area
    # A game has less room to spare than the lobby, and the first notice is the gravest.
    shown = [showing.trouble] if showing.trouble else notices[: 1 if showing.view.game else 2]
    more = 0 if showing.trouble else len(notices) - len(shown)
    rest = ngettext(
        "(And {count} more: run dinnerbell doctor.)", "(And {count} more: run dinnerbell doctor.)", more
    )
    text = "  ".join(map(str, [*shown, rest] if more else shown))
    lines = min(int(canvas.width(text, 21, "bold") / (area.w - 70)) + 1, 4 if canvas.tall else 2)
    strip, area = area.bottom(8 + 25 * lines, 4)
    canvas.panel(strip, CHILI if showing.trouble else GOLD, 14)
    canvas.text(text, strip.inset(14, 2), 24, CREAM if showing.trouble else INK, face="bold")
    return area


def draw_pause(canvas: Canvas, showing: Showing, area: Area) -> None:
    view = showing.view
    if view.paused:
        _card(canvas, area, view.game.name, _("Paused"), _("Carry on from any phone"), _("Nothing is lost."))


def draw_question(canvas: Canvas, showing: Showing, area: Area, faced: int = edges.NEAR) -> bool:
    """Returns whether there is one for the bell."""
    question = showing.view.question
    if question and showing.seated:
        # Lying flat, the pads at the edges stay live.
        with edges.facing(canvas, area.inset(-6) if canvas.flat else canvas.area, faced) as covered:
            _ask_the_box(canvas, showing, question, covered)
        return True
    if question is None or question.needs != "ring":
        return False
    more = (
        _("Or answer on another phone.")
        if question.by_phone
        else _("Or the space bar. For no, use any phone.")
    )
    _card(canvas, area, "bell", question.text, _("Ring the bell for yes"), more)
    return True


def _ask_the_box(canvas: Canvas, showing: Showing, question: QuestionView, area: Area) -> None:
    """The focus starts on No: a button that is being hammered must not say yes, and the bell can."""
    canvas.cover(area)
    canvas.panel(area, _DIM, 0)
    card = area.inset(24).at_most(1000, 520)
    canvas.panel(card, PANEL, 34, FLAME, 6)
    foot, words = card.inset(30, 26).bottom(buttons.fingertip(canvas) + 20, 16)
    answers = []
    if agree := showing.move("agree"):
        answers.append(Button(_("Yes"), agree, colour=GOLD))
    elif question.needs == "ring" and showing.view.box.touch_bell and not canvas.flat:
        answers.append(Button(_("Ring the bell for yes"), Ring(), picture="bell", colour=GOLD))
    else:
        line, words = words.bottom(44)
        how = _("Ring the bell for yes") if question.needs == "ring" else _("Waiting for a phone to agree…")
        for half in edges.both_ways(canvas, line, beside=True):
            canvas.text(how, half, 36, GOLD, face="bold")
    for half in edges.both_ways(canvas, words, 24):
        canvas.title(question.text, half, 72)
    answers.append(Button(_("No") if answers else _("Never mind"), showing.move("decline"), forward=True))
    for answer, cell in zip(
        answers, foot.at_most(460 * len(answers), foot.h).columns(len(answers), 24), strict=True
    ):
        buttons.draw(canvas, answer, cell)


def draw_apology(canvas: Canvas, showing: Showing, area: Area) -> Area:
    """For a scene that cannot be drawn. Returns the room between the ribbon and the news."""
    body = surround(canvas, showing, Heading("phone", _("Play on with your phones")), area)
    picture, words = body.at_most(900, 400).top(220, 20)
    canvas.art("asleep", picture)
    canvas.text(_("The display cannot show this part of the game. Nothing is lost."), words, 44, face="bold")
    return body


def draw_waiting(canvas: Canvas, why: str | None) -> None:
    """Before the first view."""
    logo, words = canvas.area.inset(40).at_most(900, 420).top(280, 20)
    canvas.art("logo", logo)
    canvas.text(why or _("Laying the table…"), words, 34, MUTED)


def _card(canvas: Canvas, area: Area, picture: str, headline: Text, action: Text, aside: Text) -> None:
    canvas.cover(area)
    canvas.panel(area.inset(-6), _DIM, 0)
    for half in edges.both_ways(canvas, area, 0, beside=True):
        _card_face(canvas, half, picture, headline, action, aside)


def _card_face(canvas: Canvas, area: Area, picture: str, headline: Text, action: Text, aside: Text) -> None:
    area = area.inset(14).at_most(900 if len(str(headline)) > 12 else 700, 560 if canvas.tall else 460)
    with canvas.moving(Motion(("hold", headline), area, pop())):
        canvas.panel(area, PANEL, 34, FLAME, 6)
        top, rest = area.inset(30, 20).top(area.h * 0.3, 4)
        canvas.art(picture, top)
        foot, rest = rest.bottom(36, 6)
        button, words = rest.bottom(76, 8)
        canvas.title(headline, words, 88)
        button = button.at_most(640, button.h)
        if picture == "bell" and not canvas.flat:
            canvas.control(Ring(), button.inset(0, -12))
        canvas.panel(button, FLAME, 38)
        canvas.title(action, button.inset(24, 6), 44, INK)
        canvas.text(aside, foot, 26, MUTED)
