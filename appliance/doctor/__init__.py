"""`dinnerbell doctor`: looks the box over, and says how to cure what is wrong."""

from collections.abc import Iterator
from pathlib import Path

from appliance import config
from appliance.doctor import measuring, network, pins, power, screen, sound, storage
from appliance.doctor.findings import Finding, Verdict, say
from appliance.doctor.machine import Machine
from appliance.doctor.table import TableClient, TableTrouble

__all__ = ["run"]


def run(data: Path, url: str | None, measure: bool) -> int:
    """Print the findings; 1 if any is a failure. With `measure`, print this machine's figures instead."""
    machine = Machine.here()
    data = data.resolve()
    if measure:
        return _tell(measuring.measure(data))
    try:
        table = TableClient(url or f"http://127.0.0.1:{machine.usual_port}")
    except TableTrouble as trouble:
        return _tell(iter([Finding("Table", Verdict.FAIL, str(trouble), "Give --url as http://HOST:PORT.")]))
    return _tell(_examine(machine, data, table, expected=url is not None))


def _examine(machine: Machine, data: Path, table: TableClient, expected: bool) -> Iterator[Finding]:
    settings, mistakes = config.read(data)
    problems = [str(mistake) for mistake in mistakes]
    yield from storage.check_settings(machine, data, problems)
    yield from storage.check(machine, data)
    yield power.check(machine)
    yield network.check_port(machine, table, expected)
    yield network.check_address(table.advertised() or settings.address, table.port)
    # The display sends people here for the notices that it has no room for.
    yield from (Finding("Notice", Verdict.WARN, one) for one in table.notices() if one not in problems)
    yield from screen.check(machine, table.health())
    yield from sound.check(machine, settings)
    yield from pins.check(machine, settings, table, data)


def _tell(findings: Iterator[Finding]) -> int:
    verdicts = []
    for finding in findings:
        say(finding)
        verdicts.append(finding.verdict)
    failures, warnings = verdicts.count(Verdict.FAIL), verdicts.count(Verdict.WARN)
    if failures:
        print(f"\n{failures} {'thing' if failures == 1 else 'things'} to mend.")
    elif warnings:
        print(f"\nNothing is broken, but see {warnings} {'warning' if warnings == 1 else 'warnings'}.")
    else:
        print("\nAll is well.")
    return 1 if failures else 0
