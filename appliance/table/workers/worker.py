"""A thread that does one job whenever it is woken or its own nap ends."""

import logging
import threading
import time
from collections.abc import Callable

_AFTER_A_FAULT_S = 1.0

_log = logging.getLogger(__name__)


class Worker:
    def __init__(self, name: str, tick: Callable[[], float]) -> None:
        """`tick` returns how many seconds it may sleep."""
        self._tick = tick
        self._wake = threading.Event()
        self._stopping = False
        self._expected_by = time.monotonic()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def is_late(self, by_s: float) -> bool:
        return time.monotonic() - self._expected_by > by_s

    def stop(self, wait_s: float = 0.3) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join(wait_s)

    def _run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                nap = self._tick()
                self._expected_by = time.monotonic() + nap
            except Exception:
                # The evening goes on; a worker that keeps failing counts as late, for the watchdog.
                _log.exception("%s failed", self._thread.name)
                nap = _AFTER_A_FAULT_S
            if not self._stopping:
                self._wake.wait(nap)
