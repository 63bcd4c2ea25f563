"""The pool that Just Chillin is played on, and the glow round a card that is one short of a set."""

from appliance.kit.palette import CREAM, FLAME, GOLD, INK, POOL, blend
from appliance.kit.pen import box, flat, line, picture, put

_WATER = blend(POOL, INK, 0.58)
_RIM = 18
_ARROW_STEP = 90


def pool(width: int, height: int, unit: float) -> bytes:
    """Water inside a rim whose arrows run clockwise, as turns do. `unit` is the pixels to a point."""
    w, h = round(width / unit), round(height / unit)
    ripple = "q15 12 30 0t30 0"
    ripples = "".join(
        f"M{x + row % 2 * 60} {y}{ripple}"
        for row, y in enumerate(range(60, h - 40, 56))
        for x in range(44, w - 150, 130)
    )
    edge = _RIM / 2
    arrows = [
        *((x, y, turn) for x in _stops(w) for y, turn in ((edge, 0), (h - edge, 180))),
        *((x, y, turn) for y in _stops(h) for x, turn in ((w - edge, 90), (edge, 270))),
    ]
    chevron = line("M38 24L64 50L38 76", CREAM, 18)
    return picture(
        w,
        h,
        flat(box(0, 0, w, h, 44), blend(POOL, INK, 0.15)),
        flat(box(_RIM, _RIM, w - 2 * _RIM, h - 2 * _RIM, 44 - _RIM), _WATER),
        line(ripples, blend(_WATER, POOL, 0.2), 4),
        *(put(chevron, x, y, _RIM, turn) for x, y, turn in arrows),
        zoom=1,
    )


def glow(width: int, height: int, reach: float) -> bytes:
    """A halo that reaches this far out from a card in its middle."""
    rings = ((0, FLAME, 0.25), (reach * 0.2, FLAME, 0.5), (reach * 0.45, GOLD, 1))
    corner = width * 0.08
    halo = (
        flat(box(d, d, width - 2 * d, height - 2 * d, corner + reach - d), colour, opacity)
        for d, colour, opacity in rings
    )
    return picture(width, height, *halo, zoom=1)


def _stops(length: int) -> list[float]:
    count = max(1, length // _ARROW_STEP)
    return [length * (n + 1) / (count + 1) for n in range(count)]
