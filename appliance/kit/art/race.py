"""The chart of a game's race. Each runner has a colour and a shape, and up is always ahead."""

from collections.abc import Sequence

from appliance.kit.palette import CREAM, HEATS, MUTED, TEAMS
from appliance.kit.pen import box, burst, line, oval, picture, put, shape

_COLOURS = (*TEAMS, HEATS["ghost"], CREAM)
_SHAPES = (
    oval(50, 50, 40),
    box(14, 14, 72, 72, 6),
    "M50 8L94 86H6Z",
    "M50 4L96 50L50 96L4 50Z",
    burst(50, 52, 22, 48, 5),
    "M36 8H64V36H92V64H64V92H36V64H8V36H36Z",
)
RUNNERS = range(len(_SHAPES))
_MARKS_A_LINE = 5


def marker(runner: int) -> str:
    return shape(_SHAPES[runner], _COLOURS[runner])


def chart(races: Sequence[tuple[int, Sequence[int]]], lowest_wins: bool, width: int, height: int) -> bytes:
    """Each runner's number with their scores, best first."""
    sign = -1 if lowest_wins else 1
    # A start that all share says nothing, and would squeeze the rest of the race.
    if len({race[0] for _, race in races}) == 1 and all(len(race) > 2 for _, race in races):
        races = [(runner, race[1:]) for runner, race in races]
    scores = [sign * score for _, race in races for score in race]
    low, span = min(scores), max(scores) - min(scores) or 1
    size = min(width, height) / 9

    def up(score: int) -> float:
        return round(height - size - (sign * score - low) / span * (height - 2 * size), 1)

    parts = [line(f"M{size} {up(0)}H{width - size}", MUTED, size / 12, 0.5)] if low < 0 < max(scores) else []
    for runner, race in reversed(races):
        step = (width - 2 * size) / max(len(race) - 1, 1)
        points = [(round(size + at * step, 1), up(score)) for at, score in enumerate(race)]
        parts.append(line("M" + "L".join(f"{x} {y}" for x, y in points), _COLOURS[runner], size / 4))
        marked = points[:0:-1][:: max(1, len(points) // _MARKS_A_LINE)]
        parts += [put(marker(runner), x, y, size * (0.8 if at else 1.4)) for at, (x, y) in enumerate(marked)]
    return picture(width, height, *parts, zoom=1)
