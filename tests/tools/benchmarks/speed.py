"""Moves, memory, the bell, idling and start-up, on loopback. Linux only.

python -m tests.tools.benchmarks.speed [--peer COMMAND]

COMMAND runs a baseline between our rounds, and prints one JSON line such as
{"peer": "name", "n24": {"p50_ms": 2.5, "p99_ms": 9, "rss_mb": 75, "start_ms": 300}}.
"""

import argparse
import compileall
import json
import os
import select
import shlex
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from tests.live import Client, Process, free_port, until
from tests.party import matching
from tests.tools.benchmarks import rigged
from tests.tools.benchmarks.evening import status_of
from tests.tools.benchmarks.listeners import Listeners

_ROUNDS = 5
_MOVES = 200
_WARM_UP = 20
_RINGS = 200


def _p99(times):
    return sorted(times)[int(len(times) * 0.99)]


def _seat(port):
    return [Client(port).join(f"Player {number}") for number in range(24)]


def _mid_turn(phones):
    """Four teams, in a turn of Hot Words. The first phone is the speaker."""
    for at, phone in enumerate(phones):
        phone.do("join_team", team=at % 4)
    phones[0].do("start", game="hot-words", options={"turn_seconds": 600})
    for phone in phones[:4]:
        phone.do("choose_heat")
    phones[0].do("speak")
    return phones


def _time_moves(phones, listeners, kind):
    """From sending a move that is stored until all 24 page streams have the new version."""
    speaker, times = phones[0], []
    view = speaker.view
    with socket.create_connection(("127.0.0.1", speaker.port)) as line:
        for number in range(_WARM_UP + _MOVES):
            listed = matching(view["moves"], kind)
            body = json.dumps(listed[number % len(listed)])
            head = f"POST /api/move HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {speaker.cookie}\r\n"
            sent = time.perf_counter()
            line.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            listeners.wait_for(view["version"] + 1)
            times.append((time.perf_counter() - sent) * 1000)
            view = _read_answer(line)
            time.sleep(0.004)
    return times[_WARM_UP:]


def _read_answer(line):
    answer = b""
    while True:
        answer += line.recv(1 << 16)
        head, _, body = answer.partition(b"\r\n\r\n")
        if body and len(body) == int(head.split(b"Content-Length: ")[1].split()[0]):
            return json.loads(body)


def _round(folder, languages=("en",)):
    began = time.perf_counter()
    with Process(folder) as table:
        start_ms = (time.perf_counter() - began) * 1000
        phones = _seat(table.port)
        listeners = Listeners(phones, languages)
        time.sleep(1)
        in_the_lobby = _time_moves(phones, listeners, "join_team")
        _mid_turn(phones)
        time.sleep(2)
        times = _time_moves(phones, listeners, "got_it")
        rss_mb = status_of(table.process.pid)[0]
        listeners.close()
    return {
        "p50_ms": median(times),
        "lobby p50_ms": median(in_the_lobby),
        "p99_ms": _p99(times),
        "rss_mb": rss_mb,
        "start_ms": start_ms,
    }


def _against_the_peer(scratch, command):
    ours, theirs, name = [], [], ""
    for number in range(_ROUNDS):
        if command:
            peer = json.loads(subprocess.check_output(shlex.split(command)))
            name = peer["peer"]
            theirs.append(peer["n24"])
        ours.append(_round(scratch / f"round-{number}"))
    print(f"Medians of {_ROUNDS} rounds, 24 phones" + (f", against {name}" if name else ""))
    for figure in ours[0]:
        own = median(each[figure] for each in ours)
        line = f"  {figure:13}{own:8.1f}"
        if theirs:
            base = median(each[figure.split()[-1]] for each in theirs)
            line += f"  baseline {base:6.1f}  ratio {own / base:.2f}"
        print(line)


def _in_five_languages(scratch):
    spoken = (("en",), ("en", "es", "de", "fr", "it"))
    rounds = [[_round(scratch / f"{number}-{len(it)}", it) for it in spoken] for number in range(_ROUNDS)]
    print(f"Medians of {_ROUNDS} rounds, 24 phones in one language and in five")
    for figure in ("p50_ms", "lobby p50_ms", "rss_mb"):
        one, five = (median(each[at][figure] for each in rounds) for at in (0, 1))
        print(f"  {figure:13}{one:8.1f}{five:8.1f}  ratio {five / one:.2f}")


