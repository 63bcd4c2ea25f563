"""The buzzer: plays cues on a pin, without ever holding up the caller."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Literal

from hardware.cues import CUES, Beep
from hardware.faults import Fault
from hardware.pins import claiming, fault_of

_MOST_WAITING = 3
_STALE_SECONDS = 3.0
_BETWEEN_CUES_MS = 150
# A bell that lands on a sounding buzzer starts with a break, or nobody would hear it begin.
_FRESH_STRIKE = Beep(CUES["bell"][0].hertz, 25, 50)
# lgpio changes tone only at the end of a cycle, and takes up to 20 ms to start from none. So a
# silent passive buzzer keeps cycling: fast enough to answer the bell, slow enough to cost little.
_RESTING_HERTZ = 400


class Buzzer:
    """The bell cuts through any other cue. Other cues wait their turn, briefly."""

    def __init__(
        self, pin: int, kind: Literal["active", "passive"], active_low: bool, report: Callable[[Fault], None]
    ) -> None:
        self._pin = pin
        self._passive = kind == "passive"
        self._report = report
        with claiming("buzzer", pin):
            from gpiozero import OutputDevice, PWMOutputDevice

            if self._passive:
                self._device = PWMOutputDevice(pin, active_high=not active_low, frequency=_RESTING_HERTZ)
            else:
                self._device = OutputDevice(pin, active_high=not active_low)
        self._changed = threading.Condition()
        self._steps: deque[tuple[int, int]] = deque()  # the rest of this cue: hertz (0 is silence) and ms
        self._step_ends: float | None = None
        self._waiting: deque[tuple[str, float]] = deque(maxlen=_MOST_WAITING)
        self._sounding = False
        self._muted = False
        self._closed = False
        self._failure: Exception | None = None
        self._player = threading.Thread(target=self._keep_time, name="buzzer", daemon=True)
        self._player.start()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        with self._changed:
            self._muted = muted
            if muted:
                self._stop()
                self._changed.notify()

    def play(self, cue: str) -> None:
        """Start a cue. The bell reaches the pin before this returns; an unknown cue is silent."""
        with self._changed:
            if self._muted or self._closed or cue not in CUES:
                return
            if cue == "bell":
                lead_in = (_FRESH_STRIKE,) if self._sounding else ()
                self._stop()
                self._start(lead_in + CUES[cue])
            elif self._step_ends is None:
                self._start(CUES[cue])
            else:
                self._waiting.append((cue, time.monotonic()))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._stop()
            self._changed.notify()
        self._player.join(timeout=0.5)
        with contextlib.suppress(Exception):
            self._device.close()

    def _keep_time(self) -> None:
        reported = False
        while True:
            with self._changed:
                if self._closed:
                    return
                if reported or self._failure is None:
                    self._wait_or_step()
                    continue
                fault = fault_of("buzzer", self._pin, self._failure)
            # Outside the lock: the listener may want a lock that a caller of play() holds.
            reported = True
            with contextlib.suppress(Exception):
                self._report(fault)

    def _wait_or_step(self) -> None:
        if self._step_ends is None:
            self._changed.wait()
        elif (left := self._step_ends - time.monotonic()) > 0:
            self._changed.wait(left)
        elif self._steps:
            self._step()
        elif self._waiting:
            cue, asked = self._waiting.popleft()
            if time.monotonic() - asked < _STALE_SECONDS:
                self._start(CUES[cue])
        else:
            self._step_ends = None

    def _start(self, beeps: tuple[Beep, ...]) -> None:
        for beep in beeps:
            self._steps += ((beep.hertz, beep.ms), (0, beep.rest_ms))
        self._steps[-1] = (0, _BETWEEN_CUES_MS)
        self._step()

    def _step(self) -> None:
        hertz, ms = self._steps.popleft()
        self._sound(hertz)
        self._step_ends = time.monotonic() + ms / 1000

    def _stop(self) -> None:
        self._steps.clear()
        self._waiting.clear()
        self._step_ends = None
        if self._sounding:
            self._sound(0)

    def _sound(self, hertz: int) -> None:
        try:
            if not self._passive:
                self._device.value = bool(hertz)
            elif hertz:
                self._device.frequency = hertz
                self._device.value = 0.5
            else:
                self._device.value = 0
                self._device.frequency = _RESTING_HERTZ
            self._sounding = bool(hertz)
        except Exception as error:  # keep trying on later notes: the fault may pass
            self._failure = self._failure or error
