"""Server-sent events."""

import socket

import pytest

from appliance.wiring.running import running
from tests.live import until
from web.server.http_server import PortTrouble


def test_a_stream_starts_with_the_current_view_and_follows_each_change(served):
    zenta = served.client().join("Zenta")
    own, public = zenta.listen(), served.client().listen()
    assert own.response.headers["Content-Type"].startswith("text/event-stream")
    assert own.view() == zenta.view
    after = zenta.do("start")
    assert own.view(after["version"]) == after
    assert public.view(after["version"]) == served.view


def test_the_pages_stream_carries_only_the_regions_that_changed(served):
    zenta, _, heidi, _ = served.seat(4)
    zenta.do("start", game="hot-words")
    served.choose_heats()
    zenta.do("speak")
    page = served.client(heidi).listen("/api/events?page=1")
    assert {"entry", "hand", "board"} <= set(page.view()["regions"])
    version = zenta.do("clue", "a clue")["version"]
    update = page.view(version)
    assert list(update["regions"]) == ["board"]
    assert zenta.view["private"]["word"] not in update["regions"]["board"].split()


def test_a_phones_newer_stream_ends_its_older_one(served):
    zenta = served.client().join("Zenta")
    older = zenta.listen()
    older.view()
    newer = zenta.listen()
    assert newer.view()["you"] == "p1"
    assert [name for name, _ in iter(older.next, None) if name != "ping"] == ["replaced"]


def test_a_tabs_own_late_request_is_not_taken_for_another_tab(served):
    zenta = served.client().join("Zenta")
    live = zenta.listen("/api/events?page=1&tab=a")
    live.view()
    zenta.listen("/api/events?page=1&tab=a").view()
    assert "replaced" not in [name for name, _ in iter(live.next, None)]


def test_the_stream_of_a_phone_that_loses_its_seat_goes_public_and_ends(served):
    zenta, mateo = served.seat(2)
    zenta.do("start", game="just-chillin")
    stream = served.client(zenta).listen()
    assert stream.view()["private"]["hand"]
    mateo.do("take_seat", player="p1")
    served.on.box.press_bell()
    *_, last = (data for name, data in iter(stream.next, None) if name is None)
    assert (last["you"], last["private"]) == (None, None)


def test_a_press_of_the_bell_is_shown_even_when_it_changes_nothing(served):
    stream = served.client().listen()
    version = stream.view()["version"]
    served.on.box.press_bell()
    assert next(name for name, _ in iter(stream.next, None) if name != "ping") == "bell"
    assert served.view["version"] == version


def test_a_quiet_stream_gets_a_named_ping(served):
    stream = served.client().listen()
    stream.view()
    assert stream.next() == ("ping", {})


def test_a_space_bar_that_has_rung_is_the_only_way_to_say_yes(served):
    zenta, mateo = served.seat(2)
    display = served.client().listen(**{"X-Bell-Key": served.on.box.bell_key})
    display.view()
    served.ring()
    mateo.do("take_seat")
    assert not zenta.moves("agree")
    zenta.do("decline")
    display.close()
    until(lambda: not served.client().get("/api/health").json["display"])
    mateo.do("take_seat")
    assert zenta.moves("agree")


def test_the_bells_key_exists_before_the_port_opens(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(PortTrouble):
        running(tmp_path / "new", "127.0.0.1", taken.getsockname()[1]).__enter__()
    assert (tmp_path / "new" / "bell.key").read_text()
