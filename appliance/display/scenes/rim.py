"""Lying flat, each long edge has a strip that faces it: bell pads, the heading and the news."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from appliance.kit.display import buttons, edges, frame, joining
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Face, Ring
from appliance.kit.display.edges import FAR, NEAR, Side
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Showing
from appliance.kit.messages import pgettext
from appliance.kit.palette import CREAM, INK, PANEL, TEAMS

_GAP = 8
_RIBBON = 60
_WIDE_PAD, _NARROW_PAD = 220, 156
_FACE_ME = 130


class Rim(NamedTuple):
    # The room that is left for the scene, and the edge that it faces.
    middle: Area
    faced: int = NEAR
    # The game has no say in that, so the other edge has a button to bring it round.
    turns: bool = False
    # By edge. A pad that is nobody's own is None.
    strips: Sequence[Area] = ()
    pads: Sequence[Sequence[Side | None]] = ()


@contextmanager
def lying_flat(canvas: Canvas, showing: Showing) -> Iterator[None]:
    """If the box is set so. People sit along the long edges, whichever way the panel is mounted."""
    whole, tall = canvas.area, canvas.tall
    canvas.flat = showing.view.box.layout == "flat"
    with canvas.turned(whole, 90 if canvas.flat and tall else 0) as canvas.area:
        canvas.tall = tall and not canvas.flat
        yield
    canvas.area, canvas.tall, canvas.flat = whole, tall, False


def lay_out(canvas: Canvas, showing: Showing, area: Area) -> Rim:
    if not canvas.flat:
        return Rim(area)
    game = None if showing.view.lesson else showing.view.game
    sides = scenes_of(game).sides(game) if game else ()
    wanted = scenes_of(game).faces(showing, game) if game and not showing.view.ending else None
    faced = showing.local.faced if wanted is None else wanted
    rings = showing.view.box.touch_bell and (showing.awaits_a_ring or showing.view.ending)
    plain = [None] if rings else []
    pads = [[it for at, it in enumerate(sides) if edges.edge_of(at) == edge] or plain for edge in (NEAR, FAR)]
    # The buttons of those who play at the box need the room, and the code is at the other edge.
    slim = faced if showing.seated and wanted is not None and not pads[faced] else None
    heights = [_RIBBON if edge == slim else buttons.fingertip(canvas) for edge in (NEAR, FAR)]
    near, area = area.inset(0, -6).bottom(heights[NEAR], _GAP + 4)
    far, area = area.top(heights[FAR], _GAP + 4)
    # These read both ways, but for their buttons.
    two_way = not showing.seated and (showing.view.lesson or showing.revealing)
    return Rim(area, faced, wanted is None and not two_way, (near, far), pads)


def draw(canvas: Canvas, showing: Showing, rim: Rim) -> list[Area]:
    """After the scene, which gives it its heading. Returns where that went, as each edge sees its strip."""
    places = []
    for edge, (strip, pads) in enumerate(zip(rim.strips, rim.pads, strict=True)):
        with edges.facing(canvas, strip, edge) as rest:
            for side, cut in zip(pads, (Area.right, Area.left), strict=False):
                pad, rest = cut(rest, _WIDE_PAD if side and len(pads) == 1 else _NARROW_PAD, _GAP)
                _pad(canvas, showing, side, pad)
            if edge != rim.faced:
                rest = _extras(canvas, showing, edge if rim.turns else None, rest)
            ribbon, news = rest.top(_RIBBON, 2)
            if canvas.heading:
                _ribbon(canvas, canvas.heading, ribbon)
            if news.h > 0 and _has_news(showing):
                frame.draw_news(canvas, showing, news)
            places.append(rest)
    return places


def _has_news(showing: Showing) -> bool:
    """A lesson's sentence is all that the host says, and last time's notes are stale."""
    view = showing.view
    if view.question:
        return True
    if view.lesson:
        return view.lesson.practice
    return bool(view.game or showing.caption or view.talking_points or not view.last_time)


def _extras(canvas: Canvas, showing: Showing, turns_to: int | None, area: Area) -> Area:
    """The join code, which a phone reads any way up, and the button that turns the middle."""
    view = showing.view
    if view.game or view.lesson or view.ending:
        area = joining.draw_in_strip(canvas, view.box, area)
    if turns_to is not None:
        place, area = area.left(_FACE_ME, _GAP)
        label = pgettext("turns the picture; very short", "Face me")
        buttons.draw(canvas, Button(label, Face(turns_to)), place)
    return area


def _pad(canvas: Canvas, showing: Showing, side: Side | None, area: Area) -> None:
    """With the touch bell off, a team's still shows where the team sits."""
    if side is None:
        return buttons.draw_bell(canvas, area)
    colour, rings = TEAMS[side.team], showing.view.box.touch_bell
    if rings:
        canvas.control(Ring(side.team), area, str(pgettext("the bell", "Ring!")))
    canvas.panel(area, PANEL, 24, colour, 5)
    name, top = area.inset(10, 5).bottom(28)
    bottle, bell, score = top.at_most(170, top.h).columns(3)
    canvas.art(f"bottle-{side.team}", bottle.inset(0, 3))
    if rings:
        canvas.art("bell", bell)
    # The scores would give the reveal away.
    if not showing.revealing:
        canvas.title(str(side.score), score, 34, CREAM)
    return canvas.title(side.name, name, 26, colour)


def _ribbon(canvas: Canvas, heading: frame.Heading, area: Area) -> None:
    canvas.panel(area, heading.colour, 20)
    words = area.inset(12, 1)
    details = [str(it) for it in heading.details if it]
    # The second says what to do, so it is the last to go.
    while len(details) > 1 and canvas.width(" · ".join(details), 20, "bold") > words.w * 1.2:
        details.pop(-1 if len(details) > 2 else 0)
    if details:
        foot, words = words.bottom(25)
        canvas.text(" · ".join(details), foot, 22, INK, face="bold")
    canvas.title(heading.headline, words, 44, INK)
