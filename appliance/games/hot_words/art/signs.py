"""Signs for the lesson, which say without words what is allowed."""

from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, LEAF
from appliance.kit.pen import box, flat, line, oval, put, shape


def banned() -> str:
    """Open in the middle, to lie over the thing that is banned."""
    return line(oval(50, 50, 44), CHILI, 7) + line("M19 19L81 81", CHILI, 7)


def tick() -> str:
    return shape(oval(50, 50, 44), LEAF) + line("M28 52L44 68L73 34", CREAM, 12)


def gesture() -> str:
    """A waving hand."""
    fingers = "".join(line(f"M{x} 58V{top}", GOLD, 11) for x, top in ((36, 22), (49, 14), (62, 18), (75, 30)))
    hand = fingers + line("M38 74L18 52", GOLD, 12) + flat(box(30.5, 48, 50, 42, 18), GOLD)
    return put(hand, 50, 50, 96, 12)


def noise() -> str:
    """Two quavers."""
    heads = flat(oval(27, 76, 14), GOLD) + flat(oval(69, 68, 14), GOLD)
    return heads + line("M37 74V24L79 16V66M37 36L79 28", GOLD, 8)


def space() -> str:
    """One space of the board."""
    return shape(oval(50, 50, 45), CREAM) + line("M44 35L59 50L44 65", FLAME, 11)
