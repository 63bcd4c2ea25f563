"""Moments that must be seen as well as heard. While a clock runs they cover only the ribbon."""

from collections.abc import Iterable

from appliance.kit.display import edges
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.game_scenes import Splash, scenes_of
from appliance.kit.display.motion import Motion, Pose
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _
from appliance.kit.palette import CHILI, CREAM, GOLD, INK, PANEL
from appliance.kit.rules import Note
from appliance.kit.view import View

SPLASH_SECONDS = 2.0

_SPLASHES = {
    "bell": Splash("bell-ringing", GOLD, _("Ding!")),
    "practice_ring": Splash("bell-ringing", GOLD),
    "take_back": Splash("phone", CREAM, _("Taken back")),
}
_STAMP = (Pose(0, scale=0.86), Pose(0.1, scale=1.03), Pose(0.2))


def splash_for(note: Note, view: View) -> Splash | None:
    return _SPLASHES.get(note.kind) or (scenes_of(view.game).splashes.get(note.kind) if view.game else None)


def draw(canvas: Canvas, showing: Showing, ribbons: Iterable[tuple[Area, Area]], middle: Area) -> None:
    """Lying flat, `ribbons` has each edge's strip and the part of it that no bell pad takes."""
    note, game = showing.splash, showing.view.game
    if note is None or (splash := splash_for(note, showing.view)) is None:
        return
    if note.kind == "bell" and game and scenes_of(game).shows_the_bell(game):
        return
    canvas.raise_layer()
    if splash.shout and note.text:
        for half in edges.both_ways(canvas, middle if canvas.flat else canvas.area.inset(24)):
            _stamp(canvas, note, splash, half.at_most(900, 230))
    elif canvas.flat:
        for edge, (strip, ribbon) in enumerate(ribbons):
            with edges.facing(canvas, strip, edge):
                _stamp(canvas, note, splash, ribbon)
    else:
        top = Area(10, 6, canvas.area.w - 20, 168 if canvas.tall else 118)
        _stamp(canvas, note, splash, top.right(min(400, top.w))[0] if splash.shout else top)


def _stamp(canvas: Canvas, note: Note, splash: Splash, area: Area) -> None:
    picture, colour, shout = splash
    ink = CREAM if colour == CHILI else INK
    with canvas.moving(Motion(("splash", note.number), area, _STAMP)):
        canvas.panel(area, colour, 32, INK, 5)
        badge, words = area.inset(12).left(min(area.h - 24, area.w / 4), 14)
        canvas.panel(badge.fitted(1), PANEL, 22)
        canvas.art(picture, badge.inset(5))
        if shout and str(note.text) not in ("", str(shout)):
            foot, words = words.bottom(min(80, words.h * 0.45))
            canvas.text(note.text, foot, 34, ink, face="bold")
        canvas.title(shout or note.text, words, 120 if shout else 64, ink)
