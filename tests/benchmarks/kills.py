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

_PHASES = {
    "just-chillin": ("play", "play", "defend", "defend", "assign", "over"),
    "hot-words": ("heat", "ready", "speaking", "speaking", "review"),
}


def _settled(view):
    """What a restart must bring back exactly."""
    return {**(view["game"] or {}), "remaining_ms": None}, view["private"]


def _play_until_killed(table, phones, random):
    """The last acknowledged move with its answer, and the move in flight, if any.

    The kill comes a random few milliseconds after a phase drawn at random, so that short phases get some.
    """
    acknowledged = in_flight = None
    target, give_up = random.choice(_PHASES[phones[0].view["game"]["name"]]), time.monotonic() + 3
    axe = threading.Timer(random.uniform(0, 0.012), table.kill)
    try:
        while True:
            if in_flight := next_move(phones, random):
                phone, move = in_flight
                reply = phone.post("/api/move", move)
                if reply.status == 200:
                    acknowledged = phone, move, reply.json
                in_flight = None
            reached = acknowledged and (
                acknowledged[2]["game"]["phase"] == target or time.monotonic() > give_up
            )
            if reached and axe.ident is None:
                axe.start()
            time.sleep(0.005)
    except (OSError, http.client.HTTPException):
        axe.join()
        return acknowledged, in_flight


def _switch_to(game, phones):
    for phone in phones[:2]:
        if phone.moves("to_lobby"):
            phone.do("to_lobby")
    phones[0].do("start", game=game, options={"turn_seconds": 2})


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


def kill_and_check(folder, kills_a_game):
    """Returns how many kills fell in each phase."""
    random, phases = Random(1), Counter()
    with Process(folder / "table") as table:
        phones = [Client(table.port).join(name) for name in NAMES[:4]]
        for name in _PHASES:
            for _ in range(kills_a_game):
                game = phones[0].view["game"]
                if not game or game["name"] != name or game["phase"] == "over":
                    _switch_to(name, phones)
                acknowledged, in_flight = _play_until_killed(table, phones, random)
                table.start()
                _check(acknowledged, in_flight)
                game = phones[0].view["game"]
                phases[f"{game['name']} {game['phase']}"] += 1
    assert "Traceback" not in table.log.read_text()
    return phases


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = kill_and_check(Path(scratch), int(sys.argv[1]) // 2 if sys.argv[1:] else 100)
    print(f"{found.total()} kills, no acknowledged move lost")
    for phase, count in sorted(found.items()):
        print(f"{count:5} in {phase}")
