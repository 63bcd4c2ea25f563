"""Hot Words' cards: the Jalapeños, and the Word Cards."""

from appliance.kit.art import FIRE, flame, heat, lettered, pepper
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, HEATS, PANEL, TOAST
from appliance.kit.pen import box, burst, flat, line, picture, put, shape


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
