"""The sand timer, 100 by 150."""

from bisect import bisect_left
from itertools import accumulate

from appliance.art.palette import BRASS, CHILI, CREAM, FLAME, GOLD, PANEL, WOOD, blend
from appliance.art.pen import Point, box, flat, line, picture, rod, shape, shine, through

_NECK = 75
_BULB = 58
_FULL = 46
_SLOPE = 0.42


def _half_width(rise: float) -> float:
    """Half the glass's width, `rise` units above or below the neck."""
    flare = min(rise / 42, 1)
    return 2.5 + 28 * (flare * flare * (3 - 2 * flare)) ** 0.8 - max(rise - 42, 0) ** 2 / 60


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
    return picture(
        100,
        150,
        rod("M11 14V136M89 14V136", WOOD, 4),
        flat(glass, blend(PANEL, CREAM, 0.14)),
        flat(_upper(top), colour) if left > 0 else "",
        line(f"M50 {_NECK}V{_NECK + _BULB - 2}", colour, 2.4) if 0 < left < 1 else "",
        flat(_lower(heap), colour) if left < 1 else "",
        line(glass, CREAM, 2.6),
        shine("M27 26Q25 38 31 47M27 124Q25 116 28 109", 3),
        shape(box(3, 4, 94, 14, 6) + box(3, 132, 94, 14, 6), CHILI),
        shine("M11 9H34M11 137H34", 2.2),
        flat(box(62, 9, 26, 4, 2) + box(62, 137, 26, 4, 2), BRASS),
    )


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
