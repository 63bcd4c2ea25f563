"""The tools for a game's scenes. This loads pygame, so import it only from `Game.scenes`."""

from appliance.kit.display import buttons, confetti, edges, people, plain_play, tallies
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Listed, Pick, Typing
from appliance.kit.display.frame import GAP, Heading, surround
from appliance.kit.display.game_scenes import Scenes, Splash
from appliance.kit.display.motion import Motion, Pose, Poses, over, pop, slide
from appliance.kit.display.showing import Beat, Showing
from appliance.kit.display.tallies import Entry
from appliance.kit.messages import signed

__all__ = [
    "GAP",
    "Area",
    "Beat",
    "Button",
    "Canvas",
    "Entry",
    "Heading",
    "Listed",
    "Motion",
    "Pick",
    "Pose",
    "Poses",
    "Scenes",
    "Showing",
    "Splash",
    "Typing",
    "buttons",
    "confetti",
    "edges",
    "over",
    "people",
    "plain_play",
    "pop",
    "signed",
    "slide",
    "surround",
    "tallies",
]
