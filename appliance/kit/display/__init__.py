"""The tools for a game's scenes. This loads pygame, so import it only from `Game.scenes`."""

from appliance.kit.display import confetti, people, tallies
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.frame import GAP, Heading, surround
from appliance.kit.display.game_scenes import Scenes, Splash
from appliance.kit.display.motion import Motion, Pose, Poses, over, pop, slide
from appliance.kit.display.showing import Beat, Showing
from appliance.kit.display.tallies import Entry, signed

__all__ = [
    "GAP",
    "Area",
    "Beat",
    "Canvas",
    "Entry",
    "Heading",
    "Motion",
    "Pose",
    "Poses",
    "Scenes",
    "Showing",
    "Splash",
    "confetti",
    "over",
    "people",
    "pop",
    "signed",
    "slide",
    "surround",
    "tallies",
]
