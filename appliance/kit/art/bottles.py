"""The teams' bottles, 50 wide and 100 tall: four shapes that can be told apart without colour."""

from typing import NamedTuple

from appliance.kit.art.faces import Mood, face
from appliance.kit.palette import CREAM, GOLD, LEAF, TEAMS, WOOD, blend
from appliance.kit.pen import box, flat, line, oval, put, shaded, shape, shine


class _Bottle(NamedTuple):
    glass: str
    cap: str
    cap_colour: str
    label: str
    gleam: str
    mood: Mood
    face: tuple[float, float]  # height, size


_BOTTLES = (
    # Harissa: the long-necked classic.
    _Bottle(
        "M19.5 16H30.5V32C31 40 39 40 39 50V90Q39 95 34 95H16Q11 95 11 90V50C11 40 19 40 19.5 32Z",
        box(17, 5, 16, 13, 3),
        LEAF,
        "M11 57H39V82H11Z",
        "M15.5 51Q16 46 20 43",
        "fierce",
        (67, 60),
    ),
    # Salsa Verde: a round flask with a cork.
    _Bottle(
        "M16 28H34V34H31V49C52 56 50 88 35 95H15C0 88-2 56 19 49V34H16Z",
        "M17 13H33L31 29H19Z",
        WOOD,
        oval(25, 72.5, 14),
        "M23 38V48",
        "happy",
        (71, 62),
    ),
    # Mango Fire: a cone with a flared stopper.
    _Bottle(
        "M20 36H30L45.5 87Q47 95 39 95H11Q3 95 4.5 87Z",
        "M11 25Q11 19 17 19H33Q39 19 39 25L31 37H19Z",
        "#F0562B",
        "M11.5 64H38.5L45.5 87H4.5Z",
        "M23 43L18.5 58",
        "laugh",
        (73.5, 62),
    ),
    # Blue Blaze: a squeezer with a nozzle.
    _Bottle(
        "M10 33H40Q45 33 45 39V50Q40 64 45 80V90Q45 95 40 95H10Q5 95 5 90V80Q10 64 5 50V39Q5 33 10 33Z",
        "M23 5H27L30 23H37V34H13V23H20Z",
        GOLD,
        box(11.5, 52, 27, 27, 7),
        "M11 44V40H19",
        "cool",
        (64, 60),
    ),
)


def bottle(team: int, sauce: str | None = None) -> str:
    """A team's bottle, with a cream edge for the dark ground. With another sauce in it, it has no edge."""
    kind = _BOTTLES[team]
    glass = sauce or TEAMS[team]
    edge = "" if sauce else line(kind.glass + kind.cap, CREAM, 6.5)
    return (
        edge
        + shape(kind.cap, kind.cap_colour)
        + shaded(kind.glass, glass, flat(kind.label, blend(CREAM, glass, 0.3)), shine(kind.gleam, 2.5))
        + put(face(kind.mood), 25, *kind.face)
    )
