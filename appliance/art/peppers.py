"""The four suits: each has its own pepper and its own mark, so that none is told by colour alone."""

from typing import NamedTuple

from appliance.art.faces import Mood, face
from appliance.art.palette import CREAM, INK, LEAF, SUITS
from appliance.art.pen import Point, flat, line, put, rod, shaded, shape, shine


class _Pepper(NamedTuple):
    body: str
    shadow: str
    gleam: str
    stalk: str
    cap: Point
    face: tuple[float, float, float, float]  # x, y, size, turn
    shoulders: tuple[Point, Point]
    mark: str


_PEPPERS = {
    "yellow": _Pepper(
        body="M25 29C28 15 58 14 61 28C64 48 68 60 88 65C99 68 99 81 88 86C52 101 16 76 25 29Z",
        shadow="M24 42C28 74 58 88 96 75Q95 83 88 86C56 99 22 82 24 42Z",
        gleam="M67 65Q74 71 84 72",
        stalk="M43 16Q42 7 33 6",
        cap=(43, 20),
        face=(45, 49, 92, -12),
        shoulders=((25, 56), (65, 50)),
        mark="M50 10L94 86H6Z",
    ),
    "red": _Pepper(
        body="M41 26C43 14 70 14 73 27C79 54 66 82 40 93C26 99 10 96 5 84C24 92 40 80 42 58C43 46 39 36 41 26Z",
        shadow="M73 27C79 54 66 82 40 93Q24 99 12 92C46 96 74 70 69 24Z",
        gleam="M46 72Q43 80 37 84",
        stalk="M57 15C56 5 66 3 70 8",
        cap=(57, 19),
        face=(57.5, 45, 84, 4),
        shoulders=((42, 54), (72, 55)),
        mark="M50 92C24 72 6 56 6 35C6 9 40 3 50 29C60 3 94 9 94 35C94 56 76 72 50 92Z",
    ),
    "green": _Pepper(
        body="M24 42C22 12 78 12 77 42C78 66 68 92 52 96C36 98 23 68 24 42Z",
        shadow="M72 27C84 50 72 91 52 96Q43 97 36 86C60 96 76 60 72 27Z",
        gleam="M31 64Q33 73 37 79",
        stalk="M50 16Q50 8 56 5",
        cap=(50, 21),
        face=(50, 51, 108, 0),
        shoulders=((25, 58), (75, 58)),
        mark="M13 13H87V87H13Z",
    ),
    "black": _Pepper(
        body="M50 24C38 13 14 17 15 34Q11 43 19 50Q17 61 27 66Q28 78 39 82Q43 93 56 97Q57 90 65 85Q67 76 75 71"
        "Q75 61 83 55Q82 47 86 39C89 17 62 13 50 24Z",
        shadow="M82 26L86 39L83 55L75 71L65 85L56 97C56 82 80 62 82 26Z",
        gleam="M22 33Q23 25 31 25",
        stalk="M50 18C52 10 44 11 46 5",
        cap=(50, 22),
        face=(50, 50, 108, 0),
        shoulders=((21, 56), (80, 58)),
        mark="M50 3L88 50L50 97L12 50Z",
    ),
}
# The suit's own black would swallow the outline and the face.
_ANCHO = "#463C55"
_WRINKLES = "M23 42Q27 47 26 53M32 64Q36 68 36 73M46 76Q47 83 52 87M77 34Q75 41 77 46M68 62Q63 68 63 74"
_CAP = "M35 53Q37 44 50 44Q63 44 65 53Q60 57 56 53Q50 61 44 53Q40 57 35 53Z"
# Where each hand goes: out from the shoulder, then down.
_POSES: dict[Mood, tuple[Point, Point]] = {
    "happy": ((11, 11), (13, -15)),
    "wink": ((13, -14), (11, 10)),
    "cool": ((10, 13), (10, 13)),
    "laugh": ((13, -17), (13, -17)),
    "fierce": ((12, -13), (12, -13)),
}


def pepper(colour: str, mood: Mood, skin: str | None = None) -> str:
    """A suit's pepper, in another skin if one is given."""
    kind = _PEPPERS[colour]
    dark = colour == "black"
    return (
        shaded(
            kind.body,
            skin or (_ANCHO if dark else SUITS[colour]),
            flat(kind.shadow, "#5A1400" if colour == "yellow" else INK, 0.22),
            shine(kind.gleam, 3),
            line(_WRINKLES, "#8B7CA3", 2) if dark else "",
        )
        + rod(kind.stalk, LEAF, 3.5)
        + put(shape(_CAP, LEAF), *kind.cap)
        + put(face(mood, CREAM if dark else INK), *kind.face)
    )


def waving(colour: str, mood: Mood) -> str:
    """A pepper with arms, for a light ground."""
    arms = hands = ""
    for side, (x, y), (out, down) in zip((-1, 1), _PEPPERS[colour].shoulders, _POSES[mood], strict=True):
        arms += f"M{x} {y}q{side * out} 0 {side * out} {down}"
        hands += f"M{x + side * out} {y + down}h.1"
    return line(arms, INK, 3.5) + line(hands, INK, 11) + line(hands, CREAM, 6.5) + pepper(colour, mood)


def sticker(colour: str, mood: Mood) -> str:
    """A pepper with a cream edge, for the dark ground."""
    kind = _PEPPERS[colour]
    return line(kind.body, CREAM, 9) + line(kind.stalk, CREAM, 15.5) + pepper(colour, mood)


def mark(colour: str, fill: str, edge: str = INK, thickness: float = 11) -> str:
    return f'<path d="{_PEPPERS[colour].mark}" fill="{fill}" stroke="{edge}" stroke-width="{thickness}"/>'
