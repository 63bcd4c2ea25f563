"""Rectangles to lay a scene out with, in units of which a screen's short side has about 720."""

import math
from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.x + right, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Area":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def at_most(self, w: float, h: float) -> "Area":
        return self.middle(min(w, self.w), min(h, self.h))

    def fitted(self, aspect: float) -> "Area":
        """The largest area inside this one that is `aspect` times as wide as it is tall."""
        return self.at_most(self.h * aspect, self.w / aspect)

    # Each of the next four cuts a strip off one side, and gives the strip and then the rest.

    def top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.y, self.w, h), Area(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.top(self.h - h - gap, gap)
        return strip, rest

    def left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.y, w, self.h), Area(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        step = (self.w + gap) / max(count, 1)
        return [Area(self.x + n * step, self.y, step - gap, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = math.inf) -> list["Area"]:
        step = min((self.h + gap) / max(count, 1), tallest + gap)
        return [Area(self.x, self.y + n * step, self.w, step - gap) for n in range(count)]

    def grid(self, count: int, across: int, gap: float = 0, tallest: float = math.inf) -> list["Area"]:
        rows = self.rows(math.ceil(count / across), gap, tallest)
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def packed(self, count: int, aspect: float, gap: float, widest: float = math.inf) -> list["Area"]:
        """As large as `count` things of one shape can be, in centred rows."""

        def width(rows: int) -> float:
            across = math.ceil(count / rows)
            return min((self.w + gap) / across - gap, ((self.h + gap) / rows - gap) * aspect, widest)

        if not count:
            return []
        rows = max(range(1, count + 1), key=width)
        w, across = width(rows), math.ceil(count / rows)
        cells: list[Area] = []
        for row in self.middle(self.w, rows * (w / aspect + gap) - gap).rows(rows, gap):
            here = min(across, count - len(cells))
            cells += row.middle(here * (w + gap) - gap, row.h).columns(here, gap)
        return cells
