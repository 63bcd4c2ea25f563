"""The bell and the buzzer, plugged into the table."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from appliance.config import Settings
from appliance.kit.rules import Note
from appliance.table.moment import Moment
from appliance.table.table import Table
from hardware.bell import Bell
from hardware.buzzer import Buzzer
from hardware.pins import NoPins, PinTrouble

_CUES = {
    "score": "score",
    "hurry": "hurry",
    "time_up": "time_up",
    "take": "take",
    "fork": "fork",
    "defend": "fork",
    "over": "victory",
    "question": "question",
    "referee": "bell",
}

_Device = TypeVar("_Device")
_log = logging.getLogger(__name__)


class Sound:
    def __init__(
        self, table: Table, settings: Settings, show_ring: Callable[[], None], report: Callable[[str], None]
    ) -> None:
        self._table = table
        self._show_ring = show_ring
        self._report = report
        self.rings = self.pin_rings = 0
        self._heard = max((note.number for note in table.moment.state.notes), default=0)
        self._presses: queue.SimpleQueue[float | None] = queue.SimpleQueue()
        kind = settings.buzzer
        self.buzzer = None
        if kind != "none":
            self.buzzer = self._plug_in(
                lambda: Buzzer(settings.buzzer_pin, kind, settings.buzzer_active_low, report)
            )
        self.mute(settings.mute)
        self.bell = self._plug_in(lambda: Bell(settings.bell_pin, self._on_edge, report))
        self._ringer = threading.Thread(target=self._pass_rings_on, name="rings", daemon=True)
        self._ringer.start()
        table.watch(self._play_cues)

    def press(self) -> None:
        """The space bar, the touch screen or the terminal."""
        at = self._table.clock()
        self._answer()
        self._table.ring(at)

    def mute(self, muted: bool) -> None:
        if self.buzzer:
            self.buzzer.muted = muted

    def stop(self) -> None:
        for device in (self.bell, self.buzzer):
            if device:
                device.close()
        self._presses.put(None)
        self._ringer.join(0.3)

    def _on_edge(self, at: float) -> None:
        # The pin's thread must be free for the next press, so the lock and the disk are left to another.
        self._answer()
        self.pin_rings += 1
        self._presses.put(at + self._table.clock() - time.monotonic())

    def _answer(self) -> None:
        if self.buzzer:
            self.buzzer.play("bell")
        self.rings += 1
        self._show_ring()

    def _pass_rings_on(self) -> None:
        for at in iter(self._presses.get, None):
            try:
                self._table.ring(at)
            except Exception:
                _log.exception("A ring was lost")

    def _play_cues(self, moment: Moment) -> None:
        for note in moment.state.notes:
            if note.number > self._heard:
                self._heard = note.number
                if self.buzzer and (cue := _cue(note)):
                    self.buzzer.play(cue)

    def _plug_in(self, device: Callable[[], _Device]) -> _Device | None:
        try:
            return device()
        except NoPins:
            return None
        except PinTrouble as trouble:
            self._report(str(trouble))
            return None


def _cue(note: Note) -> str | None:
    # A ring with no player came from the bell itself, which has sounded already.
    return "bell" if note.kind == "ring" and note.player else _CUES.get(note.kind)
