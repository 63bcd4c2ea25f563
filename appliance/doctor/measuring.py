"""`dinnerbell doctor --measure`: how quick this machine is, on a throwaway table."""

import contextlib
import http.client
import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from appliance import config
from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.scratch import Child, Phone, scratch_table
from appliance.doctor.storage import nearest_existing
from appliance.doctor.table import TableClient, TableTrouble

_PHONES = 6
_MOVES = 40
_PLAYS = ("dare", "play", "end_turn", "take", "assign")
_PROBE = "appliance.doctor.probe"
_BUSY = "Stop other programs, and run `dinnerbell doctor` to look for under-voltage."


def measure(data: Path) -> Iterator[Finding]:
    size = "{}x{}".format(*config.parse_size(config.read(data)[0].size) or (1280, 720))
    beside = _same_disk(data)
    if beside is None:
        text = f"The trial cannot use the disk under {data}, so storing may take longer than shown."
        yield Finding("Disk", Verdict.WARN, text, "Run `sudo dinnerbell doctor --measure`.")
    for name, trial in (("Disk", _disk), ("Table", _play), ("Bell", _bell), ("Frame", _frames)):
        try:
            with tempfile.TemporaryDirectory(prefix="dinnerbell-", dir=beside) as folder:
                yield from trial(Path(folder), size)
        except (TableTrouble, OSError, http.client.HTTPException) as trouble:
            yield Finding(name, Verdict.FAIL, f"Not measured. {trouble}", "Run `dinnerbell doctor`.")


def _same_disk(data: Path) -> Path | None:
    """Somewhere outside the data folder but on its disk; /tmp is often memory, where fsync is free."""
    disk = nearest_existing(data).stat().st_dev
    places = (Path(tempfile.gettempdir()), Path("/var/tmp"), nearest_existing(data.parent))
    return next((one for one in places if os.access(one, os.W_OK) and one.stat().st_dev == disk), None)


def _disk(folder: Path, _size: str) -> Iterator[Finding]:
    times = []
    with (folder / "trial").open("wb", buffering=0) as file:
        for _ in range(30):
            began = time.perf_counter()
            file.write(os.urandom(4096))
            os.fsync(file.fileno())
            times.append((time.perf_counter() - began) * 1000)
    yield _timing("Disk", "Writing 4 KB with fsync", times, 100, "Use a faster SD card (class A1 or A2).")


def _play(folder: Path, size: str) -> Iterator[Finding]:
    began = time.perf_counter()
    with scratch_table(folder, "appliance") as (child, table):
        yield Finding(
            "Start-up", Verdict.OK, f"Launch to the first page: {time.perf_counter() - began:.2f} s."
        )
        times = _time_moves([Phone(table.url, f"Phone {seat + 1}") for seat in range(_PHONES)])
        yield _timing("Move", f"A move, stored and on all {_PHONES} phones (no Wi-Fi)", times, 250, _BUSY)
        table_mb, display_mb = child.memory_mb(), _display_mb(folder, table, size)
    text = f"Table {table_mb:.0f} MB, display at {size} {display_mb:.0f} MB"
    yield Finding("Memory", Verdict.OK, f"{text}, together {table_mb + display_mb:.0f} MB.")


def _time_moves(phones: list[Phone]) -> list[float]:
    seats = {phone.player: phone for phone in phones}
    view = phones[0].line.view()
    times = []
    for _ in range(_MOVES):
        time.sleep(0.03)  # two requests a move stay under the table's limit for one phone
        waiting = view["game"] and view["game"]["waiting_for"]
        phone = seats[waiting[0]] if waiting else phones[0]
        moves = phone.line.view()["moves"]
        move = next(one for one in moves if one["type"] in _PLAYS or one.get("game") == "just-chillin")
        began = time.perf_counter()
        view = phone.line.post("/api/move", move)
        times.append((max(one.arrival(view["version"]) for one in phones) - began) * 1000)
    return times


def _display_mb(folder: Path, table: TableClient, size: str) -> float:
    with contextlib.closing(
        Child(folder, "appliance", "display", "--url", table.url, "--size", size)
    ) as display:
        display.wait_until(lambda: table.health_or_trouble().display)
        # Its memory grows until the first scene's art is drawn.
        before, now = 0.0, display.memory_mb()
        while now - before > 0.5:
            time.sleep(1.5)
            before, now = now, display.memory_mb()
        return now


def _bell(folder: Path, _size: str) -> Iterator[Finding]:
    out = folder / "rings.json"
    with scratch_table(folder, _PROBE, "rings", str(out)) as (child, _):
        out.with_suffix(".go").touch()
        child.wait_until(out.exists)
    yield _timing(
        "Bell", "The bell's edge to the buzzer's pin (mock pins)", json.loads(out.read_text()), 10, _BUSY
    )


def _frames(folder: Path, size: str) -> Iterator[Finding]:
    out = folder / "frames.json"
    with contextlib.closing(Child(folder, _PROBE, "frames", str(out), size)) as child:
        child.wait_until(out.exists)
    cure = "For 30 frames a second, choose a smaller size or calm motion in the settings."
    yield _timing(
        "Frame", f"Drawing a busy frame at {size} (off screen)", json.loads(out.read_text()), 33, cure
    )


def _timing(name: str, what: str, times: list[float], noticed_ms: float, cure: str) -> Finding:
    """A warning when one time in twenty is slow enough for players to notice."""
    if len(times) < 2:
        raise TableTrouble("The trial gave no times.")
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    text = f"{what}: median {statistics.median(times):.2f} ms, p95 {p95:.2f} ms, of {len(times)}."
    return Finding(name, Verdict.OK, text) if p95 <= noticed_ms else Finding(name, Verdict.WARN, text, cure)
