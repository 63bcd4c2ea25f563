"""One shower for the winner. It ends, so that a finished game is a still scene."""

from random import Random

from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.motion import Motion, Pose
from appliance.kit.palette import CREAM, TEAMS

_PIECES = 36


def shower(canvas: Canvas, delay: float = 0) -> None:
    random, screen = Random(1), canvas.area
    for at in range(_PIECES):
        place = Area(random.uniform(0, screen.w - 16), 0, 16, random.choice((12, 24)))
        start, fall, drift = (
            delay + random.uniform(0, 1.2),
            random.uniform(1.8, 2.8),
            random.uniform(-140, 140),
        )
        poses = (Pose(start, y=-60), Pose(start + fall, drift, screen.h + 60, turned=0.3))
        with canvas.moving(Motion(("confetti", at), place, poses, fleeting=True)):
            canvas.panel(place, random.choice((*TEAMS, CREAM)), 4)
