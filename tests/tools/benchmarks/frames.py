"""What the display costs: `python -m tests.tools.benchmarks.frames`. Linux only.

Frames: a live display at 60 frames a second, from the lobby through each game's lesson, every phase, last
moves and ending, with the bell ringing now and then. A frame's time covers taking in a view, layout,
rasterising and painting, but not the copy to the monitor. Only frames with nothing to do are left out. A new
scene is made over several frames, so the whole wait for one is given too. Each size starts cold, in a process
of its own. The yardstick is one plain copy of a whole screen. `--cpu` counts processor time, for a busy
machine, and stops here.

Then a real display at 1920x1080, on SDL's dummy drivers, follows a real table through a game of Just Chillin
and into Hot Words: its processor time while idle, the time from a POST of the bell to the frame that shows
it, and its memory.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from appliance.display.measure import timings
from tests.live import Client, Process

_RINGS = 20
_IDLE_SECONDS = 10
# The monotonic clock is the same in every process.
_DISPLAY = """
import sys, time
from appliance.display import app
import pygame
pygame.display.update = lambda patches: print(time.monotonic(), flush=True)
app.run(sys.argv[1], (1920, 1080), None, False, True)
"""


def _copy_ms(size):
    import pygame

    source, target = pygame.Surface(size), pygame.Surface(size)
    return min(timeit.repeat(lambda: target.blit(source), number=20, repeat=5)) / 20 * 1000


def _frames(size, clock):
    timed = timings(size, clock)
    cuts = statistics.quantiles(timed.frames, n=100)
    scenes = statistics.median(timed.scenes), max(timed.scenes)
    figures = (cuts[49], cuts[94], cuts[98], max(timed.frames), *scenes, timed.start_up)
    row = " ".join(f"{ms:8.1f}" for ms in figures)
    return f"{size[0]:>5}x{size[1]:<4} {len(timed.frames):>7} {row}   {cuts[94] / _copy_ms(size):.1f}"


def _every_size(clock):
    heads = " ".join(f"{head:>8}" for head in ("median", "p95", "p99", "worst", "scene", "worst", "start-up"))
    print(f"{'ms':>10} {'frames':>7} {heads}   p95 / screen copy")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for size in ((800, 480), (1280, 720), (1920, 1080)):
            print(fresh.submit(_frames, size, clock).result())


def _busy_seconds(pid):
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def _megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


def _play(phones, kinds):
    while turn := next(((phone, kind) for kind in kinds for phone in phones if phone.moves(kind)), None):
        turn[0].do(turn[1])
        time.sleep(0.1)


def _live(folder):
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with Process(folder / "data") as table, (folder / "frames").open("w") as log:
        command = [sys.executable, "-c", _DISPLAY, f"http://127.0.0.1:{table.port}"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, env=env) as display:
            phones = [Client(table.port).join(name) for name in ("Zenta", "王小明 🌶️", "محمد", "Omar")]
            phones[0].do("start", game="just-chillin")
            _play(phones, ("dare", "play", "take", "assign"))
            # Past the ending.
            time.sleep(26)
            before = _busy_seconds(display.pid)
            time.sleep(_IDLE_SECONDS)
            print(f"\nIdle: {(_busy_seconds(display.pid) - before) / _IDLE_SECONDS:.2%} of a core")
            phones[0].do("start", game="hot-words")
            _play(phones, ("choose_heat", "speak"))
            # With the clock stopped, the only thing that paints is the ring.
            phones[0].do("pause")
            key, rings = {"X-Bell-Key": (folder / "data" / "bell.key").read_text().strip()}, []
            for _ in range(_RINGS):
                time.sleep(0.8)
                rings.append(time.monotonic())
                phones[0].post("/api/bell", **key)
            time.sleep(0.8)
            ours, theirs = _megabytes(display.pid), _megabytes(table.process.pid)
            print(f"Memory: display {ours:.0f} MB, table {theirs:.0f} MB")
    frames = [float(line) for line in (folder / "frames").read_text().split()]
    waits = [1000 * (min(frame for frame in frames if frame > ring) - ring) for ring in rings]
    print(f"Ring to frame: median {statistics.median(waits):.1f} ms, worst {max(waits):.1f} ms of {_RINGS}")


if __name__ == "__main__":
    if "--cpu" in sys.argv:
        _every_size(time.thread_time)
    else:
        _every_size(time.perf_counter)
        with tempfile.TemporaryDirectory() as scratch:
            _live(Path(scratch))
