"""What the bell's lamp shows."""

from appliance.table.moment import Moment
from hardware.lamp import Light

_HURRY_MS = 10_000


def light_at(moment: Moment, now: float) -> Light:
    state, lesson = moment.state, moment.public.lesson
    if state.awaits_ring:
        return "pulsing"
    if lesson:
        return "lit" if lesson.practice else "dark"
    match = state.playing
    if match is None or state.paused:
        return "dark"
    left = moment.remaining_ms(now)
    if moment.racing and left is not None and left <= _HURRY_MS:
        return "pulsing"
    return "lit" if moment.public.bell_is_live else "dark"
