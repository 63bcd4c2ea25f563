"""Things from the kitchen: the fork, the trash can and the pickle jar."""

from appliance.kit.art import face, mark
from appliance.kit.palette import CHILI, GLASS, INK, LEAF, STEEL, SUITS, WHITE, blend
from appliance.kit.pen import box, flat, line, oval, put, rod, shaded, shape, shine

FORK = "M26 6V32Q26 48 42 52L40 88Q50 102 60 88L58 52Q74 48 74 32V6H64V30H55V6H45V30H36V6Z"
CAN = "M19 40H81L75 94H25ZM11 31Q11 18 36 17V6H64V17Q89 18 89 31Z"
JAR = "M24 7H76V20H24ZM28 28H72Q86 31 86 44V82Q86 94 74 94H26Q14 94 14 82V44Q14 31 28 28Z"

_CAN_BODY = "M21 42H79L73 90Q50 100 27 90Z"


def fork(handle: str) -> str:
    head = (
        "M28 8Q31-1 35 8L37 25H44L46 7Q50-2 54 7L56 25H63L65 8Q69-1 72 8C77 36 76 52 55 58V70H45V58"
        "C24 52 23 36 28 8Z"
    )
    return (
        shaded(head, STEEL, flat("M72 8C77 36 76 52 55 58V70H51V55C70 50 72 36 69 6Z", INK, 0.18))
        + shape("M43 65H57L60 89C60 100 40 100 40 89Z", handle)
        + shine("M47 72L46 88", 2.5)
        + put(face("fierce"), 50, 38, 80)
    )


def trash_can(colours: tuple[str, ...]) -> str:
    """A can with something living in it, in the paint and marks of some suits, or in bare steel."""
    if len(colours) == 1:
        paint = blend(SUITS[colours[0]], "#8B7CA3", 0.3 if colours[0] == "black" else 0)
        front = line("M31 54L34 83M69 54L66 83", INK, 2.5, 0.4) + put(
            mark(colours[0], WHITE, INK, 9), 50, 69, 27
        )
    elif colours:
        paint = STEEL
        spots = ((39, 60), (61, 60), (40, 81), (60, 81))
        front = "".join(put(mark(c, SUITS[c]), *at, 19) for c, at in zip(colours, spots, strict=True))
    else:
        paint, front = STEEL, line("M36 56L38 84M50 57V86M64 56L62 84", INK, 3.5, 0.5)
    lid = (
        rod("M41 42V35H59V42", paint, 2.5)
        + shape("M17 55Q19 41 50 41Q81 41 83 55Z", paint)
        + shine("M29 49Q34 46 42 46", 2.5)
    )
    return (
        shape("M25 43L27 29L74 20L75 43Z", INK)
        + shaded(_CAN_BODY, paint, flat("M70 42H79L73 90L64 94Z", INK, 0.2))
        + front
        + flat(oval(48, 34, 5.5, 6) + oval(62, 33, 6, 7), WHITE)
        + flat(oval(46.5, 35, 2.6) + oval(60, 34, 2.8), INK)
        + shape(box(17, 40, 66, 8, 4), paint)
        + put(lid, 49, 20, 100, -11)
    )


def pickle_jar() -> str:
    """One pepper of each colour, pressed against the glass."""
    pickle = "M36 34C36 20 64 20 64 34C65 54 60 72 44 80C44 64 35 54 36 34Z"
    eyes = flat(oval(44, 39, 5.5, 6.5) + oval(56, 39, 5.5, 6.5), WHITE) + flat(
        oval(45, 40, 2.7) + oval(55, 40, 2.7), INK
    )
    stalk = rod("M50 24Q50 17 55 16", LEAF, 4)
    places = ((35, 51, 15), (65, 51, -10), (37, 81, -35), (68, 79, 20))
    pickles = "".join(
        put(stalk + shape(pickle, paint) + eyes + line("M46 51Q51 55 55 50", INK, 2.5), x, y, 60, turn)
        for paint, (x, y, turn) in zip(SUITS.values(), places, strict=True)
    )
    glass = "M26 18H74V23Q85 27 85 40V84Q85 97 72 97H28Q15 97 15 84V40Q15 27 26 23Z"
    return (
        shaded(
            glass,
            GLASS,
            flat("M15 36Q32 30 50 35T85 34V86L77 96H23L15 86Z", "#C5DB72"),
            pickles,
            shine("M20 44V66"),
        )
        + shape(box(21, 5, 58, 14, 4), CHILI)
        + line("M31 9V15M40 9V15M50 9V15M60 9V15M69 9V15", WHITE, 2.5, 0.6)
    )
