"""The pins, the bells and the buzzer. A running table holds the pins, so a ring is watched through it."""

import contextlib
import importlib.util
import os
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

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
from appliance.doctor.table import Health, TableClient
from hardware.buzzer import Buzzer
from hardware.cues import CUES
from hardware.faults import Fault, PinTrouble


def check(machine: Machine, settings: Settings, table: TableClient) -> Iterator[Finding]:
    health = table.health()
    if health and health.bell:
        yield Finding("Pins", Verdict.OK, "The running table holds the bell's pin.")
        rang = wait_for_press(
            "Ring the bell", lambda: (table.health() or health).pin_rings > health.pin_rings
        )
        yield press_finding("Bell", settings.bell_pin, rang)
    else:
        yield _check_pins(machine)
        rang = False
        yield from _check_own_bell(machine, settings, health)
    yield from _check_team_bells(machine, settings, table)
    if settings.buzzer == "none":
        yield Finding("Buzzer", Verdict.SKIP, 'Does not apply: the settings say buzzer = "none".')
    elif not (health and health.buzzer):
        yield from _check_own_buzzer(machine, settings, health)
    elif settings.mute:
        yield Finding("Buzzer", Verdict.WARN, "It is muted.", "Switch the sound on under Menu > Settings.")
    elif rang:
        yield _sound_finding(settings, "The table answered the ring on")
    else:
        cure = "Mend the bell, or stop the table and run the doctor again."
        yield Finding("Buzzer", Verdict.WARN, "Not tried: a running table sounds it for a ring.", cure)


def _check_pins(machine: Machine) -> Finding:
    named = os.environ.get("GPIOZERO_PIN_FACTORY", "")
    if named and named.lower() != "lgpio":
        return Finding("Pins", Verdict.OK, f"GPIOZERO_PIN_FACTORY names the {named} pins.")
    if not machine.pi:
        return Finding("Pins", Verdict.SKIP, "The pin checks do not apply: this is not a Pi.")
    # The compiled half, since pip may have installed an empty module named lgpio.
    if importlib.util.find_spec("_lgpio") is None:
        cure = "`sudo apt install python3-lgpio`, then run setup.sh again."
        return Finding("Pins", Verdict.FAIL, "The lgpio library is missing.", cure)
    chips = machine.files("dev/gpiochip*")
    if not chips:
        cure = "Use Raspberry Pi OS's own kernel, outside any container."
        return Finding("Pins", Verdict.FAIL, "There is no /dev/gpiochip device.", cure)
    if not any(map(machine.user.may_use, chips)):
        cure = f"`sudo usermod -aG gpio {machine.user.name}`, then reboot."
        return Finding("Pins", Verdict.FAIL, f"The user {machine.user.name} may not open the pins.", cure)
    return Finding("Pins", Verdict.OK, f"lgpio is installed, and {machine.user.name} may open the pins.")


def _check_own_bell(machine: Machine, settings: Settings, health: Health | None) -> Iterator[Finding]:
    ring = threading.Event()
    try:
        bell = open_switch(settings, settings.bell_pin, ring.set)
    except PinTrouble as trouble:
        yield trouble_finding(machine, "Bell", trouble.fault)
        return
    with contextlib.closing(bell):
        rang = wait_for_press("Ring the bell", ring.is_set)
        yield stuck_finding("Bell", settings.bell_pin, bell) or press_finding("Bell", settings.bell_pin, rang)
    if health:
        yield not_held_finding(machine, "Bell")


def _check_team_bells(machine: Machine, settings: Settings, table: TableClient) -> Iterator[Finding]:
    pins = settings.team_bell_pins
    if not pins:
        return
    if health := table.health():
        if len(health.team_rings) != len(pins) or None in health.team_rings:
            text = "The running table does not have every pin in team_bell_pins."
            yield Finding(
                "Team bells", Verdict.FAIL, text, f"Read the display's notices, then {machine.restart}."
            )
            return
        for team in range(len(pins)):
            yield _team_finding(pins, team, lambda: (table.health() or health).team_rings)
        return
    rings = [0] * len(pins)

    def count(team: int) -> None:
        rings[team] += 1

    with contextlib.ExitStack() as opened:
        try:
            bells = [
                opened.enter_context(contextlib.closing(open_switch(settings, pin, partial(count, team))))
                for team, pin in enumerate(pins)
            ]
        except PinTrouble as trouble:
            yield trouble_finding(machine, "Team bells", trouble.fault)
            return
        for team, bell in enumerate(bells):
            finding = _team_finding(pins, team, lambda: tuple(rings))
            yield stuck_finding(finding.name, pins[team], bell) or finding


def _team_finding(pins: tuple[int, ...], team: int, rings: Callable[[], tuple[int | None, ...]]) -> Finding:
    """Every team's bell is watched, so that two swapped leads are named."""
    name, before = f"Team {team + 1} bell", rings()
    wait_for_press(f"Ring team {team + 1}'s bell", lambda: rings() != before)
    rung = [at for at, (old, new) in enumerate(zip(before, rings(), strict=False)) if old != new]
    if rung and team not in rung:
        text = f"The ring came on {named(pins[rung[0]])}, which is team {rung[0] + 1}'s."
        return Finding(name, Verdict.FAIL, text, "Swap the leads, or the numbers in team_bell_pins.")
    return press_finding(name, pins[team], bool(rung))


def _check_own_buzzer(machine: Machine, settings: Settings, health: Health | None) -> Iterator[Finding]:
    reports: list[Fault] = []
    kind: Literal["active", "passive"] = "passive" if settings.buzzer == "passive" else "active"
    try:
        buzzer = Buzzer(settings.buzzer_pin, kind, settings.buzzer_active_low, reports.append)
    except PinTrouble as trouble:
        yield trouble_finding(machine, "Buzzer", trouble.fault)
        return
    with contextlib.closing(buzzer):
        invite("Listen to the buzzer.")
        buzzer.play("victory")
        time.sleep(sum(beep.ms + beep.rest_ms for beep in CUES["victory"]) / 1000 + 0.2)
        if reports:
            yield trouble_finding(machine, "Buzzer", reports[0])
        else:
            # Asked with the pin still held, so that a buzzer of the other polarity goes on sounding.
            yield _sound_finding(settings, "A fanfare was played on")
    if settings.mute:
        yield Finding("Buzzer", Verdict.WARN, "In play it is muted.", "Set mute = false in the settings.")
    if health:
        yield not_held_finding(machine, "Buzzer")


def _sound_finding(settings: Settings, played: str) -> Finding:
    text = f"{played} {named(settings.buzzer_pin)}"
    heard = ask("Did the buzzer sound, and then stop?")
    if heard is None:
        return Finding("Buzzer", Verdict.OK, f"{text}; nobody said whether it was heard.")
    if heard:
        return Finding("Buzzer", Verdict.OK, f"{text}, and you heard it.")
    kind = (
        'Only clicks: set buzzer = "passive".'
        if settings.buzzer == "active"
        else 'A rasp: set buzzer = "active".'
    )
    cure = (
        f"Silence: check its + and - and the transistor's legs. {kind} "
        f"Never stops: set buzzer_active_low = {str(not settings.buzzer_active_low).lower()}."
    )
    return Finding("Buzzer", Verdict.FAIL, f"{text}, but it did not sound right.", cure)
