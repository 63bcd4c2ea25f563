"""What still answers while the disk has stalled, and how the moves that queued are cleared."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from tests.live import until


def test_the_bell_answers_while_every_other_request_waits_for_a_save(served):
    served.seat(4)[0].do("start", game="hot-words")
    served.choose_heats()
    served.anyone("speak")
    served.wait(5)
    guests, bell = [served.client() for _ in range(20)], served.client()
    with ThreadPoolExecutor(len(guests)) as pool, served.table.store._database.reading():
        joins = [pool.submit(guest.post, "/api/join", {"name": "Late"}) for guest in guests]
        until(lambda: not served.table.answers(within_s=0))
        for _ in range(3):
            assert bell.post("/api/bell", **{"X-Bell-Key": served.on.box.bell_key}).status == 200
        assert not any(join.done() for join in joins)
    until(lambda: any(note.kind == "ring" for note in served.table.moment.state.notes))


def test_the_page_loads_while_moves_queue_and_they_do_not_each_wait_for_the_screens(served, monkeypatch):
    monkeypatch.setattr("web.server.streams._SCREENS_FIRST_S", 60)
    phones = served.seat(24)
    with ExitStack() as opened:
        lines = [opened.enter_context(closing(HTTPConnection("127.0.0.1", served.port))) for _ in phones]
        with served.fast_forward():
            with served.table.store._database.reading():
                for line, phone in zip(lines, phones, strict=True):
                    headers = {"Cookie": served.client(phone).cookie}
                    line.request("POST", "/api/move", json.dumps(phone.body("sit_out")), headers)
                assert [served.client(phone).get("/").status for phone in phones] == [200] * 24
                assert len(served.table.moment.willing) == 24
            until(lambda: not served.table.moment.willing)
        assert [line.getresponse().status for line in lines] == [200] * 24
