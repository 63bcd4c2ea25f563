"""The bells, the buzzer, the lamp and the second button, plugged into the table."""

import logging
import math
import queue
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from appliance.config import Settings
from appliance.kit.messages import Message
from appliance.table.moment import Moment
from appliance.table.table import Table
from appliance.wiring.lamp_light import light_at
from appliance.wiring.pin_faults import worded
from hardware.bell import Bell
from hardware.buzzer import Buzzer
from hardware.faults import Cause, Fault, PinTrouble
from hardware.lamp import Lamp, Light

_Device = TypeVar("_Device")
# When, whose bell, and what is set once the table has heard it.
_Press = tuple[float, int | None, threading.Event]
_log = logging.getLogger(__name__)


class Pins:
    def __init__(
        self,
        table: Table,
        settings: Settings,
        show_ring: Callable[[], None],
        press_enter: Callable[[], None],
        report: Callable[[Message], None],
    ) -> None:
        self._table = table
        self._show_ring = show_ring
        self._press_enter = press_enter
        self._report = report
        self._test_ends = -math.inf
        self.rings = self.pin_rings = self._go_presses = 0
        self._team_rings = [0] * len(settings.team_bell_pins)
        self._glitch_seconds = settings.glitch_filter_ms / 1000
        self._heard = max((note.number for note in table.moment.state.notes), default=0)
        self._presses: queue.SimpleQueue[_Press | None] = queue.SimpleQueue()
        kind = settings.buzzer
        self.buzzer = None
        if kind != "none":
            self.buzzer = self._plug_in(
                lambda: Buzzer(settings.buzzer_pin, kind, settings.buzzer_active_low, self._fault)
            )
        self.mute(settings.mute)
        self.bell = self._bell(settings.bell_pin, None)
        self._team_bells = [self._bell(pin, team) for team, pin in enumerate(settings.team_bell_pins)]
        self._lamp = self._go = None
        if (lamp := settings.lamp_pin) is not None:
            self._lamp = self._plug_in(lambda: Lamp(lamp, self._light, self._fault))
        if (go := settings.go_pin) is not None:
            self._go = self._plug_in(
                lambda: Bell(go, self._on_go, self._fault, self._glitch_seconds, "button")
            )
        self._ringer = threading.Thread(target=self._pass_rings_on, name="rings", daemon=True)
        self._ringer.start()
        table.watch(self._play_cues)

    def press(self, wait_s: float | None = None, team: int | None = None) -> None:
        """The space bar, the touch screen or the terminal. Waits at most so long for the ring's effect."""
        at, done = self._table.clock(), threading.Event()
        self._answer()
        self._presses.put((at, team, done))
        done.wait(wait_s)

    def test_for(self, seconds: float) -> None:
        """For the doctor: the lamp pulses, and presses on the pins are counted but go no further."""
        self._test_ends = self._table.clock() + seconds

    def health(self) -> dict[str, object]:
        """The count of a team's bell or of the second button is None if its pin is not held."""
        return {
            "bell": self.bell is not None,
            "buzzer": self.buzzer is not None,
            "lamp": self._lamp is not None,
            "go_presses": self._go_presses if self._go else None,
            "rings": self.rings,
            "pin_rings": self.pin_rings,
            "team_rings": [
                rings if bell else None
                for bell, rings in zip(self._team_bells, self._team_rings, strict=True)
            ],
        }

    def mute(self, muted: bool) -> None:
        if self.buzzer:
            self.buzzer.muted = muted

    def stop(self) -> None:
        for device in (self.bell, *self._team_bells, self._go, self._lamp, self.buzzer):
            if device:
                device.close()
        self._presses.put(None)
        self._ringer.join(0.3)

    def _bell(self, pin: int, team: int | None) -> Bell | None:
        return self._plug_in(
            lambda: Bell(pin, lambda at: self._on_press(at, team), self._fault, self._glitch_seconds)
        )

    def _on_press(self, at: float, team: int | None) -> None:
        # The pin's thread must be free for the next press, so the lock and the disk are left to another.
        self._answer()
        if team is None:
            self.pin_rings += 1
        else:
            self._team_rings[team] += 1
        if not self._testing():
            self._presses.put((at + self._table.clock() - time.monotonic(), team, threading.Event()))

    def _on_go(self, at: float) -> None:
        if not self._testing():
            self._press_enter()
        self._go_presses += 1

    def _testing(self) -> bool:
        return self._table.clock() < self._test_ends

    def _light(self) -> Light:
        return "pulsing" if self._testing() else light_at(self._table.moment, self._table.clock())

    def _answer(self) -> None:
        if self.buzzer:
            self.buzzer.play("bell")
        self.rings += 1
        self._show_ring()

    def _pass_rings_on(self) -> None:
        for at, team, done in iter(self._presses.get, None):
            try:
                self._table.ring(at, team)
            except Exception:
                _log.exception("A ring was lost")
            done.set()

    def _play_cues(self, moment: Moment) -> None:
        for note in moment.state.notes:
            if note.number > self._heard:
                self._heard = note.number
                if self.buzzer and note.cue:
                    self.buzzer.play(note.cue)

    def _plug_in(self, device: Callable[[], _Device]) -> _Device | None:
        try:
            return device()
        except PinTrouble as trouble:
            if trouble.fault.cause is not Cause.NOT_A_PI:
                self._fault(trouble.fault)
            return None

    def _fault(self, fault: Fault) -> None:
        self._report(worded(fault))
