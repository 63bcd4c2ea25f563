"""Telling systemd that we have started and are still well. Outside systemd, all of this does nothing."""

import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

# Several beats may go missing before systemd restarts us.
_BEATS_A_PERIOD = 5


def ready() -> None:
    _notify(b"READY=1")


class Heartbeat:
    """For a loop to beat as often as it likes; systemd hears only as many beats as it needs."""

    def __init__(self) -> None:
        self._interval = _interval()
        self._due = 0.0

    def beat(self) -> None:
        if self._interval and (now := time.monotonic()) >= self._due:
            self._due = now + self._interval
            _notify(b"WATCHDOG=1")


def watch(healthy: Callable[[], bool]) -> None:
    """Beat for as long as `healthy` says so. One that hangs or raises stops the beats too."""
    interval = _interval()

    def keep_beating() -> None:
        while True:
            if healthy():
                _notify(b"WATCHDOG=1")
            time.sleep(interval)

    if interval:
        threading.Thread(target=keep_beating, name="watchdog", daemon=True).start()


def _interval() -> float:
    """Seconds between beats, or 0 if nobody watches this process."""
    period = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    return int(period) / 1e6 / _BEATS_A_PERIOD if period.isdecimal() and ours else 0


def _notify(message: bytes) -> None:
    if path := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.settimeout(1)
            channel.sendto(message, "\0" + path[1:] if path.startswith("@") else path)
