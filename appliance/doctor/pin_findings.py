"""What the checks of the pins share: waiting for a press, and the findings with their cures."""

import time
from collections.abc import Callable

from appliance.config import Settings
from appliance.doctor.findings import Finding, Verdict, invite, someone_is_there
from appliance.doctor.machine import Machine
from appliance.wiring.pin_faults import worded
from hardware.bell import Bell
from hardware.faults import Cause, Fault, Part

_RING_SECONDS = 20.0
_UNATTENDED_RING_SECONDS = 8.0
# Where GPIO2 to GPIO27 are on the 40-pin header.
_HEADER = (3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13)


def open_switch(settings: Settings, pin: int, on_ring: Callable[[], None], part: Part = "bell") -> Bell:
    return Bell(
        pin,
        lambda _: on_ring(),
        lambda fault: invite(str(worded(fault))),
        settings.glitch_filter_ms / 1000,
        part,
    )


def stuck_finding(name: str, pin: int, bell: Bell) -> Finding | None:
    if _within(2, lambda: not bell.held):
        return None
    cure = "Use the switch's COM and NO tabs, not NC, and see that the contacts part at rest."
    return Finding(name, Verdict.FAIL, f"{named(pin)} is held to ground all the time.", cure)


def wait_for_press(request: str, rang: Callable[[], bool]) -> bool:
    seconds = _RING_SECONDS if someone_is_there() else _UNATTENDED_RING_SECONDS
    invite(f"{request} now (waiting {seconds:.0f} seconds).")
    return _within(seconds, rang)


def _within(seconds: float, happened: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def press_finding(name: str, pin: int, rang: bool, what: str = "ring") -> Finding:
    if rang:
        return Finding(name, Verdict.OK, f"The {what} came through.")
    cure = (
        f"The switch goes from {named(pin)} to ground (header pin 9). Touch those two together with a wire: "
        "if that works, the fault is in the switch or its lead, or glitch_filter_ms is too high for it."
    )
    # With no terminal, there may have been nobody to ring it.
    return Finding(name, Verdict.FAIL if someone_is_there() else Verdict.WARN, f"No {what} came.", cure)


def trouble_finding(machine: Machine, name: str, fault: Fault) -> Finding:
    if fault.cause is Cause.NOT_A_PI:
        instead = " The space bar rings instead." if name == "Bell" else ""
        return Finding(name, Verdict.SKIP, f"Does not apply: there are no pins here.{instead}")
    cure = "Do as it says, and mend any Pins failure above."
    if fault.cause is Cause.IN_USE:
        stop = (
            "`sudo systemctl stop dinnerbell`" if machine.appliance else "a table on another port (see --url)"
        )
        cure = f"`gpioinfo` names its holder: stop that ({stop}), or choose another pin in the settings."
    return Finding(name, Verdict.FAIL, str(worded(fault)), cure)


def not_held_finding(machine: Machine, name: str) -> Finding:
    text = "The pin opens for the doctor, but the running table does not have it."
    return Finding(name, Verdict.FAIL, text, f"Mend any Pins failure above, then {machine.restart}.")


def named(pin: int) -> str:
    return f"GPIO{pin} (header pin {_HEADER[pin - 2]})"
