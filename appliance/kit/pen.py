"""The few SVG elements that every picture is made of.

pygame draws no text, use, pattern, clipPath, mask or filter, so there are none here. A figure is drawn in a
box of 100 by 100 and moved into place with `put`. Shapes have an ink outline unless they are `flat`.
"""

import math
from collections.abc import Callable, Iterable

from appliance.kit.palette import INK, WHITE

Point = tuple[float, float]


def picture(width: float, height: float, *parts: str, zoom: int = 4) -> bytes:
    """A whole SVG file, whose natural size is `zoom` pixels to the unit."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * zoom}" height="{height * zoom}">'
        f'<g stroke="{INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(parts)}</g></svg>"
    ).encode()


def square(figure: Callable[[], str], size: float = 100) -> Callable[[], bytes]:
    """A function that draws a figure as a picture of its own."""
    return lambda: picture(100, 100, put(figure(), 50, 50, size))


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def flat(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="none"{_faded(opacity)}/>'


def line(path: str, colour: str = INK, width: float = 3, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{_short(width)}"{_faded(opacity)}/>'


def rod(path: str, colour: str, width: float) -> str:
    """A thick line with an outline of its own."""
    return line(path, INK, width + 6) + line(path, colour, width)


def shaded(path: str, fill: str, *inside: str) -> str:
    """A shape with things painted inside it. The outline goes on last and hides their rough edges."""
    return flat(path, fill) + "".join(inside) + shape(path, "none")


def shine(path: str, width: float = 3.5) -> str:
    return line(path, WHITE, width, 0.6)


def put(figure: str, x: float, y: float, size: float = 100, turn: float = 0) -> str:
    """A figure with its centre at (x, y), `size` across, turned clockwise by `turn` degrees."""
    turned = f" rotate({_short(turn)})" if turn else ""
    move = f"translate({_short(x)} {_short(y)}){turned} scale({size / 100:.3g}) translate(-50 -50)"
    return f'<g transform="{move}">{figure}</g>'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of a circle or an ellipse, from its centre and radii."""
    arc = f"a{_short(across)} {_short(down or across)} 0 0 1"
    return f"M{_short(x - across)} {_short(y)}{arc} {_short(2 * across)} 0{arc} {_short(-2 * across)} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """The path of a rectangle with rounded corners."""
    r, w, h = _short(corner), _short(width - 2 * corner), _short(height - 2 * corner)
    start = f"M{_short(x + corner)} {_short(y)}"
    if not corner:
        return f"{start}h{w}v{h}h-{w}Z"
    arc = f"a{r} {r} 0 0 1 "
    return f"{start}h{w}{arc}{r} {r}v{h}{arc}-{r} {r}h-{w}{arc}-{r}-{r}v-{h}{arc}{r}-{r}Z"


def through(points: Iterable[Point]) -> str:
    """The path of straight lines that joins the points."""
    return "M" + " ".join(f"{_short(x)} {_short(y)}" for x, y in points)


def burst(x: float, y: float, inner: float, outer: float, points: int) -> str:
    """The path of a star, with one point straight up."""
    corners = ((outer if n % 2 == 0 else inner, math.pi * n / points) for n in range(2 * points))
    return (
        through((x + reach * math.sin(angle), y - reach * math.cos(angle)) for reach, angle in corners) + "Z"
    )


def _short(number: float) -> str:
    return f"{round(number, 1):g}"


def _faded(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity}"'
