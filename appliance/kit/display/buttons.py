"""The buttons of those who play at the box, and the bar along the foot that holds them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import SETTLE_SECONDS, Action, Page, Ring
from appliance.kit.display.motion import Motion, Pose
from appliance.kit.display.showing import Showing
from appliance.kit.messages import Text, _, pgettext
from appliance.kit.palette import CREAM, FLAME, GOLD, GROUND, INK, MUTED, PANEL, blend

# Wide enough for the ring that shows the focus.
SPACING = 14

_PLAIN = blend(PANEL, CREAM, 0.16)
_NARROWEST, _WIDEST = 170, 460
_FORWARD_SHARE = 1.5
_FADE = (Pose(0, opacity=0.25), Pose(SETTLE_SECONDS - 0.1, opacity=0.7), Pose(SETTLE_SECONDS))

_Item = TypeVar("_Item")


class Button(NamedTuple):
    label: Text
    # Usually a listed move. With None it keeps its place, and cannot be pressed.
    does: Action | None
    # The way forward: it is in flame, and has the focus first.
    forward: bool = False
    picture: str | None = None
    # A smaller line under the label.
    aside: Text = ""
    # A light colour of its own, such as a team's.
    colour: str | None = None
    # The bell presses it too.
    on_bell: bool = False


def fingertip(canvas: Canvas) -> float:
    """The least height and width of anything that is pressed."""
    return math.ceil(max(96, min(canvas.size) / canvas.unit / 8 + 1))


def draw(canvas: Canvas, button: Button, area: Area) -> None:
    if button.does is None:
        canvas.panel(area, GROUND, 24, _PLAIN, 3)
        return _face(canvas, button, area, blend(MUTED, GROUND, 0.3))
    fill = button.colour or (FLAME if button.forward else _PLAIN)
    with pressable(canvas, button, area):
        canvas.panel(area, fill, 24, blend(fill, CREAM, 0.25), 3)
        return _face(canvas, button, area, CREAM if fill in (_PLAIN, PANEL) else INK)


@contextmanager
def pressable(canvas: Canvas, button: Button, area: Area) -> Iterator[None]:
    """What is drawn inside is this button, in a look of its own. It fades in while it takes no press."""
    assert button.does is not None
    control = canvas.control(button.does, area, str(button.label), button.forward, on_bell=button.on_bell)
    with canvas.moving(Motion(control.key, area, _FADE)):
        yield


def row(canvas: Canvas, showing: Showing, buttons: Sequence[Button], area: Area) -> None:
    """Side by side, with the way forward widest. Those that do not fit are on further pages."""
    buttons, more = paged(showing, buttons, max(2, int((area.w + SPACING) / (_NARROWEST + SPACING))))
    buttons = [*buttons, *more]
    shares = [_FORWARD_SHARE if button.forward and len(buttons) < 4 else 1 for button in buttons]
    gaps = SPACING * (len(buttons) - 1)
    each = min((area.w - gaps) / max(sum(shares), 1), _WIDEST)
    area = area.middle(each * sum(shares) + gaps, area.h)
    for button, share in zip(buttons, shares, strict=True):
        cell, area = area.left(each * share, SPACING)
        draw(canvas, button, cell)


def grid(canvas: Canvas, showing: Showing, buttons: Sequence[Button], area: Area, across: int) -> None:
    rows = max(1, int((area.h + SPACING) / (fingertip(canvas) + SPACING)))
    buttons, more = paged(showing, buttons, max(2, rows * across))
    buttons = [*buttons, *more]
    for button, cell in zip(buttons, area.grid(len(buttons), across, SPACING, 140), strict=True):
        draw(canvas, button, cell)


def paged(showing: Showing, items: Sequence[_Item], room: int) -> tuple[Sequence[_Item], list[Button]]:
    """Those on this page, and the button that turns it if one is needed. `room` counts that too."""
    if len(items) <= room:
        return items, []
    pages = math.ceil(len(items) / (room - 1))
    page = showing.local.page % pages
    more = Button(_("More…"), Page(page + 1), aside=f"{page + 1} / {pages}")
    return items[page * (room - 1) : (page + 1) * (room - 1)], [more]


def bar(canvas: Canvas, showing: Showing, buttons: Sequence[Button], area: Area, bell: bool = False) -> Area:
    """A row along the foot, between Pause and the bell. Returns the room above it.

    The bell is there whenever a ring means something, or if `bell` asks for it. Flat, the edges have it.
    """
    size = fingertip(canvas)
    foot, area = area.bottom(size, SPACING)
    pause = showing.move("pause")
    bell = (bell or showing.view.bell_is_live) and showing.view.box.touch_bell and not canvas.flat
    if not showing.seated:
        draw_bell(canvas, foot.at_most(640, foot.h))
        return area
    if canvas.tall and len(buttons) > 2:
        middle, area = area.bottom(size, SPACING)
        left, right = foot.left(foot.w / 3, SPACING)
    else:
        # Both places are kept, so that no button moves when the bell comes or goes.
        end = 124 if canvas.tall else 150
        left, middle = foot.left(end, SPACING)
        right, middle = middle.right(end, SPACING)
    if pause:
        draw(canvas, Button(_("Pause"), pause), left)
    row(canvas, showing, buttons, middle)
    if bell:
        draw_bell(canvas, right)
    return area


def draw_bell(canvas: Canvas, area: Area) -> None:
    """A pad that rings at a touch."""
    label = pgettext("the bell", "Ring!")
    with pressable(canvas, Button(label, Ring()), area):
        canvas.panel(area, PANEL, 24, GOLD, 5)
        picture = area.inset(8)
        if area.w > 2.5 * area.h:
            picture, words = picture.at_most(340, picture.h).left(picture.h, 10)
            canvas.title(label, words, 56, GOLD)
        canvas.art("bell", picture, rings=False)


def _face(canvas: Canvas, button: Button, area: Area, ink: str) -> None:
    words = area.inset(12, 6)
    if button.picture:
        if words.w < 1.5 * words.h:
            picture, words = words.top(words.h * 0.5)
        else:
            picture, words = words.left(min(words.h, words.w * 0.27), 8)
        canvas.art(button.picture, picture, rings=False)
    if button.aside:
        foot, words = words.at_most(words.w, 110).bottom(56 if words.h > 100 else 28)
        canvas.text(button.aside, foot, 25, ink, face="bold")
    canvas.title(
        button.label, words, 72 if str(button.label).isdigit() else 44 if button.forward else 36, ink
    )
