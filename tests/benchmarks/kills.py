"""Kill the table at random moments and check that no acknowledged move is lost.

python -m tests.benchmarks.kills [KILLS]
"""

import http.client
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.benchmarks.evening import next_move
from tests.live import Client, Process
from tests.party import NAMES


def _settled(view):
    """What a restart must bring back exactly."""
    return {**(view["game"] or {}), "remaining_ms": None}, view["private"]


def _play_until_killed(phones, random):
    """The last acknowledged move with its answer, and the move in flight, if any."""
    acknowledged = in_flight = None
    try:
        while True:
            if in_flight := next_move(phones, random):
                phone, move = in_flight
                reply = phone.post("/api/move", move)
                if reply.status == 200:
                    acknowledged = phone, move, reply.json
                in_flight = None
            time.sleep(0.005)
    except (OSError, http.client.HTTPException):
        return acknowledged, in_flight


def _check(acknowledged, in_flight):
    phone, move, answer = acknowledged
    view = phone.view
    assert view["you"] == answer["you"], "the phone lost its seat"
    assert view["version"] >= answer["version"], "the version fell"
    assert answer["notes"][-1] in view["notes"], "what had been announced is gone"
    assert move["type"] == "ring" or phone.post("/api/move", move).status == 409, "the move is on offer again"
    timed_out = answer["game"]["phase"] in ("speaking", "tie_break") and not view["paused"]
    if not in_flight and not timed_out:
        assert _settled(view) == _settled(answer), "the game came back different"
    if view["game"]["phase"] in ("speaking", "tie_break"):
        assert view["paused"], "a timed turn came back running"


def kill_and_check(folder, kills, first_game="just-chillin"):
    """Returns how many kills fell in each phase."""
    random, phases = Random(1), Counter()
    with Process(folder / "table") as table:
        phones = [Client(table.port).join(name) for name in NAMES[:4]]
        phones[0].do("start", game=first_game, options={"turn_seconds": 2})
        while phases.total() < kills:
            axe = threading.Timer(random.uniform(0.05, 0.8), table.kill)
            axe.start()
            acknowledged, in_flight = _play_until_killed(phones, random)
            axe.join()
            table.start()
            if acknowledged:
                _check(acknowledged, in_flight)
                game = phones[0].view["game"]
                phases[f"{game['name']} {game['phase']}"] += 1
    assert "Traceback" not in table.log.read_text()
    return phases


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = kill_and_check(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    print(f"{found.total()} kills, no acknowledged move lost")
    for phase, count in sorted(found.items()):
        print(f"{count:5} in {phase}")
