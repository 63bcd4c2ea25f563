"""The bell: a switch from a pin to ground."""

import contextlib
import logging
import math
import threading
import time
from collections.abc import Callable

from hardware.pins import claiming

# Contacts chatter as they close and as they open. A new ring needs the line released and still this long.
_QUIET_SECONDS = 0.035
_LOOK_SECONDS = 0.02

_log = logging.getLogger(__name__)


class Bell:
    """Calls on_ring(time.monotonic()) on the first edge of each press, in the pin library's thread.

    gpiozero's bounce_time is no use here: lgpio waits for the level to hold, and so loses a slap.
    """

    def __init__(self, pin: int, on_ring: Callable[[float], None], report: Callable[[str], None]) -> None:
        self._on_ring = on_ring
        self._report = report
        self._reported = False
        self._closed = False
        self._armed = False
        self._last_edge = -math.inf
        self._pressed = threading.Event()
        with claiming("bell", pin), contextlib.ExitStack() as undo:
            from gpiozero import InputDevice

            self._switch = undo.enter_context(InputDevice(pin, pull_up=True))
            self._down = self.held
            self._switch.pin.bounce = None
            self._switch.pin.edges = "both"
            self._switch.pin.when_changed = self._edge
            undo.pop_all()
        # The pin's reference to us is weak; this thread's is what keeps the bell alive until close().
        self._watcher = threading.Thread(target=self._watch_for_release, name="bell", daemon=True)
        self._watcher.start()

    @property
    def held(self) -> bool:
        """Whether the switch is closed at this moment."""
        return bool(self._switch.is_active)

    def close(self) -> None:
        self._closed = True
        self._pressed.set()
        self._watcher.join()
        with contextlib.suppress(Exception):
            self._switch.pin.when_changed = None
        with contextlib.suppress(Exception):
            self._switch.close()

    def _edge(self, ticks: float, level: int) -> None:
        now = time.monotonic()
        # Judge by the edges' own times: chatter that waited behind a slow on_ring is still chatter.
        if not self._down and not 0 <= ticks - self._last_edge < _QUIET_SECONDS:
            self._armed = True
        self._last_edge = ticks
        self._down = not level
        if level or self._closed:
            return
        if self._armed:
            self._armed = False
            self._ring(now)
        self._pressed.set()

    def _ring(self, now: float) -> None:
        try:
            self._on_ring(now)
        except Exception:  # one exception would end lgpio's only callback thread for good
            _log.exception("A ring was lost")
            if not self._reported:
                self._reported = True
                with contextlib.suppress(Exception):
                    self._report("The bell rang, but the table could not take the ring.")

    def _watch_for_release(self) -> None:
        """Look at the line while it is down, so that a lost release edge cannot leave the bell deaf."""
        while not self._closed:
            if self._down:
                time.sleep(_LOOK_SECONDS)
                if not self._still_held():
                    self._down = False
            else:
                self._pressed.wait()
                self._pressed.clear()

    def _still_held(self) -> bool:
        try:
            return self.held
        except Exception:  # a line that cannot be read may still send edges
            return False
