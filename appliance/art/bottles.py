"""The teams' bottles, 50 wide and 100 tall: four shapes that can be told apart without colour."""

from typing import NamedTuple

from appliance.art.faces import Mood, face
from appliance.art.palette import CREAM, GOLD, INK, LEAF, TEAMS, WOOD
from appliance.art.pen import box, flat, line, oval, put, shaded, shape, shine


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
        "M19.5 16H30.5V32C31 42 41 43 41 54V90Q41 95 36 95H14Q9 95 9 90V54C9 43 19 42 19.5 32Z",
        box(17, 5, 16, 13, 3),
        LEAF,
        "M9 57H41V87H9Z",
        "M14 52Q15 48 20 45",
        "fierce",
        (70, 72),
    ),
    # Salsa Verde: a round flask with a cork.
    _Bottle(
        "M16 28H34V34H31V49C52 56 50 88 35 95H15C0 88-2 56 19 49V34H16Z",
        "M17 13H33L31 29H19Z",
        WOOD,
        oval(25, 73, 15.5),
        "M23 38V48",
        "happy",
        (71.5, 68),
    ),
    # Mango Fire: a cone with a ball stopper.
    _Bottle(
        "M20 23H30L45 87Q46 95 39 95H11Q4 95 5 87Z",
        oval(25, 15, 9.5),
        "#F0562B",
        "M11.5 60H38.5L45 87H5Z",
        "M23 33L18 54",
        "laugh",
        (71, 70),
    ),
    # Blue Blaze: a square-shouldered squeezer with a nozzle.
    _Bottle(
        "M10 33H40Q45 33 45 39V50Q40 64 45 80V90Q45 95 40 95H10Q5 95 5 90V80Q10 64 5 50V39Q5 33 10 33Z",
        "M23 5H27L30 23H37V34H13V23H20Z",
        GOLD,
        box(11, 50, 28, 32, 8),
        "M11 44V40H19",
        "cool",
        (65, 66),
    ),
)


def bottle(team: int, sauce: str | None = None) -> str:
    """A team's bottle, with a cream edge for the dark ground. With another sauce in it, it has no edge."""
    kind = _BOTTLES[team]
    edge = "" if sauce else line(kind.glass + kind.cap, CREAM, 6.5)
    return (
        edge
        + shape(kind.cap, kind.cap_colour)
        + shaded(kind.glass, sauce or TEAMS[team], flat(kind.label, CREAM, 0.4), shine(kind.gleam, 2.5))
        + put(face(kind.mood, INK), 25, *kind.face)
    )
