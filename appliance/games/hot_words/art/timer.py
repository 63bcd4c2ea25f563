"""The sand timer, 100 by 150."""

import math
from bisect import bisect_left
from itertools import accumulate

from appliance.kit.art import Mood, face
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, PANEL, POOL, WOOD, blend
from appliance.kit.pen import Point, box, flat, line, picture, put, rod, shape, shine, through

_NECK = 75
_BULB = 58
_FULL = 46
_SLOPE = 0.42


def _half_width(rise: float) -> float:
    """Half the glass's width, `rise` units above or below the neck."""
    rising = min(rise / 36, 1)
    flare = math.pow(rising * rising * (3 - 2 * rising), 0.7)
    return 2.5 + 31 * flare - max(rise - 36, 0) ** 2 / 60


_RISES = [n / 4 for n in range(_BULB * 4 + 1)]
_HELD = list(accumulate(_half_width(rise) for rise in _RISES))


def sand_timer(left: float) -> bytes:
    """The timer with a share, from 1.0 down to 0.0, of its sand still to fall."""
    left = min(max(left, 0.0), 1.0)
    sand = _HELD[_FULL * 4]
    # The levels follow the area, so that what leaves the top is seen to arrive below.
    top = _RISES[bisect_left(_HELD, sand * left)]
    heap = _RISES[bisect_left(_HELD, _HELD[-1] - sand * (1 - left))]
    colour = blend(FLAME, GOLD, min(left * 3, 1))
    glass = through(_wall(-_BULB, _BULB, 1) + _wall(_BULB, -_BULB, -1)) + "Z"
    zigzag = "l4.75-4l4.75 4" * 8
    return picture(
        100,
        150,
        rod("M8.5 14V136M91.5 14V136", WOOD, 4),
        flat(glass, blend(PANEL, POOL, 0.6)),
        flat(_upper(top), colour) if left > 0 else "",
        line(f"M50 {_NECK}V{_NECK + _BULB - 2}", colour, 2.4) if 0 < left < 1 else "",
        flat(_lower(heap), colour) if left < 1 else "",
        line(glass, CREAM, 2.6),
        shine("M25 27Q21 39 26 49M24 121Q21 111 26 102", 3),
        shape(box(2, 4, 96, 14, 6) + box(2, 132, 96, 14, 6), CHILI),
        line(f"M12 13{zigzag}M12 141{zigzag}", GOLD, 1.8),
        put(face(_mood(left)), 50, 40, 88),
    )


def _mood(left: float) -> Mood:
    if left == 0:
        return "laugh"
    return "cool" if left > 2 / 3 else "happy" if left > 1 / 6 else "shocked"


def _wall(start: float, end: float, side: int) -> list[Point]:
    """Points down (or up) one side of the glass, between two distances below the neck."""
    steps = max(2, round(abs(end - start) / 2))
    drops = (start + (end - start) * n / steps for n in range(steps + 1))
    return [(50 + side * _half_width(abs(drop)), _NECK + drop) for drop in drops]


def _upper(level: float) -> str:
    dip = (50, _NECK - level + min(level / 4, _FULL - level, 4))
    return through([*_wall(-level, 0, 1), *_wall(0, -level, -1), dip]) + "Z"


def _lower(level: float) -> str:
    lean = min(_half_width(level) * _SLOPE / 2, _BULB - level)
    foot = level + lean
    return through([*_wall(foot, _BULB, 1), *_wall(_BULB, foot, -1), (50, _NECK + level - lean)]) + "Z"
