"""The tools for a game's scenes. This loads pygame, so import it only from `Game.scenes`."""

from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.game_scenes import Scenes, Splash
from appliance.display.motion import Motion, Pose, Poses, over, pop, slide
from appliance.display.scenes import confetti, people, tallies
from appliance.display.scenes.frame import GAP, Heading, surround
from appliance.display.scenes.tallies import Entry, signed
from appliance.display.showing import Beat, Showing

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
