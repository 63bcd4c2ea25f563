"""What the host costs: `python -m tests.tools.benchmarks.voice_cost`. Linux only.

A real display follows a lesson that turns a slide every two seconds, with a ring during each sentence,
first with the voice off and then on. Then a table plays an evening, with the making of lines timed.
"""

import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from appliance.table.host.host import Host
from appliance.table.table import Table
from tests import transcript
from tests.display.listening import listening_display
from tests.live import until
from tests.party import Party
from tests.served import ServedParty
from tests.tools.benchmarks.replay import _peak_mb

_SLIDES = 40
# The monotonic clock is the same in every process.
_TIMED = """
import time
from appliance.display.sound.audio import Audio
tend, play = Audio.tend, Audio.play
def timed_tend(self, now):
    began = time.monotonic()
    tend(self, now)
    print("tend", time.monotonic() - began, flush=True)
def timed_play(self, cue, now):
    play(self, cue, now)
    print(cue, time.monotonic(), flush=True)
Audio.tend, Audio.play = timed_tend, timed_play
"""


def _display(folder, voice):
    (folder / "table").mkdir(parents=True)
    (folder / "table" / "settings.toml").write_text(f"voice = {str(voice).lower()}\n")
    with ServedParty(folder / "table") as party, listening_display(party, folder, b"", _TIMED) as display:
        until(lambda: party.public.box.display)
        party.seat(4)
        time.sleep(3)
        skipped, rung = len((folder / "display.log").read_text().splitlines()), []
        for number in range(_SLIDES):
            party.anyone("next_slide") if party.public.lesson else party.anyone("teach", game="just-chillin")
            # Every other ring comes while the engine is at work.
            time.sleep(0.6 if number % 2 else 0.01)
            rung.append(time.monotonic())
            party.on.box.press_bell()
            time.sleep(1.7)
        memory = _peak_mb(display.pid)
    printed = [line.split() for line in (folder / "display.log").read_text().splitlines()[skipped:]]
    tends, bells = ([float(it[1]) for it in printed if it[0] == name] for name in ("tend", "bell"))
    rings = [min(at for at in bells if at > ring) - ring for ring in rung]
    print(
        f"voice {'on' if voice else 'off'}: {memory:.1f} MB at most; sound takes"
        f" {1000 * statistics.quantiles(tends, n=100)[-1]:.2f} ms of a frame (99th percentile);"
        f" a ring sounds after {1000 * statistics.median(rings):.1f} ms (median)"
    )
    return memory


def _timed(function, times):
    def timed(*arguments):
        began = time.thread_time()
        try:
            return function(*arguments)
        finally:
            times.append(time.thread_time() - began)

    return timed


def _moves(folder):
    lines, moves = [], []
    with (
        patch.object(Host, "react", _timed(Host.react, lines)),
        patch.object(Table, "move", _timed(Table.move, moves)),
    ):
        transcript.an_evening(Party(folder))
    line, move = (1e6 * statistics.median(times) for times in (lines, moves))
    print(f"the host takes {line:.0f} µs of a move's {move:.0f} µs, before any page is drawn (medians)")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        off, on = (_display(Path(scratch, str(voice)), voice) for voice in (False, True))
        print(f"the voice costs {on - off:.1f} MB (limit 15)")
        _moves(Path(scratch, "moves"))


if __name__ == "__main__":
    main()
