"""Hot Words' cards: the Jalapeños with their heat levels, and the Word Cards."""

from appliance.art.faces import face
from appliance.art.kitchen import FIRE, flame
from appliance.art.lettering import lettered
from appliance.art.palette import CHILI, CREAM, FLAME, GOLD, HEATS, INK, LEAF, PANEL, TOAST
from appliance.art.pen import box, burst, flat, line, picture, put, rod, shaded, shape, shine
from appliance.art.peppers import pepper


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


def jalapeno(level: str, width: float = 300) -> bytes:
    """A blank card, 100 tall. All but the first 75 of its width is left for its rule."""
    colour = HEATS[level]
    return picture(
        width,
        100,
        flat(box(0, 0, width, 100, 14), colour),
        flat(box(75, 5, width - 80, 90, 9), CREAM),
        flat(box(5, 5, 66, 90, 9), PANEL),
        put(heat(level), 38, 50, 84 if level == "mild" else 64),
        zoom=2,
    )


def word_card() -> bytes:
    corners = ((13, 14), (187, 14), (13, 86), (187, 86))
    return picture(
        200,
        100,
        flat(box(0, 0, 200, 100, 9), CREAM),
        line(box(4, 4, 192, 92, 6), FLAME, 1.6),
        *(put(flat(FIRE, TOAST), *at, 11) for at in corners),
    )


def word_card_back() -> bytes:
    return picture(
        200,
        100,
        flat(box(0, 0, 200, 100, 9), CREAM),
        flat(box(4, 4, 192, 92, 6), CHILI),
        line(box(9, 9, 182, 82, 4), GOLD, 1.5),
        flat(burst(100, 50, 31, 38, 16), GOLD),
        put(shout(), 100, 49, 60),
        put(pepper("green", "shocked"), 37, 50, 54, -12),
        put(pepper("green", "laugh"), 163, 50, 54, 12),
    )


def shout() -> str:
    """A speech bubble that has caught fire."""
    bubble = "M24 38H76Q92 38 92 54V66Q92 82 76 82H46L24 96L28 82H24Q8 82 8 66V54Q8 38 24 38Z"
    return (
        put(flame(), 27, 33, 38, -14)
        + put(flame(), 74, 32, 40, 14)
        + put(flame(), 50, 27, 52)
        + shape(bubble, CREAM)
        + put(lettered("!", 50, 50, 30, CHILI), 32, 60, 100, -10)
        + lettered("!", 50, 60, 32, CHILI)
        + put(lettered("!", 50, 50, 30, CHILI), 68, 60, 100, 10)
    )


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
