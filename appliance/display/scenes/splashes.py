"""Moments that must be seen as well as heard. While a clock runs they cover only the ribbon."""

from appliance.art.palette import CHILI, CREAM, GOLD, INK, LEAF, PANEL
from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.motion import Motion, Pose
from appliance.display.showing import Showing
from appliance.games.hot_words.rules.view import Public as HotWords

SPLASH_SECONDS = 2.0

# A note's kind: its picture, its colour, and what to shout above its text.
SPLASHES = {
    "bell": ("bell-ringing", GOLD, "Ding!"),
    "ring": ("bell-ringing", GOLD, ""),
    "referee": ("bell-ringing", GOLD, ""),
    "score": ("flame", LEAF, ""),
    "time_up": ("bell", CHILI, "Time is up!"),
    "last_round": ("flame", CHILI, "Last round!"),
    "take_back": ("phone", CREAM, "Taken back"),
    "tie": ("heat-ghost", CREAM, "It’s a tie!"),
}
_STAMP = (Pose(0, scale=0.86), Pose(0.1, scale=1.03), Pose(0.2))


def draw(canvas: Canvas, showing: Showing) -> None:
    note, game = showing.splash, showing.view.game
    if note is None or (note.kind == "bell" and isinstance(game, HotWords) and game.phase == "blame"):
        return
    picture, colour, shout = SPLASHES[note.kind]
    ink = CREAM if colour == CHILI else INK
    canvas.raise_layer()
    if shout and note.text:
        area = canvas.area.inset(24).at_most(900, 230)
    else:
        top = Area(10, 6, canvas.area.w - 20, 168 if canvas.tall else 118)
        area = top.right(min(400, top.w))[0] if shout else top
    with canvas.moving(Motion(("splash", note.number), area, _STAMP)):
        canvas.panel(area, colour, 32, INK, 5)
        badge, words = area.inset(12).left(min(area.h - 24, area.w / 4), 14)
        canvas.panel(badge.fitted(1), PANEL, 22)
        canvas.art(picture, badge.inset(5))
        if shout and note.text not in ("", shout):
            foot, words = words.bottom(80)
            canvas.text(note.text, foot, 34, ink, face="bold")
        canvas.title(shout or note.text, words, 120 if shout else 64, ink)
