"""What the buzzer plays. A passive buzzer plays the tune; an active one has one pitch and keeps the rhythm.

So no two cues share a rhythm. The tunes sit between 1.5 and 4.2 kHz, where small piezos are loudest.
The display's speaker plays the same notes, lower.
"""

from typing import NamedTuple


class Beep(NamedTuple):
    hertz: int
    ms: int
    rest_ms: int = 0


_G6, _A6, _B6, _C7, _D7, _E7, _G7, _A7, _C8 = 1568, 1760, 1976, 2093, 2349, 2637, 3136, 3520, 4186

CUES: dict[str, tuple[Beep, ...]] = {
    # One firm note.
    "bell": (Beep(_G7, 400),),
    # One bright pip.
    "score": (Beep(_C8, 70),),
    # Four slow ticks of a clock.
    "hurry": (Beep(_E7, 35, 265), Beep(_C7, 35, 265), Beep(_E7, 35, 265), Beep(_C7, 35)),
    # Three long notes, sinking.
    "time_up": (Beep(_D7, 380, 90), Beep(_B6, 380, 90), Beep(_G6, 700)),
    # "Uh-oh": short then long, falling.
    "take": (Beep(_E7, 90, 70), Beep(_A6, 240)),
    # A quick rattle, climbing.
    "fork": tuple(Beep(hertz, 35, 35) for hertz in (_A6, _C7, _D7, _E7, _G7, _A7)),
    # A fanfare: three short, long, short, very long.
    "victory": (
        Beep(_G6, 90, 50),
        Beep(_C7, 90, 50),
        Beep(_E7, 90, 50),
        Beep(_G7, 280, 70),
        Beep(_E7, 90, 50),
        Beep(_C8, 600),
    ),
    # Knock knock, knock knock, each pair rising like a question.
    "question": (Beep(_C7, 70, 70), Beep(_G7, 70, 380), Beep(_C7, 70, 70), Beep(_A7, 70)),
}
