"""Runs the checks of the pins, with a running table told that the presses are only tests."""

import contextlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from appliance.config import Settings
from appliance.doctor import bell_and_buzzer, lamp_and_button
from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.machine import Machine
from appliance.doctor.table import TableClient, TableTrouble
from appliance.wiring import bell_key

# Longer than any one check. If the doctor is killed, the bell comes back by itself.
_TEST_SECONDS = 60
# A hand may still be on its way to the bell.
_LINGER_SECONDS = 2


def check(machine: Machine, settings: Settings, table: TableClient, data: Path) -> Iterator[Finding]:
    findings = chain(
        bell_and_buzzer.check(machine, settings, table), lamp_and_button.check(machine, settings, table)
    )
    health = table.health()
    if not (health and health.holds_pins):
        yield from findings
        return
    key = _key(machine, table, data)
    try:
        table.test_pins(key, _TEST_SECONDS)
        for finding in findings:
            yield finding
            table.test_pins(key, _TEST_SECONDS)
    except TableTrouble:
        text = "Not tried: the running table did not agree to a test, so a ring would be a real one."
        cure = "Run the doctor on the table's own machine, with its --data, or stop the table first."
        yield Finding("Pins", Verdict.WARN, text, cure)
    finally:
        with contextlib.suppress(TableTrouble):
            table.test_pins(key, _LINGER_SECONDS)


def _key(machine: Machine, table: TableClient, data: Path) -> str:
    # This machine's key is not offered to a table elsewhere.
    if table.host in ("127.0.0.1", "localhost", "::1"):
        for path in (machine.root / "run/dinnerbell" / bell_key.FILE, data / bell_key.FILE):
            with contextlib.suppress(OSError, UnicodeError):
                return path.read_text("ascii").strip()
    return ""
