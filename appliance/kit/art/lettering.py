"""Sign-painter's letters: one round stroke each, 20 units tall. Only those that the pictures need."""

from appliance.kit.palette import INK
from appliance.kit.pen import line

_GAP = 7
_LETTERS = {
    "0": (12, "M6 0C-2 0-2 20 6 20S14 0 6 0Z"),
    "1": (7, "M0 4.5L6.5 0V20"),
    "2": (12.5, "M.3 4.5C2-2 12-1.5 12 5.5C12 11 3 14 .5 20H12.5"),
    "3": (12, "M.5 2.3C4-1.8 11.5-.2 11.2 5C11 8 8 9.5 5.5 9.5C14 9 14 20 6 20Q2.5 20 0 17.5"),
    "4": (14, "M3.5 0L0 13.5H14M10.5 5V20"),
    "5": (12, "M11 0H2L1 9C14 4 16 20 6 20Q2.5 20 0 17.5"),
    "B": (12.5, "M0 9.5H6C13 9.5 13 0 6 0H0V20H6.5C14.5 20 14.5 9.5 6 9.5"),
    "D": (14, "M0 0V20H4C17.5 20 17.5 0 4 0Z"),
    "G": (14, "M12.5 2C6-3 0 2 0 10C0 23 14 22 14 14V11.5H8.5"),
    "O": (15, "M7.5 0C-2.5 0-2.5 20 7.5 20S17.5 0 7.5 0Z"),
    "P": (12, "M0 20V0H5.5C14 0 14 12 5.5 12H0"),
    "S": (12, "M11 2C6-2.5-1 1 .7 6C2 10.5 11 9 11.8 14.5C12.3 21 4 21.5 0 17.5"),
    "T": (12, "M0 0H12M6 0V20"),
    "Z": (13, "M0 0H13L0 20H13"),
    "e": (12, "M.5 13.2H12C12 3.5-.2 3.5-.2 13C-.2 20 7 21.5 11 18.8"),
    "i": (0, "M0 7V20M0-.4V-.3"),
    "l": (2.5, "M0-1V16.5Q0 20 3 20"),
    "n": (11, "M0 6.5V20M0 12.5C1 4.5 11 4.5 11 12V20"),
    "r": (7.5, "M0 6.5V20M0 13Q1.5 6 8 6.7"),
    "!": (0, "M0 0V11.5M0 19.9V20"),
    " ": (1, ""),
}


def lettered(text: str, x: float, y: float, height: float, colour: str, edge: float = 0) -> str:
    """`text` centred on (x, y), with an ink edge `edge` units thick in the letters' own scale."""
    placed, left = [], 0.0
    for letter in text:
        width, path = _LETTERS[letter]
        if path:
            placed.append((left, path))
        left += width + _GAP
    # All the edges go first, so that none cuts into the letter beside it.
    coats = [(INK, 5 + 2 * edge), (colour, 5.0)] if edge else [(colour, 5.0)]
    strokes = "".join(
        f'<g transform="translate({at:g})">{line(path, paint, width)}</g>' if at else line(path, paint, width)
        for paint, width in coats
        for at, path in placed
    )
    move = f"translate({x:.1f} {y:.1f}) scale({height / 25:.3g}) translate({(_GAP - left) / 2:g} -10)"
    return f'<g transform="{move}">{strokes}</g>'
