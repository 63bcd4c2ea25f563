"""100 games with phones dropping and returning: it fails if anything grows. Linux only.

python -m tests.tools.benchmarks.soak [GAMES]

glibc's per-thread cache of freed memory fills over some hundreds of games, which looks like a leak and
could hide one, so it is switched off for the run.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from tests.live import Client, free_port
from tests.party import NAMES
from tests.tools.benchmarks import rigged
from tests.tools.benchmarks.evening import next_move, status_of
from tests.tools.benchmarks.listeners import Listeners

_STRETCH = 10
# How far each figure may rise between the first half of the run and its end.
_MOST_MEMORY_MB = 1.5
_MOST_OPEN_FILES = 6
_MOST_SLOWING = 2.0


def what_grew(rows):
    """Each row is a stretch's memory, threads, open files and median move. The first fills the caches."""
    early, late = rows[1 : len(rows) // 2 + 1], rows[-2:]
    memory, threads, files, move = zip(*early, strict=True)
    limits = {
        "memory": min(memory) + _MOST_MEMORY_MB,
        "threads": max(threads),
        # Each of the six phones may or may not have a connection open just then.
        "open files": min(files) + _MOST_OPEN_FILES,
        "the time of a move": median(move) * _MOST_SLOWING,
    }
    ends = map(min, zip(*late, strict=True))
    return [name for (name, limit), end in zip(limits.items(), ends, strict=True) if end > limit]


def _play_one(table, phones, listeners, random, game):
    """Returns how long each move took to reach every phone."""
    times = []
    view = phones[0].do("start", game=game, options={"turn_seconds": 30})
    while view["game"]["phase"] != "over":
        if random.random() < 0.1:
            dropped = random.choice(phones)
            listeners.drop(dropped)
            dropped.hang_up()
            listeners.connect(dropped)
        if view["game"]["phase"] in ("speaking", "tie_break") and random.random() < 0.15:
            os.write(table.stdin.fileno(), b"s")
            table.stdout.readline()
            view = phones[0].view
            continue
        phone, move = next_move(phones, random)
        sent = time.perf_counter()
        reply = phone.post("/api/move", move)
        assert reply.status in (200, 409), reply.body
        view = reply.json if reply.status == 200 else phone.view
        listeners.wait_for(view["version"])
        times.append((time.perf_counter() - sent) * 1000)
        time.sleep(0.004)
    return times


def main(games):
    os.environ["GLIBC_TUNABLES"] = "glibc.malloc.tcache_count=0"
    random, port, rows = Random(1), free_port(), []
    with tempfile.TemporaryDirectory() as scratch, rigged.start("table", Path(scratch), port, 0) as table:
        table.stdout.readline()
        phones = [Client(port).join(name) for name in NAMES[:6]]
        listeners = Listeners(phones)
        print("games  memory MB  threads  open files  median move ms")
        for played in range(_STRETCH, games + 1, _STRETCH):
            times = []
            for game in ("just-chillin", "hot-words") * (_STRETCH // 2):
                times += _play_one(table, phones, listeners, random, game)
            time.sleep(1)
            rows.append((*status_of(table.pid), median(times)))
            print("{:5} {:10.1f} {:8} {:11} {:15.2f}".format(played, *rows[-1]), flush=True)
        table.stdin.close()
        table.wait()
    if grown := what_grew(rows):
        sys.exit(f"These grew: {', '.join(grown)}.")
    print("Nothing grew.")


if __name__ == "__main__":
    main(max(5 * _STRETCH, int(sys.argv[1])) if sys.argv[1:] else 100)
