"""The bell, the logo, the seal that emblems stand on, and the small signs of the table."""

from appliance.kit.art.faces import face
from appliance.kit.art.lettering import lettered
from appliance.kit.art.peppers import sticker
from appliance.kit.palette import BRASS, CHILI, CREAM, FLAME, GLASS, GOLD, INK, LEAF, STEEL
from appliance.kit.pen import box, burst, flat, line, oval, picture, put, rod, shaded, shape, shine


def bell(ringing: bool = False) -> str:
    top = 18 if ringing else 14
    body = (
        shape(box(46, top, 8, 16), STEEL)
        + shape(box(37, top - 6, 26, 9, 4.5), STEEL)
        + shape("M16 76H84Q94 78 94 88Q94 92 90 92H10Q6 92 6 88Q6 78 16 76Z", CHILI)
        + shine("M14 86H30", 2.5)
        + shaded(
            "M13 73C11 12 89 12 87 73Z",
            GOLD,
            flat("M62 29Q88 38 87 73H76Q79 44 62 29Z", BRASS),
            shine("M21 56Q23 43 34 37", 4),
        )
        + shape(box(9, 71, 82, 8, 4), GOLD)
        + put(face("laugh" if ringing else "happy"), 50, 50, 96)
    )
    if not ringing:
        return body
    waves = "M14 41Q16 30 24 23M5 32Q8 20 17 12M82 35Q78 25 69 20M93 31Q88 17 77 10"
    return rod(waves, CREAM, 3.5) + put(body, 49, 53, 90, -7)


def logo() -> bytes:
    """The bell and the name, 3:1."""
    name = lettered("Dinner", 50, 24, 46, CREAM, edge=2.4) + lettered("Bell", 13, 76, 43, GOLD, edge=2.4)
    return picture(
        315,
        105,
        flat(burst(52, 52.5, 43, 51, 16), FLAME),
        put(bell(), 52, 49, 82, -8),
        put(name, 207, 52, 94, -3),
        put(sticker("red", "cool"), 267, 73, 60, 32),
    )


def icon() -> str:
    return flat(box(0, 0, 100, 100, 22), FLAME) + put(bell(), 50, 49, 88)


def trophy() -> str:
    return (
        rod("M26 20H11C9 40 20 47 32 48M74 20H89C91 40 80 47 68 48", BRASS, 4.5)
        + shape("M44 58H56Q55 72 65 79H35Q45 72 44 58Z", BRASS)
        + shaded(
            "M23 12H77C79 78 21 78 23 12Z",
            GOLD,
            flat("M69 12H77Q77 56 54 61Q71 46 69 12Z", BRASS),
            shine("M29 22Q29 33 32 41"),
        )
        + shape(box(19, 6, 62, 9, 4.5), GOLD)
        + shape(box(26, 78, 48, 17, 4), CHILI)
        + flat(box(38, 83, 24, 7, 2), GOLD)
        + put(face("laugh"), 50, 33, 88)
    )


def crown() -> str:
    points = "M18 76L9 32L32 50L50 20L68 50L91 32L82 76Z"
    return (
        # A broad dark edge, so that a small crown shows on yellow too.
        line(points + box(14, 72, 72, 14, 5) + oval(13, 29, 3) + oval(50, 18, 4) + oval(87, 29, 3), width=16)
        + shaded(
            points,
            GOLD,
            flat("M91 32L82 76H71L81 40Z", BRASS),
            shine("M20 50L23 64"),
        )
        + shape(oval(10, 29, 6) + oval(50, 18, 7) + oval(90, 29, 6), GOLD)
        + shape(box(14, 72, 72, 14, 5), BRASS)
        + shape("M50 44L59 56L50 68L41 56Z", CHILI)
        + flat(oval(30, 79, 3) + oval(50, 79, 3) + oval(70, 79, 3), CREAM)
    )


def bot() -> str:
    """A tin can with a chili for an aerial."""
    return (
        rod("M50 28V18", STEEL, 3)
        + shape("M42 14C42 4 58 3 64 8Q70 12 77 7C76 24 44 28 42 14Z", CHILI)
        + line("M42 13Q36 12 35 7", LEAF, 4)
        + shape(box(5, 50, 90, 22, 6), FLAME)
        + shaded(box(15, 29, 70, 64, 14), STEEL, flat("M77 31L85 40V82L77 91Z", INK, 0.18))
        + shape(box(23, 40, 54, 25, 12), INK)
        + flat(oval(38, 52.5, 6.5) + oval(62, 52.5, 6.5), "#6FF0DC")
        + shape("M33 73H67C65 89 35 89 33 73Z", CREAM)
        + line("M44 74V83M56 74V83", INK, 2)
    )


def asleep() -> str:
    phone = _handset("#4A4A8C") + put(face("asleep", CREAM), 50, 48, 92)
    return (
        put(phone, 36, 56, 86, -12)
        + lettered("Z", 71, 38, 16, GOLD, edge=2)
        + lettered("Z", 85, 17, 23, GOLD, edge=2)
    )


def phone() -> str:
    """A phone on its way to the next player."""
    return (
        line("M4 38H12M2 52H10M4 66H8", CREAM, 3.5)
        + put(_handset(GLASS) + put(face("happy"), 50, 47, 92), 40, 50, 92, 8)
        + shape("M60 51H75V39L97 59L75 79V67H58Z", FLAME)
    )


def _handset(screen: str) -> str:
    return (
        shape(box(23, 5, 54, 90, 10), CREAM)
        + shape(box(28, 14, 44, 68, 4), screen)
        + line("M44 88.5H56", INK, 2.5)
    )


def seal(colour: str) -> str:
    return flat(burst(50, 50, 44.5, 50, 20), GOLD) + shape(oval(50, 50, 41), colour)
