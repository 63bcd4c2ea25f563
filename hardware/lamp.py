"""The lamp inside the bell, switched by a pin."""

import contextlib
import itertools
import logging
import threading
from collections.abc import Callable
from typing import Literal

from hardware.faults import Fault
from hardware.pins import claiming, fault_of

Light = Literal["dark", "lit", "pulsing"]

# The pin changes at most once a beat, so nothing can make it flash three times a second.
_BEAT_SECONDS = 0.2
_PULSE = (True, True, True, False, False)

_log = logging.getLogger(__name__)


class Lamp:
    """Asks `wanted` at each beat what to show."""

    def __init__(self, pin: int, wanted: Callable[[], Light], report: Callable[[Fault], None]) -> None:
        self._pin, self._wanted, self._report = pin, wanted, report
        with claiming("lamp", pin):
            from gpiozero import OutputDevice

            self._device = OutputDevice(pin)
        self._closed = threading.Event()
        self._beater = threading.Thread(target=self._beat, name="lamp", daemon=True)
        self._beater.start()

    def close(self) -> None:
        self._closed.set()
        self._beater.join(timeout=0.5)
        with contextlib.suppress(Exception), self._device:
            self._device.off()

    def _beat(self) -> None:
        reported = False
        for high in itertools.cycle(_PULSE):
            if self._closed.wait(_BEAT_SECONDS):
                return
            try:
                light = self._wanted()
                self._device.value = high if light == "pulsing" else light == "lit"
            except Exception as error:  # keep trying: the fault may pass
                if not reported:
                    reported = True
                    _log.exception("The lamp failed")
                    self._report(fault_of("lamp", self._pin, error))
