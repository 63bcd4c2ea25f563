"""A screen that lies flat, with people along both of its long edges. Upright, all of this draws as usual."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.messages import Text

# The foot of the picture, and its head.
NEAR, FAR = 0, 1


class Side(NamedTuple):
    """A team, as its bell pad shows it."""

    team: int
    name: Text
    score: int


def edge_of(place: int) -> int:
    """Where the team sits that is this far down the list. Rivals face each other."""
    return place % 2


@contextmanager
def facing(canvas: Canvas, area: Area, edge: int | None) -> Iterator[Area]:
    """What is drawn inside reads from this edge, however the scene around it is turned."""
    turn = canvas.flat and edge is not None and canvas.upside_down != (edge == FAR)
    with canvas.turned(area, 180 if turn else 0) as upright:
        yield upright


def both_ways(canvas: Canvas, area: Area, gap: float = 8, beside: bool = False) -> Iterator[Area]:
    """Loop over this to draw a thing once for each edge: back to back, or else `beside` itself."""
    if not canvas.flat:
        yield area
        return
    other, own = area.columns(2, gap) if beside else area.rows(2, gap)
    yield own
    with canvas.turned(other, 180) as upright:
        yield upright


def at_both_edges(canvas: Canvas, area: Area, height: float, gap: float) -> tuple[Iterator[Area], Area]:
    """A strip along the foot and, lying flat, its twin along the head, to loop over. Then the rest."""
    if not canvas.flat:
        strip, rest = area.bottom(height, gap)
        return iter([strip]), rest
    return both_ways(canvas, area, area.h - 2 * height), area.inset(0, height + gap)
