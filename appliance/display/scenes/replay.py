"""The sign that the microphone is recording, and the waveform of a ring that is heard again."""

from typing import NamedTuple

from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.motion import Motion, Pose, pop
from appliance.kit.messages import _, pgettext
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, GROUND, MUTED, PANEL, blend

BARS = 48

_DIM = f"{GROUND}B4"
_UNPLAYED = blend(PANEL, MUTED, 0.3)


class Playback(NamedTuple):
    clip: str
    # The note that asked for it, so that asking again starts it again.
    number: int
    # How loud each stretch is, from 0 to 1.
    levels: tuple[float, ...]
    seconds: float
    audible: bool


class Hearing(NamedTuple):
    recording: bool = False
    playback: Playback | None = None
    # What the host is saying.
    caption: str | None = None


NOTHING = Hearing()


def draw_sign(canvas: Canvas, hearing: Hearing) -> None:
    """Before the scene, which gets the room that is left, so that neither hides the other."""
    if not hearing.recording:
        return
    words = str(pgettext("microphone", "Listening"))
    strip, canvas.area = canvas.area.top(40, -8)
    sign = strip.middle(canvas.width(words, 24, "bold") + 52, 32).moved(0, 2)
    canvas.panel(sign, CHILI, 16)
    lamp, rest = sign.inset(12, 0).left(14, 8)
    canvas.panel(lamp.middle(14, 14), CREAM, 7)
    canvas.text(words, rest, 24, CREAM, face="bold")


def draw_playback(canvas: Canvas, hearing: Hearing) -> None:
    """After the scene, and over it."""
    if not (playback := hearing.playback):
        return
    canvas.cover()
    canvas.panel(canvas.area, _DIM, 0)
    card = canvas.area.inset(24).at_most(1040, 420)
    heading, rest = card.inset(34, 22).top(76, 8)
    foot, rest = rest.bottom(38, 8)
    bell, wave = rest.right(min(110, rest.w / 7), 12)
    with canvas.moving(Motion("replay", card, pop())):
        canvas.panel(card, PANEL, 34, FLAME, 6)
        canvas.title(str(_("Hear it again")), heading, 64)
        canvas.art("bell", bell)
        if playback.audible:
            canvas.text(str(_("The last seconds before the ring.")), foot, 28, MUTED)
        else:
            canvas.text(str(_("The display’s sound is off, or it has no speaker.")), foot, 28, GOLD)
        bars = [
            _bar(column, level)
            for column, level in zip(wave.columns(BARS, wave.w / 170), playback.levels, strict=True)
        ]
        for bar in bars:
            canvas.panel(bar, _UNPLAYED, bar.w / 2)
    for at, bar in enumerate(bars):
        # Each bar leaps up as its stretch is heard.
        due = at / BARS * playback.seconds
        poses = (Pose(due, scale=0.6, opacity=0), Pose(due + 0.06, scale=1.2), Pose(due + 0.25))
        with canvas.moving(Motion(("replay", playback.number, at), bar, poses)):
            canvas.panel(bar, blend(GOLD, FLAME, at / BARS), bar.w / 2)


def _bar(column: Area, level: float) -> Area:
    return column.middle(column.w, max(column.w, column.h * 0.85 * level**0.6))
