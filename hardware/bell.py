"""A bell, or the second button: a switch from a pin to ground."""

import contextlib
import logging
import math
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from hardware.faults import Cause, Fault, Part
from hardware.pins import claiming

# Contacts chatter as they close and as they open. A new ring needs the line released and still this long.
_QUIET_SECONDS = 0.035
_LOOK_SECONDS = 0.02

_log = logging.getLogger(__name__)


class _Fall(NamedTuple):
    # By the edges' own clock, and by ours.
    ticks: float
    at: float


class Bell:
    """Calls on_ring once for each press, with the time.monotonic() at which it began.

    A press counts as soon as it has lasted `glitch_seconds`: either the line is still down by then, or
    its two edges, however late they are delivered, lie that far apart. gpiozero's bounce_time is not
    used: set long enough for chatter it loses a slap, and mock pins ignore it.
    """

    def __init__(
        self,
        pin: int,
        on_ring: Callable[[float], None],
        report: Callable[[Fault], None],
        glitch_seconds: float = 0,
        part: Part = "bell",
    ) -> None:
        self._pin = pin
        self._part = part
        self._on_ring = on_ring
        self._report = report
        self._glitch_seconds = glitch_seconds
        self._reported = False
        self._closed = False
        self._lock = threading.Lock()
        self._armed = False
        self._last_edge = -math.inf
        # The fall that will be a ring if it lasts.
        self._fall: _Fall | None = None
        self._fell = threading.Event()
        with claiming(part, pin), contextlib.ExitStack() as undo:
            from gpiozero import InputDevice

            self._switch = undo.enter_context(InputDevice(pin, pull_up=True))
            self._down = self.held
            self._switch.pin.bounce = None
            self._switch.pin.edges = "both"
            self._switch.pin.when_changed = self._edge
            undo.pop_all()
        # The pin's reference to us is weak; this thread's is what keeps the bell alive until close().
        self._watcher = threading.Thread(target=self._watch, name="bell", daemon=True)
        self._watcher.start()

    @property
    def held(self) -> bool:
        """Whether the switch is closed at this moment."""
        return bool(self._switch.is_active)

    def close(self) -> None:
        self._closed = True
        self._fell.set()
        self._watcher.join()
        with contextlib.suppress(Exception):
            self._switch.pin.when_changed = None
        with contextlib.suppress(Exception):
            self._switch.close()

    def _edge(self, ticks: float, level: int) -> None:
        now = time.monotonic()
        with self._lock:
            # Judge by the edges' own times: chatter that waited behind a slow on_ring is still chatter.
            if not self._down and not 0 <= ticks - self._last_edge < _QUIET_SECONDS:
                self._armed = True
            self._last_edge, self._down = ticks, not level
            if not level and self._armed:
                self._fall = _Fall(ticks, now)
            fall = self._fall
            if level and fall and ticks - fall.ticks < self._glitch_seconds:
                self._fall = fall = None
        if fall and (level or not self._glitch_seconds):
            self._ring(fall)
        if not level:
            self._fell.set()

    def _ring(self, fall: _Fall) -> None:
        with self._lock:
            # The pin's thread and the watcher may both have found it long enough.
            if self._fall is not fall or self._closed:
                return
            self._fall, self._armed = None, False
        try:
            self._on_ring(fall.at)
        except Exception:  # one exception would end lgpio's only callback thread for good
            _log.exception("A ring was lost")
            if not self._reported:
                self._reported = True
                with contextlib.suppress(Exception):
                    self._report(Fault(self._part, self._pin, Cause.RING_LOST))

    def _watch(self) -> None:
        """Look at the line while it is down: to count a press before it ends, and to notice a release
        whose edge was lost, which would leave the bell deaf."""
        while not self._closed:
            fell = self._fell.wait(_LOOK_SECONDS if self._down else None)
            self._fell.clear()
            if fall := self._fall:
                if (left := fall.at + self._glitch_seconds - time.monotonic()) > 0:
                    time.sleep(left)
                if self._still_held():
                    self._ring(fall)
            if not fell and not self._still_held():
                self._down = False

    def _still_held(self) -> bool:
        try:
            return self.held
        except Exception:  # a line that cannot be read may still send edges
            return False
