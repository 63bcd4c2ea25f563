"""The game's emblem."""

from appliance.kit.art import pepper, seal
from appliance.kit.palette import CHILI, CREAM, POOL, blend
from appliance.kit.pen import flat, oval, put, shaded, shape


def emblem() -> str:
    """A pepper afloat in a rubber ring."""
    ring = "M22 62C26 76 74 76 78 62C93 70 80 89 50 89S7 70 22 62Z"
    return (
        seal(blend(POOL, CREAM, 0.25))
        + shape(oval(50, 67, 31, 12), CHILI)
        + put(pepper("green", "cool"), 49, 44, 74, -8)
        + shaded(ring, CHILI, flat("M32 70L43 72L41 88L27 85ZM59 72L70 69L76 84L62 88Z", CREAM))
    )
