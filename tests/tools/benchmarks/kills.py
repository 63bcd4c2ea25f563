"""Kill the table at random moments and check that no acknowledged move is lost.

After every third kill a file is damaged or deleted as well. Then nothing may be lost that a surviving copy
held, and no loss may go unannounced.

python -m tests.tools.benchmarks.kills [KILLS [SEED]]
"""

import http.client
import itertools
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.harm import HARMS, held_by_backup, held_by_best_copy
from tests.live import Client, Process, until
from tests.party import NAMES
from tests.tools.benchmarks.evening import next_move

_HARM_EVERY = 3
_PHASES = {
    "just-chillin": ("play", "play", "defend", "defend", "assign", "over"),
    "hot-words": ("heat", "ready", "speaking", "speaking", "review"),
}


def _settled(view):
    """What a restart must bring back exactly: all but what changes with the clock alone."""
    game = view["game"] or {}
    teams = [{**team, "takes_back": None} for team in game.get("teams", ())]
    return {**game, "remaining_ms": None, "teams": teams, "private": view["private"]}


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
    # After a restart, only those whose phones have been heard from are dealt in.
    assert all(phone.view["you"] for phone in phones)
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
        was, now = _settled(answer), _settled(view)
        changed = {name: (was[name], now.get(name)) for name in was if was[name] != now.get(name)}
        assert not changed, f"the game came back different: {changed}"
    if view["game"]["phase"] in ("speaking", "tie_break"):
        assert view["paused"], "a timed turn came back running"


def _check_after_harm(acknowledged, in_flight, best, phones):
    """Returns whether the last acknowledged move was lost."""
    view = phones[0].view
    assert view["version"] >= acknowledged[2]["version"], "the version fell"
    if best and best.version >= acknowledged[2]["version"]:
        _check(acknowledged, in_flight)
        return False
    assert any("saved games" in notice for notice in view["box"]["notices"]), "moves were lost in silence"
    if best:
        seated = [phone for phone in phones if phone.id in best.seated]
        assert all(phone.view["you"] == phone.id for phone in seated), f"a seat that {best} held is lost"
        assert max([0, *(note["number"] for note in view["notes"])]) >= best.last_note, (
            "a newer copy survived"
        )
    return True


def kill_and_check(folder, kills_a_game, seed=1):
    """Returns how many kills fell in each phase, and how each harm ended."""
    random, phases, harms, data = Random(seed), Counter(), Counter(), folder / "table"
    to_do = itertools.cycle(HARMS)
    with Process(data) as table:
        phones = [Client(table.port).join(name) for name in NAMES[:4]]
        for name, number in itertools.product(_PHASES, range(1, kills_a_game + 1)):
            game = phones[0].view["game"]
            if not game or game["name"] != name or game["phase"] == "over":
                _switch_to(name, phones)
            until(lambda: held_by_backup(data))
            acknowledged, in_flight = _play_until_killed(table, phones, random)
            phases["{name} {phase}".format_map(acknowledged[2]["game"])] += 1
            if number % _HARM_EVERY:
                table.start()
                _check(acknowledged, in_flight)
                continue
            HARMS[harm := next(to_do)](data, random)
            best, backup = held_by_best_copy(data), held_by_backup(data)
            table.start()
            lost = _check_after_harm(acknowledged, in_flight, best, phones)
            harms[f"{harm}: {'the last moves lost, and said so' if lost else 'nothing lost'}"] += 1
            # The only copy left may be from before they joined.
            phones = [
                phone if phone.view["you"] else Client(table.port).join(name)
                for phone, name in zip(phones, NAMES, strict=False)
            ]
            if best is None:
                continue
            renewed = until(lambda backup=backup: (now := held_by_backup(data)) != backup and now)
            assert renewed.version >= best.version, "the backup became older"
            assert renewed.results >= best.results, "results were lost"
    assert "Traceback" not in table.log.read_text()
    return phases, harms


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as scratch:
        by_phase, by_harm = kill_and_check(Path(scratch), kills // 2, *map(int, sys.argv[2:]))
    print(f"{by_phase.total()} kills, {by_harm.total()} of them with a file harmed")
    for what, count in (*sorted(by_phase.items()), *sorted(by_harm.items())):
        print(f"{count:5} {what}")
