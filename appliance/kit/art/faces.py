"""Faces, each about 36 units wide around the middle of its box."""

from typing import Literal

from appliance.kit.palette import INK, WHITE
from appliance.kit.pen import flat, line, oval, shape

Mood = Literal["happy", "wink", "cool", "laugh", "fierce", "shocked", "asleep"]

_TONGUE = "#FF7D8A"


def face(mood: Mood, lines: str = INK) -> str:
    """`lines` is the colour of brows and closed eyes, which ink would lose on a black pepper."""
    grin = shape("M41 55Q50 58 59 55C59 69 41 69 41 55Z", INK) + flat(oval(50, 62.5, 4.5, 2.6), _TONGUE)
    features = {
        "happy": _eye(42) + _eye(58) + grin,
        "wink": _eye(42)
        + line("M64 41L55 45L64 48", lines, 2.8)
        + shape("M49 59V63C49 70 58 70 58 63V57Z", _TONGUE)
        + line("M40 56Q50 63 61 55", lines, 2.8),
        "cool": shape("M30 39H70C70 55 53 55 52 43H48C47 55 30 55 30 39Z", INK)
        + line("M36 46L40 42M57 46L61 42", WHITE, 1.8)
        + shape("M41 58Q52 59 61 54C60 67 45 68 41 58Z", WHITE),
        "laugh": line("M36 45Q41 37 46 45M54 45Q59 37 64 45", lines, 3)
        + shape("M38 52H62C62 73 38 73 38 52Z", INK)
        + flat("M40 53H60L59 57H41Z", WHITE)
        + flat(oval(50, 64, 6, 3), _TONGUE),
        "fierce": shape("M34 39L49 45C48 55 32 54 34 39ZM66 39L51 45C52 55 68 54 66 39Z", WHITE)
        + flat(oval(43, 47, 2.6) + oval(57, 47, 2.6), INK)
        + line("M32 37L48 44M68 37L52 44", lines, 3.6)
        + shape("M37 56Q50 60 63 56C62 72 38 72 37 56Z", WHITE)
        + line("M44 58V66M50 59V67M56 58V66", INK, 1.4),
        "shocked": shape(oval(42, 44, 7, 8.5) + oval(58, 44, 7, 8.5), WHITE)
        + flat(oval(42, 45, 2.2) + oval(58, 45, 2.2), INK)
        + shape(oval(50, 63, 5, 6.5), INK)
        + flat(oval(50, 66, 3, 2.4), _TONGUE),
        "asleep": line("M35 45Q41 52 46 45M54 45Q59 52 65 45", lines, 3) + flat(oval(50, 60, 3.5, 4), lines),
    }
    return f'<g stroke-width="1.8">{features[mood]}</g>'


def _eye(x: float) -> str:
    return (
        shape(oval(x, 44, 6.5, 8), WHITE)
        + flat(oval(x + 0.6, 45, 3.6, 4.4), INK)
        + flat(oval(x + 2, 43, 1.3), WHITE)
    )
