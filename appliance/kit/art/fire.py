"""Fire, and the peppers that show how hot something is."""

from appliance.kit.art.faces import Mood, face
from appliance.kit.art.peppers import pepper
from appliance.kit.palette import FLAME, GOLD, HEATS, INK, LEAF
from appliance.kit.pen import flat, put, rod, shaded, shape, shine

FIRE = "M52 4C56 20 68 24 71 40Q77 35 78 26C98 52 92 96 50 96C12 96 4 62 20 38Q22 47 28 50C24 30 38 14 52 4Z"


def flame(mood: Mood | None = None) -> str:
    heart = (
        "M51 34C55 48 63 50 65 60Q70 58 72 52C80 72 72 90 50 90C28 90 21 74 28 60Q31 65 36 65"
        "C34 52 42 42 51 34Z"
    )
    return shape(FIRE, FLAME) + flat(heart, GOLD) + (put(face(mood), 50, 69, 88) if mood else "")


def heat(level: str) -> str:
    """One, two or three peppers, or the ghost."""
    skin = HEATS[level]
    if level == "mild":
        return put(pepper("green", "happy", skin), 50, 50, 94, 8)
    if level == "medium":
        return put(pepper("green", "wink", skin), 27, 50, 76, 6) + put(
            pepper("green", "shocked", skin), 73, 52, 76, -6
        )
    if level == "hot":
        angry = pepper("red", "fierce", skin)
        return "".join(put(angry, x, 50, 78, -25) for x in (80, 51, 22))
    return _ghost()


def _ghost() -> str:
    sheet = (
        "M25 42C24 12 76 12 76 42Q84 44 90 37Q94 54 77 60Q78 76 86 88Q74 93 67 84Q62 98 51 87Q42 99 35 85"
        "Q26 94 15 88Q24 76 24 60Q7 54 11 37Q17 44 25 42Z"
    )
    return (
        shaded(
            sheet,
            HEATS["ghost"],
            flat("M72 28L77 60L86 88L76 89Q66 70 72 28Z", INK, 0.16),
            shine("M31 68L28 80"),
        )
        + rod("M50 17Q49 7 58 6", LEAF, 3.5)
        + shape("M35 24Q37 15 50 15Q63 15 65 24Q60 28 56 24Q50 32 44 24Q40 28 35 24Z", LEAF)
        + put(face("shocked"), 50, 52, 112)
    )
