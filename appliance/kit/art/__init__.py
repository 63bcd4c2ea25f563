"""The house characters, for a game's pictures: figures to place with the pen."""

from appliance.kit.art.bottles import bottle
from appliance.kit.art.emblems import seal
from appliance.kit.art.faces import Mood, face
from appliance.kit.art.fire import FIRE, flame, heat
from appliance.kit.art.lettering import lettered
from appliance.kit.art.peppers import mark, pepper, sticker, waving

__all__ = [
    "FIRE",
    "Mood",
    "bottle",
    "face",
    "flame",
    "heat",
    "lettered",
    "mark",
    "pepper",
    "seal",
    "sticker",
    "waving",
]
