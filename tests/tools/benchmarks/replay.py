"""What listening costs the display: `python -m tests.tools.benchmarks.replay`. Linux only.

A real display follows a Hot Words turn, quiet and then with a ring every two seconds, with the microphone
off and then on. SDL's disk driver gives it noise in real time.
"""

import os
import tempfile
import time
from pathlib import Path

from tests.display.listening import listening_display, start_a_turn
from tests.live import until
from tests.served import ServedParty

_RINGS = 15
_GAP_SECONDS = 2


def _cpu_seconds(process):
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat"))
        / 1e9
    )


def _peak_mb(process):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1000


def _turn(folder, microphone):
    (folder / "table").mkdir(parents=True)
    (folder / "table" / "settings.toml").write_text(f"microphone = {str(microphone).lower()}\n")
    with (
        ServedParty(folder / "table") as party,
        listening_display(party, folder, os.urandom(6_000_000)) as display,
    ):
        start_a_turn(party)
        time.sleep(6)
        before, began = _cpu_seconds(display.pid), time.monotonic()
        time.sleep(15)
        share = (_cpu_seconds(display.pid) - before) / (time.monotonic() - began)
        for _ in range(_RINGS):
            party.on.box.press_bell()
            time.sleep(_GAP_SECONDS)
        until(lambda: bool(party.table.moment.clips) == microphone)
        return share * 100, _peak_mb(display.pid), len(party.table.moment.clips)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        off, on = (_turn(Path(scratch, str(microphone)), microphone) for microphone in (False, True))
    for name, (cpu, memory, clips) in (("off", off), ("on", on)):
        print(
            f"microphone {name}: {cpu:.2f}% of a core between rings, {memory:.1f} MB at most, {clips} clips"
        )
    print(f"listening costs {on[0] - off[0]:.2f}% of a core (limit 2) and {on[1] - off[1]:.1f} MB (limit 5)")


if __name__ == "__main__":
    main()
