"""The bell and the page do not queue behind a disk that has stalled."""

from concurrent.futures import ThreadPoolExecutor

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


def test_the_page_loads_while_every_phones_move_waits_for_a_save(served):
    phones = served.seat(24)
    moves = [(served.client(phone), phone.body("sit_out")) for phone in phones]
    with ThreadPoolExecutor(len(moves)) as pool, served.table.store._database.reading():
        sent = [pool.submit(client.post, "/api/move", body) for client, body in moves]
        until(lambda: not served.table.answers(within_s=0))
        for phone in phones:
            assert served.client(phone).get("/").status == 200
        assert not any(move.done() for move in sent)
    assert [move.result().status for move in sent] == [200] * 24
