"""The display's sounds, synthesised. The buzzer's cues give their notes, so the two agree."""

import math
from array import array
from functools import cache
from typing import NamedTuple

from hardware.cues import CUES, Beep

RATE = 22_050

# The overtones of an instrument: multiples of the pitch, and how loud each is.
_Voice = tuple[tuple[float, float], ...]
_BRASS_BELL: _Voice = ((1, 0.5), (1.004, 0.2), (2.71, 0.22), (5.15, 0.08))
_MARIMBA: _Voice = ((1, 0.8), (4, 0.2))
_HORN: _Voice = ((1, 0.5), (2, 0.3), (3, 0.2))
_WOOD: _Voice = ((1, 0.6), (2.4, 0.4))
_TIN: _Voice = ((1, 0.4), (1.47, 0.3), (3.3, 0.3))


class _Tune(NamedTuple):
    voice: _Voice
    loudness: float
    beeps: tuple[Beep, ...]
    octaves_down: int = 0
    # How long a note rings on after a buzzer's would have stopped.
    ring_ms: int = 100


def _run(ms: int, *hertz: int) -> tuple[Beep, ...]:
    return tuple(Beep(note, ms) for note in hertz)


TUNES = {
    "bell": _Tune(_BRASS_BELL, 1, CUES["bell"], 1, 1000),
    "score": _Tune(_MARIMBA, 0.5, CUES["score"], 2, 300),
    "hurry": _Tune(_WOOD, 0.6, CUES["hurry"], 2, 55),
    "time_up": _Tune(_HORN, 0.6, CUES["time_up"], 3, 300),
    "take": _Tune(_HORN, 0.5, CUES["take"], 3, 200),
    "fork": _Tune(_TIN, 0.4, CUES["fork"], 2, 85),
    "victory": _Tune(_HORN, 0.45, CUES["victory"], 2, 200),
    "question": _Tune(_WOOD, 0.6, CUES["question"], 3, 50),
    # These are too slight for the buzzer.
    "card": _Tune(_WOOD, 0.3, _run(70, 196), ring_ms=0),
    "trash": _Tune(_TIN, 0.4, _run(100, 175, 131, 110), ring_ms=200),
    "hello": _Tune(_MARIMBA, 0.35, _run(120, 392, 523, 659), ring_ms=150),
    "go": _Tune(_HORN, 0.4, (Beep(392, 50, 130), Beep(392, 50, 130), Beep(587, 400))),
    "hops": _Tune(_MARIMBA, 0.35, (Beep(0, 0, 300), *_run(160, 262, 294, 330, 349, 392)), ring_ms=0),
}


@cache
def samples(cue: str) -> bytes:
    """Signed 16-bit mono at `RATE`."""
    voice, loudness, beeps, octaves_down, ring_ms = TUNES[cue]
    mix = [0.0] * _count(sum(beep.ms + beep.rest_ms for beep in beeps) + ring_ms)
    start = 0
    for hertz, ms, rest_ms in beeps:
        length, step = _count(ms + ring_ms), hertz / 2**octaves_down * math.tau / RATE
        for n in range(length):
            # A few milliseconds of attack, or it clicks.
            swell = min(n / 60, 1) * (1 - n / length) ** 3
            mix[start + n] += swell * sum(share * math.sin(n * step * overtone) for overtone, share in voice)
        start += _count(ms + rest_ms)
    scale = 32_000 * loudness / max(map(abs, mix))
    return array("h", (round(sample * scale) for sample in mix)).tobytes()


def _count(ms: int) -> int:
    return ms * RATE // 1000
