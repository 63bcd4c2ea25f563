"""The four suits: each has its own pepper and its own mark, so that none is told by colour alone."""

from typing import NamedTuple

from appliance.kit.art.faces import Mood, face
from appliance.kit.palette import CREAM, INK, LEAF, SUITS
from appliance.kit.pen import Point, flat, line, put, rod, shaded, shape, shine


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
        body="M25 29C28 15 58 14 61 28C63 50 66 68 91 74Q99 78 92 84C58 106 16 80 25 29Z",
        shadow="M24 42C28 78 60 94 95 79L92 84C62 104 22 86 24 42Z",
        gleam="M60 70Q66 77 75 79",
        stalk="M43 16Q42 7 33 6",
        cap=(43, 20),
        face=(45, 49, 92, -12),
        shoulders=((25, 54), (62, 46)),
        mark="M50 10L94 86H6Z",
    ),
    "red": _Pepper(
        body="M41 26C43 14 70 14 73 27C79 54 66 82 40 93C26 99 10 96 5 84C24 92 40 80 42 58"
        "C43 46 39 36 41 26Z",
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
        body="M50 23C38 14 18 16 19 34C19 42 24 44 23 52C22 62 30 64 31 72C33 84 44 84 50 90Q62 100 77 92"
        "C66 90 66 84 70 76C73 69 79 66 78 57C77 49 83 45 82 35C82 16 62 14 50 23Z",
        shadow="M78 24L82 35L78 60L68 82L77 92L62 96C50 82 78 62 78 24Z",
        gleam="M25 33Q25 25 32 24",
        stalk="M50 18C52 10 44 11 46 5",
        cap=(50, 22),
        face=(50.5, 48, 104, 0),
        shoulders=((24, 56), (77, 58)),
        mark="M50 3L88 50L50 97L12 50Z",
    ),
}
# The suit's own black would swallow the outline and the face.
_ANCHO = "#403548"
_WRINKLES = "M27 42Q31 48 29 56M35 64Q36 75 44 78M49 73Q49 83 58 89M61 70Q57 77 60 82M75 35Q72 46 73 54"
_CAP = "M35 53Q37 44 50 44Q63 44 65 53Q60 57 56 53Q50 61 44 53Q40 57 35 53Z"
# Where each hand goes: out from the shoulder, then down.
_POSES: dict[Mood, tuple[Point, Point]] = {
    "happy": ((11, 11), (13, -15)),
    "wink": ((13, -14), (14, 5)),
    "cool": ((12, 11), (14, 8)),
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
    """A suit's triangle, heart, square or diamond."""
    return f'<path d="{_PEPPERS[colour].mark}" fill="{fill}" stroke="{edge}" stroke-width="{thickness}"/>'