def _first_screens(scratch):
    """The page of a game that has just been started, 5 s after start-up and again in its next match."""
    times = {}
    for number in range(_ROUNDS):
        began = time.monotonic()
        with Process(scratch / f"first-{number}") as table:
            phones = [Client(table.port).join(f"Player {at}") for at in range(4)]
            time.sleep(max(0, began + 5 - time.monotonic()))
            for game in [move["game"] for move in phones[0].moves("start")] * 2:
                phones[0].do("start", game=game)
                sent = time.perf_counter()
                phones[0].get("/")
                times.setdefault(game, []).append((time.perf_counter() - sent) * 1000)
                for phone in phones[:2]:
                    phone.do("to_lobby")
                time.sleep(1)
    for game, both in times.items():
        first, second = median(both[::2]), median(both[1::2])
        print(f"{game}'s first screen: {first:.1f} ms, and then {second:.1f} ms: ratio {first / second:.1f}")


def _cpu_seconds(pid):
    # Each thread's time on a core, in nanoseconds.
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def _with_a_display(scratch):
    data = scratch / "display"
    data.mkdir()
    (data / "settings.toml").write_text('size = "1920x1080"')
    env = {"SDL_VIDEODRIVER": "dummy", "GPIOZERO_PIN_FACTORY": "mock"}
    with Process(data, "--key-file", str(data / "key"), env=env) as table:
        until(lambda: Client(table.port).get("/api/health").json["display"])
        pids = [table.process.pid, int(subprocess.check_output(["pgrep", "-P", str(table.process.pid)]))]
        phones = _mid_turn(_seat(table.port))
        listeners = Listeners(phones)
        time.sleep(1)
        for _ in range(40):
            phones[0].do("got_it")
            time.sleep(0.2)
        table_mb, display_mb = (status_of(pid)[0] for pid in pids)
        print(f"Table {table_mb:.0f} MB + 1080p display {display_mb:.0f} MB = {table_mb + display_mb:.0f} MB")
        for phone in phones[:2]:
            phone.do("to_lobby")
        time.sleep(5)
        before = sum(map(_cpu_seconds, pids))
        time.sleep(20)
        print(
            f"Idle in the lobby with 24 phones: {(sum(map(_cpu_seconds, pids)) - before) / 20:.2%} of a core"
        )
        listeners.close()


def _type(phones):
    """Every phone sends two moves a second: guesses from the team, and rings from the rest."""
    listeners = Listeners(phones)
    moves = {
        phone: (phone.moves("guess") or phone.moves("clue") or phone.moves("ring"))[0] for phone in phones
    }

    def typist(phone):
        for number in range(_RINGS):
            phone.post("/api/move", {**moves[phone], "text": f"guess {number}"})
            time.sleep(0.5)

    for phone in phones:
        threading.Thread(target=typist, args=[phone], daemon=True).start()
    while not select.select([0], [], [], 0)[0]:
        listeners.read(0.1)


def _bell(scratch):
    port = free_port()
    with rigged.start("table", scratch / "bell", port, 0.03) as table:
        table.stdout.readline()
        cookies = [phone.cookie for phone in _mid_turn(_seat(port))]
        typing = [sys.executable, "-m", __spec__.name, "--type", str(port), *cookies]
        with (
            rigged.start("display", f"http://127.0.0.1:{port}", scratch / "bell" / "bell.key") as display,
            subprocess.Popen(typing, stdin=subprocess.PIPE),
        ):
            until(lambda: Client(port).get("/api/health").json["display"])
            time.sleep(2)
            buzzer, screen = [], []
            for _ in range(_RINGS):
                edge = time.monotonic()
                os.write(table.stdin.fileno(), b"r")
                buzzer.append((float(table.stdout.readline()) - edge) * 1000)
                screen.append((float(display.stdout.readline()) - edge) * 1000)
                time.sleep(0.41)
    print(f"{_RINGS} rings with a 30 ms fsync and 24 phones sending two moves a second each")
    for name, times in (("buzzer's pin", buzzer), ("display", screen)):
        print(f"  edge to the {name}: median {median(times):.2f} ms, p99 {_p99(times):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--only", choices=("moves", "languages", "first", "display", "bell"))
    parser.add_argument("--type", nargs="+", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.type:
        return _type([Client(int(asked.type[0]), cookie) for cookie in asked.type[1:]])
    parts = {
        "moves": lambda folder: _against_the_peer(folder, asked.peer),
        "languages": _in_five_languages,
        "first": _first_screens,
        "display": _with_a_display,
        "bell": _bell,
    }
    # As an installation does, and PYTHONDONTWRITEBYTECODE would prevent.
    for package in ("appliance", "hardware", "web"):
        compileall.compile_dir(Path(__file__).parents[3] / package, quiet=2)
    with tempfile.TemporaryDirectory() as scratch:
        for name, part in parts.items():
            if asked.only in (None, name):
                part(Path(scratch))
    return None


if __name__ == "__main__":
    main()
