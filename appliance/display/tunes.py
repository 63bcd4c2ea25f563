"""The display's sounds, synthesised. Each has the rhythm of the buzzer's cue, so the two agree."""

import math
from array import array
from typing import NamedTuple

RATE = 22_050

# The overtones of an instrument: multiples of the pitch, and how loud each is.
_Voice = tuple[tuple[float, float], ...]
_BRASS_BELL: _Voice = ((1, 0.5), (1.004, 0.2), (2.71, 0.22), (5.15, 0.08))
_MARIMBA: _Voice = ((1, 0.8), (4, 0.2))
_HORN: _Voice = ((1, 0.5), (2, 0.3), (3, 0.2))
_WOOD: _Voice = ((1, 0.6), (2.4, 0.4))
_TIN: _Voice = ((1, 0.4), (1.47, 0.3), (3.3, 0.3))


class _Strike(NamedTuple):
    at: float
    # Semitones above middle C.
    pitch: int
    seconds: float


class _Tune(NamedTuple):
    voice: _Voice
    loudness: float
    strikes: tuple[_Strike, ...]


def _tune(voice: _Voice, loudness: float, *strikes: tuple[float, int, float]) -> _Tune:
    return _Tune(voice, loudness, tuple(_Strike(*strike) for strike in strikes))


TUNES = {
    "bell": _tune(_BRASS_BELL, 1, (0, 31, 1.4)),
    "score": _tune(_MARIMBA, 0.5, (0, 19, 0.15), (0.06, 24, 0.35)),
    "hurry": _tune(_WOOD, 0.6, *((n * 0.3, 12 if n % 2 else 16, 0.09) for n in range(4))),
    "time_up": _tune(_HORN, 0.6, (0, 2, 0.6), (0.47, -1, 0.6), (0.94, -5, 1.1)),
    "take": _tune(_HORN, 0.5, (0, 4, 0.2), (0.16, -3, 0.5)),
    "fork": _tune(_TIN, 0.4, *((n * 0.07, pitch, 0.12) for n, pitch in enumerate((9, 12, 14, 16, 19, 21)))),
    "victory": _tune(
        _HORN,
        0.45,
        (0, 7, 0.2),
        (0.14, 12, 0.2),
        (0.28, 16, 0.2),
        (0.42, 19, 0.5),
        (0.77, 16, 0.2),
        (0.91, 24, 1.2),
    ),
    "question": _tune(_WOOD, 0.6, (0, 0, 0.12), (0.14, 7, 0.12), (0.59, 0, 0.12), (0.73, 9, 0.12)),
    "card": _tune(_WOOD, 0.3, (0, -5, 0.07)),
    "trash": _tune(_TIN, 0.4, (0, -7, 0.2), (0.11, -12, 0.2), (0.19, -15, 0.4)),
    "hello": _tune(_MARIMBA, 0.35, (0, 7, 0.2), (0.12, 12, 0.2), (0.24, 16, 0.3)),
    "go": _tune(_HORN, 0.4, (0, 7, 0.15), (0.18, 7, 0.15), (0.36, 14, 0.5)),
    "hops": _tune(
        _MARIMBA, 0.35, *((0.3 + n * 0.16, pitch, 0.15) for n, pitch in enumerate((0, 2, 4, 5, 7)))
    ),
}


def samples(cue: str) -> bytes:
    """Signed 16-bit mono at `RATE`."""
    voice, loudness, strikes = TUNES[cue]
    mix = [0.0] * (round(max(strike.at + strike.seconds for strike in strikes) * RATE) + 2)
    for at, pitch, seconds in strikes:
        start, length = round(at * RATE), round(seconds * RATE)
        step = 261.63 * 2 ** (pitch / 12) * math.tau / RATE
        for n in range(length):
            # A few milliseconds of attack, or it clicks.
            swell = min(n / 60, 1) * (1 - n / length) ** 3
            mix[start + n] += swell * sum(share * math.sin(n * step * overtone) for overtone, share in voice)
    scale = 32_000 * loudness / max(map(abs, mix))
    return array("h", (round(sample * scale) for sample in mix)).tobytes()
