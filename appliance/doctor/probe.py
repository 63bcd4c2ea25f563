"""Timings that must be taken inside another process: `python -m appliance.doctor.probe KIND FILE ...`."""

import json
import runpy
import sys
import threading
import time
from pathlib import Path

from appliance.config import Settings, parse_size
from appliance.store import atomic

_RINGS = 20


def _time_frames(out: Path, size: str) -> None:
    from appliance.display.measure import frame_times

    _save(out, frame_times(parse_size(size) or (1280, 720)))


def _time_rings(out: Path, arguments: list[str]) -> None:
    """Be the real table, while a thread presses its mock bell."""
    threading.Thread(target=_press, args=[out], daemon=True).start()
    sys.argv[1:] = arguments
    runpy.run_module("appliance", run_name="__main__")


def _press(out: Path) -> None:
    while not out.with_suffix(".go").exists():
        time.sleep(0.05)
    from gpiozero import Device

    bell, buzzer = (Device.pin_factory.pin(pin) for pin in (Settings().bell_pin, Settings().buzzer_pin))
    delays = []
    for _ in range(_RINGS):
        # A mock pin notes how long each state lasted, so the edge is time zero.
        buzzer.clear_states()
        bell.drive_low()
        time.sleep(0.02)
        bell.drive_high()
        time.sleep(0.1)
        waited = 0.0
        for seconds, level in buzzer.states[1:]:
            waited += seconds
            if level:
                delays.append(waited * 1000)
                break
    _save(out, delays)


def _save(out: Path, times: list[float]) -> None:
    with atomic.replacing(out) as file:
        file.write(json.dumps(times).encode())


if __name__ == "__main__":
    if sys.argv[1] == "frames":
        _time_frames(Path(sys.argv[2]), sys.argv[3])
    else:
        _time_rings(Path(sys.argv[2]), sys.argv[3:])
