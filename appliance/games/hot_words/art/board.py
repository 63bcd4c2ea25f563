"""Hot Words' loop of 40 spaces and the teams' tasting boards, drawn to fill a box of pixels."""

import math
from functools import lru_cache
from typing import NamedTuple

from appliance.kit.art import flame, lettered
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, GROUND, HEATS, INK, SUITS, TEAMS, WOOD, blend
from appliance.kit.pen import Point, box, flat, line, oval, picture, put, shape, through

_SPACES = 40
# The track's width and its corners' radius, in steps from one space to the next.
_TRACK = 1.08
_CORNER = 4 / math.pi
_SPACE = 0.86
_SAUCE = (HEATS["mild"], GOLD, FLAME, CHILI)
_PLANK = "#4B2A19"


class _Loop(NamedTuple):
    """The track's centre line: a rounded rectangle, run clockwise from the middle of its top left corner."""

    step: float
    across: float
    down: float

    def at(self, space: float) -> tuple[float, float, float]:
        """The x, y and heading in degrees, part of the way round."""
        radius = self.step * _CORNER
        bend = radius * math.pi / 2
        near = self.step * _TRACK / 2 + radius
        pivots = ((0.0, 0.0), (self.across, 0.0), (self.across, self.down), (0.0, self.down))
        side, gone = 0, (space * self.step + bend / 2) % (_SPACES * self.step)
        while side < 3 and gone > (length := bend + (self.down if side % 2 else self.across)):
            side, gone = side + 1, gone - length
        heading = (side - 1) * math.pi / 2 + min(gone, bend) / radius
        straight = max(gone - bend, 0)
        x = near + pivots[side][0] + radius * math.sin(heading) + straight * math.cos(heading)
        y = near + pivots[side][1] - radius * math.cos(heading) + straight * math.sin(heading)
        return x, y, math.degrees(heading)


def board(width: int, height: int, numbered: bool = True) -> bytes:
    """The loop, for any box from 1:2 to 4:1. Its sauce gets hotter as the lap goes on."""
    loop = _loop(width, height)
    edge = loop.step * _TRACK / 2
    rim = box(edge, edge, width - 2 * edge, height - 2 * edge, loop.step * _CORNER)
    sauce = (
        line(through(loop.at(n + part / 3)[:2] for part in range(4)), _sauce(n), loop.step * (_TRACK - 0.08))
        for n in range(_SPACES)
    )
    plates = (_plate(n, *loop.at(n), loop.step * _SPACE, numbered) for n in range(_SPACES))
    return picture(width, height, line(rim, INK, loop.step * _TRACK), *sauce, *plates, zoom=1)


@lru_cache(maxsize=8)
def spaces(width: int, height: int) -> tuple[Point, ...]:
    """The centre of each space, clockwise from the start."""
    loop = _loop(width, height)
    return tuple(loop.at(n)[:2] for n in range(_SPACES))


def space_size(width: int, height: int) -> float:
    """How far across one space is."""
    return _loop(width, height).step * _SPACE


def middle(width: int, height: int) -> tuple[int, int, int, int]:
    """The x, y, width and height of the free inside."""
    # Far enough in for a square corner to clear the track's round one.
    inside = _CORNER - _TRACK / 2
    inset = math.ceil(_loop(width, height).step * (_TRACK + inside * (1 - math.sqrt(0.5)))) + 1
    return inset, inset, width - 2 * inset, height - 2 * inset


def tasting_board(team: int, width: int, height: int) -> bytes:
    """A dark wooden paddle in the team's trim. Its handle, on the right, is at most 7% of the width."""
    unit = min(width, height)
    trim = max(2.0, min(unit * 0.03, 6))
    handle = min(width * 0.07, height * 0.3)
    grip = min(height * 0.2, handle * 0.6)
    blade = width - handle
    body = box(trim, trim, blade - 2 * trim, height - 2 * trim, unit * 0.12)
    stub = box(blade - 3 * grip, height / 2 - grip, handle + 3 * grip - trim, 2 * grip, grip)
    bevel = box(2 * trim, 2 * trim, blade - 4 * trim, height - 4 * trim, max(unit * 0.12 - trim, 0))
    rows = max(3, round(height / 26))
    wave = round(blade * 0.32)
    grain = "".join(
        f"M{blade * (0.06 + 0.11 * (n * 2 % 3)):.0f} {height * (n + 1) / (rows + 1):.0f}"
        f"q{wave // 2} {unit * (0.04 if n % 2 else -0.04):.0f} {wave} 0t{wave} 0"
        for n in range(rows)
    )
    return picture(
        width,
        height,
        line(body + stub, TEAMS[team], 2 * trim),
        flat(body, _PLANK),
        flat(stub, _PLANK),
        line(grain, GROUND, trim * 0.5, 0.3),
        line(bevel, WOOD, trim * 0.5, 0.35),
        flat(oval(width - trim - grip, height / 2, grip * 0.4), GROUND),
        zoom=1,
    )


def _loop(width: int, height: int) -> _Loop:
    # The centre line is 40 steps long, and its inset and corners are themselves measured in steps.
    step = 2 * (width + height) / (_SPACES + 4 * _TRACK + (8 - 2 * math.pi) * _CORNER)
    ends = step * (_TRACK + 2 * _CORNER)
    return _Loop(step, width - ends, height - ends)


def _sauce(space: int) -> str:
    stage, share = divmod(space / _SPACES * (len(_SAUCE) - 1), 1)
    return blend(_SAUCE[int(stage)], _SAUCE[int(stage) + 1], share)


def _plate(space: int, x: float, y: float, heading: float, size: float, numbered: bool) -> str:
    disc = oval(50, 50, 48)
    if not numbered:
        return put(shape(disc, CREAM if space % 5 else INK), x, y, size * (0.8 if space else 1.2))
    if space == 0:
        badge = shape(disc, CREAM) + flat(oval(50, 50, 42), blend(SUITS["green"], INK, 0.3))
        return put(badge + put(flame(), 50, 48, 66), x, y, size * 1.2)
    if space % 5 == 0:
        return put(shape(disc, INK) + lettered(str(space), 50, 50, 46, CREAM), x, y, size * 1.06)
    chevron = line("M44 35L59 50L44 65", blend(_sauce(space), INK, 0.25), 11)
    return put(shape(disc, CREAM) + chevron, x, y, size * 0.92, heading)
