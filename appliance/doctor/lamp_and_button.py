"""The bell's lamp and the second button, for a box whose settings name them."""

import contextlib
import threading
import time
from collections.abc import Iterator

from appliance.config import Settings
from appliance.doctor.findings import Finding, Verdict, ask, invite
from appliance.doctor.machine import Machine
from appliance.doctor.pin_findings import (
    named,
    not_held_finding,
    open_switch,
    press_finding,
    stuck_finding,
    trouble_finding,
    wait_for_press,
)
from appliance.doctor.table import TableClient
from hardware.faults import Fault, PinTrouble
from hardware.lamp import Lamp

_BUTTON, _PRESS = "Button", "Press the second button"
_WATCH_SECONDS = 1.2


def check(machine: Machine, settings: Settings, table: TableClient) -> Iterator[Finding]:
    if settings.lamp_pin is not None:
        yield from _check_lamp(machine, settings.lamp_pin, table)
    if settings.go_pin is not None:
        yield from _check_button(machine, settings, settings.go_pin, table)


def _check_lamp(machine: Machine, pin: int, table: TableClient) -> Iterator[Finding]:
    health = table.health()
    if health and health.lamp:
        yield _watched(pin)
        return
    faults: list[Fault] = []
    try:
        lamp = Lamp(pin, lambda: "pulsing", faults.append)
    except PinTrouble as trouble:
        yield trouble_finding(machine, "Lamp", trouble.fault)
        return
    with contextlib.closing(lamp):
        finding = _watched(pin)
    yield trouble_finding(machine, "Lamp", faults[0]) if faults else finding
    if health:
        yield not_held_finding(machine, "Lamp")


def _watched(pin: int) -> Finding:
    invite("Watch the bell's lamp.")
    time.sleep(_WATCH_SECONDS)
    text, seen = f"{named(pin)} was pulsed", ask("Is the lamp pulsing?")
    if seen is None:
        return Finding("Lamp", Verdict.OK, f"{text}; nobody said whether it was seen.")
    if seen:
        return Finding("Lamp", Verdict.OK, f"{text}, and you saw it.")
    cure = (
        "Dark: turn the LED round in its holder, and see that it is made for 5 V. "
        "Always lit: check the transistor's legs."
    )
    return Finding("Lamp", Verdict.FAIL, f"{text}, but the lamp did not follow.", cure)


def _check_button(machine: Machine, settings: Settings, pin: int, table: TableClient) -> Iterator[Finding]:
    health = table.health()
    if health and health.go_presses is not None:
        came = wait_for_press(_PRESS, lambda: (table.health() or health).go_presses != health.go_presses)
        yield press_finding(_BUTTON, pin, came, "press")
        return
    pressed = threading.Event()
    try:
        button = open_switch(settings, pin, pressed.set, "button")
    except PinTrouble as trouble:
        yield trouble_finding(machine, _BUTTON, trouble.fault)
        return
    with contextlib.closing(button):
        came = wait_for_press(_PRESS, pressed.is_set)
        yield stuck_finding(_BUTTON, pin, button) or press_finding(_BUTTON, pin, came, "press")
    if health:
        yield not_held_finding(machine, _BUTTON)
