"""The seconds before each ring, kept in memory for as long as the table may want to hear them again."""

import math
from collections.abc import Collection
from typing import Literal

from appliance.display.sound.capture import Capture, NoMicrophone
from appliance.display.sound.no_swap import stay_in_memory
from appliance.display.sound.tunes import RATE

Status = Literal["on", "off", "missing"]

CLIP_SECONDS = 5
# The table names a ring this soon after its bell, if it counts at all.
_RING_SECONDS = 2
# A second hand on the bell is the same ring.
_SAME_RING_SECONDS = 0.7
_LEAST_SECONDS = 0.2
# At 220 KB each. The oldest makes way.
MOST_CLIPS = 12
_RETRY_SECONDS = 3
_STALL_SECONDS = 3


class Microphone:
    """The device is open only while listening, but for a moment to see that it is there."""

    def __init__(self) -> None:
        self.status: Status = "off"
        self.clips: dict[str, bytes] = {}
        self._wanted: Collection[str] = ()
        self._listening = False
        self._capture: Capture | None = None
        self._recent = bytearray()
        self._tried = self._heard = self._bell_at = -math.inf
        self._bytes_since_bell = 0

    @property
    def recording(self) -> bool:
        return self._capture is not None

    def follow(self, switched_on: bool, listening: bool, wanted: Collection[str], now: float) -> None:
        """Do as the table's view says."""
        # The ring that ends a turn comes in the view that stops the listening, so clips are cut first.
        self._read(now)
        clip = self._cut(now) if any(id not in self._wanted for id in wanted) else b""
        if len(clip) >= _bytes(_LEAST_SECONDS):
            self.clips |= {id: clip for id in wanted if id not in self._wanted}
        kept = [id for id in self.clips if switched_on and id in wanted][-MOST_CLIPS:]
        self.clips, self._wanted = {id: self.clips[id] for id in kept}, wanted
        self._listening = switched_on and listening
        if not self._listening:
            self.release()
        was_on = self.status != "off"
        if switched_on != was_on:
            stay_in_memory(switched_on)
        if not switched_on:
            self.status = "off"
        elif not was_on:
            self._open(now)
        self.tend(now)

    def tend(self, now: float) -> None:
        """Call this many times a second."""
        if self.status == "missing":
            if now - self._tried >= _RETRY_SECONDS:
                self._open(now)
        elif self._listening and not self._capture:
            self._open(now)
        self._read(now)

    def hear_bell(self, now: float) -> None:
        self._read(now)
        if now - self._bell_at > _SAME_RING_SECONDS:
            self._bell_at, self._bytes_since_bell = now, 0

    def stop_listening(self) -> None:
        self._listening = False
        self.release()

    def release(self) -> None:
        """Let go of the device, and of all but the clips. If still listening, `tend` takes it again."""
        if self._capture:
            self._capture.close()
        self._capture, self._recent, self._bell_at = None, bytearray(), -math.inf

    def _open(self, now: float) -> None:
        self._tried = self._heard = now
        try:
            self._capture, self.status = Capture(), "on"
        except NoMicrophone:
            self.status = "missing"
            return
        if self._listening:
            self._capture.start()
        else:
            self.release()

    def _read(self, now: float) -> None:
        if not self._capture:
            return
        try:
            if sound := self._capture.read():
                self._heard = now
            elif now - self._heard > _STALL_SECONDS:
                raise NoMicrophone("it sends nothing")
        except NoMicrophone:
            self.release()
            self.status, self._tried = "missing", now
            return
        self._recent += sound
        self._bytes_since_bell += len(sound)
        del self._recent[: -_bytes(CLIP_SECONDS + _RING_SECONDS)]

    def _cut(self, now: float) -> bytes:
        """What came before the bell, or before now for a ring from a phone."""
        after_bell = self._bytes_since_bell if now - self._bell_at <= _RING_SECONDS else 0
        end, self._bell_at = max(0, len(self._recent) - after_bell), -math.inf
        return bytes(self._recent[max(0, end - _bytes(CLIP_SECONDS)) : end])


def _bytes(seconds: float) -> int:
    return 2 * round(seconds * RATE)
