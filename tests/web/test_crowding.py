"""Abandoned streams, stalled requests and a phone that stops reading, against a real process."""

import resource
import signal
import socket
from contextlib import ExitStack

from tests.live import Client, Process


def test_a_crowd_of_dead_connections_stops_neither_moves_nor_the_display_nor_sigterm(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    with Process(tmp_path / "table") as table, ExitStack() as crowd:

        def abandon(request, buffer=None):
            connection = crowd.enter_context(socket.socket())
            if buffer:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
            connection.connect(("127.0.0.1", table.port))
            connection.sendall(request.encode())

        phones = [Client(table.port).join(name) for name in ("Zenta", "Mateo", "Heidi", "Omar")]
        zenta, mateo, heidi, _ = phones
        key = {"X-Bell-Key": (tmp_path / "table" / "bell.key").read_text()}
        displays = [Client(table.port).listen(**key), Client(table.port).listen()]
        events = "GET /api/events HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        abandon(f"{events}Cookie: {mateo.cookie}\r\n\r\n", buffer=1024)
        for _ in range(500):
            abandon(f"{events}\r\n")
        for _ in range(900):
            abandon("POST /api/move HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 999\r\n\r\n{")

        zenta.do("start", game="hot-words", options={"turn_seconds": 600})
        zenta.do("choose_heat")
        mateo.do("choose_heat")
        zenta.do("speak")
        [guess] = heidi.moves("guess")
        for number in range(150):
            reply = heidi.post("/api/move", {**guess, "text": f"{number} " + "x" * 150})
            assert reply.status == 200
            for display in displays:
                assert display.view(reply.json["version"])["game"]["lines"][-1]["text"].startswith(
                    f"{number} "
                )
        assert zenta.do("got_it")["game"]["teams"][0]["scored"]
        assert Client(table.port).join("Latecomer").listen().view()["you"] == "p5"

        table.process.send_signal(signal.SIGTERM)
        assert table.process.wait(2) == 0
    assert "Traceback" not in table.log.read_text()
