"""100 games with phones dropping and returning: nothing may grow. Linux only.

python -m tests.benchmarks.soak [GAMES]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks import rigged
from tests.benchmarks.evening import next_move, status_of
from tests.benchmarks.listeners import Listeners
from tests.live import Client, free_port
from tests.party import NAMES

_STRETCH = 10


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
    ratios = [last / first for first, last in zip(rows[0], rows[-1], strict=True)]
    print("last / first {:3.2f} {:8.2f} {:11.2f} {:15.2f}".format(*ratios))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
