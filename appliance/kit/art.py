"""The house characters, for a game's pictures: figures to place with the pen."""

from appliance.art.bottles import bottle
from appliance.art.emblems import seal
from appliance.art.faces import Mood, face
from appliance.art.heat import FIRE, flame, heat
from appliance.art.lettering import lettered
from appliance.art.peppers import mark, pepper, sticker, waving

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
