"""Under-voltage, which shows as dropped Wi-Fi, slow play and damaged SD cards."""

import re
import subprocess

from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.machine import Machine, text_of

# The firmware's get_throttled bits. The same four, 16 places up, mean "since it was switched on".
_LOW_VOLTAGE = 0b0001
_SLOWED = 0b1110
_SUPPLY = "Use the official supply for this Pi and a short, thick cable. Give the screen its own supply."


def check(machine: Machine) -> Finding:
    if not machine.pi:
        return Finding("Power", Verdict.SKIP, "The under-voltage check does not apply: this is not a Pi.")
    flags = _firmware_flags()
    if (flags or 0) & _LOW_VOLTAGE or "1" in _alarms(machine):
        return Finding("Power", Verdict.FAIL, "The supply's voltage is too low right now.", _SUPPLY)
    if flags is None:
        if "0" in _alarms(machine):
            return Finding("Power", Verdict.OK, "No under-voltage right now.")
        cure = "Run `sudo dinnerbell doctor`, with vcgencmd installed."
        return Finding("Power", Verdict.WARN, "The Pi's voltage could not be read.", cure)
    if flags >> 16 & _LOW_VOLTAGE:
        return Finding("Power", Verdict.WARN, "The voltage has dipped since the Pi was switched on.", _SUPPLY)
    if flags & _SLOWED:
        cure = "Give the box air holes, or the Pi a heat sink."
        return Finding("Power", Verdict.WARN, "The Pi is hot, and has slowed itself down.", cure)
    return Finding("Power", Verdict.OK, "No under-voltage since the Pi was switched on.")


def _firmware_flags() -> int | None:
    try:
        said = subprocess.run(["vcgencmd", "get_throttled"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.search(rb"throttled=0x([0-9a-fA-F]+)", said)
    return int(match[1], 16) if match else None


def _alarms(machine: Machine) -> list[str]:
    sensors = machine.files("sys/class/hwmon/*")
    return [text_of(one / "in0_lcrit_alarm") for one in sensors if text_of(one / "name") == "rpi_volt"]
