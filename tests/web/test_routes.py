"""The HTTP routes: statuses, cookies, and keeping strangers out."""

import logging
import socket
from urllib.parse import urlencode

import pytest

from tests.disk import full_disk
from tests.live import until
from tests.served import ServedParty
from web.pages.page import Pages

MARKUP = "<i>\"'{{7*7}}</i>"


def assert_refused(party, status, send):
    before = party.table.moment
    reply = send()
    assert reply.status == status
    assert reply.json["error"].endswith(".")
    assert party.table.moment.state is before.state


def test_joining_sets_an_unguessable_cookie_that_scripts_cannot_read(served):
    client = served.client()
    client.cookie = "dinnerbell=chosen-by-a-stranger"
    reply = client.post("/api/join", {"name": "Zenta"})
    cookie = reply.headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    assert "Expires" not in cookie
    token = client.cookie.split("=")[1]
    assert len(token) >= 43
    assert token.encode() not in reply.body + client.get("/").body
    assert "Set-Cookie" not in client.post("/api/join", {"name": "Again"}).headers


def test_the_public_view_has_no_seat_and_no_moves(served):
    served.join("Zenta").do("start")
    view = served.client().view
    assert (view["you"], view["private"], view["moves"]) == (None, None, [])


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[",
        b"[]",
        b"null",
        b"\xff",
        b'{"name": "\\ud800"}',
        b'{"name": 7}',
        b"{}",
        b'{"a":' + b"[" * 9000,
    ],
    ids=lambda body: repr(body[:20]),
)
def test_a_malformed_body_is_400(served, body):
    assert_refused(served, 400, lambda: served.client().post("/api/join", body))
    client = served.client().join("Zenta")
    assert_refused(served, 400, lambda: client.post("/api/move", body))


@pytest.mark.parametrize(
    "path",
    ["move", "packs", "packs/check", "packs/1/delete", "results/wipe", "box/settings", "box/wifi", "bell"],
)
def test_without_a_seat_it_is_403(served, path):
    assert_refused(served, 403, lambda: served.client().post(f"/api/{path}"))


def test_a_stale_move_is_409(served):
    client = served.client().join("Zenta")
    [start] = client.moves("start")
    client.post("/api/move", start)
    assert_refused(served, 409, lambda: client.post("/api/move", start))


@pytest.mark.parametrize(
    ("path", "size"), [("/api/move", 17_000), ("/api/join", 3_000_000), ("/api/packs", 1_100_000)]
)
def test_too_much_is_413(served, path, size):
    client = served.client().join("Zenta")
    assert_refused(served, 413, lambda: client.post(path, b"x" * size))


def test_an_enormous_body_is_refused_before_it_is_sent(served):
    assert_refused(
        served, 413, lambda: served.client().post("/api/join", None, **{"Content-Length": "999999999"})
    )


def test_a_flood_is_429_for_that_phone_alone_and_passes(served):
    flooder, other = served.client().join("Zenta"), served.client().join("Mateo")
    served.clock.stop()
    statuses = [flooder.get("/api/view").status for _ in range(420)]
    assert (statuses[399], statuses[-1]) == (200, 429)
    assert other.get("/api/view").status == 200
    served.wait(1)
    assert {flooder.get("/api/view").status for _ in range(150)} == {200}


def test_a_move_that_cannot_be_stored_is_503(served):
    client = served.client().join("Zenta")
    [start] = client.moves("start")
    with full_disk():
        assert_refused(served, 503, lambda: client.post("/api/move", start))
    assert client.post("/api/move", start).status == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "evil.example"},
        {"Host": "dinnerbell.local.evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": "["},
    ],
    ids=str,
)
def test_other_sites_and_unexpected_host_names_are_403(served, headers):
    client = served.client().join("Zenta")
    [start] = client.moves("start")
    assert_refused(served, 403, lambda: client.post("/api/move", start, **headers))
    assert_refused(served, 403, lambda: client.get("/api/events", **headers))


@pytest.mark.parametrize(
    "host",
    ["dinnerbell.local", "DinnerBell.local.:80", "192.168.1.20:8080", "[::1]:80", socket.gethostname()],
)
def test_the_tables_own_names_are_answered(served, host):
    assert (
        served.client().post("/api/join", {"name": "Zenta"}, Host=host, Origin=f"http://{host}").status == 200
    )


def test_the_page_has_a_content_security_policy_and_may_be_reached_by_a_link(served):
    reply = served.client().get("/", **{"Sec-Fetch-Site": "cross-site"})
    assert reply.status == 200
    assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
    assert "unsafe" not in reply.headers["Content-Security-Policy"]


def test_ios_is_told_that_it_need_not_sign_in(served):
    assert b"Success" in served.client().get("/hotspot-detect.html", Host="captive.apple.com").body


@pytest.mark.parametrize(
    "path", ["/nothing", "/sheet/..%2fpage", "/art/nothing.svg", "/static/x/..%2fapp.py", "/api/packs/9.csv"]
)
def test_an_unknown_page_is_404(served, path):
    client = served.client().join("Zenta")
    assert_refused(served, 404, lambda: client.get(path))


def test_what_people_type_stays_text_on_every_page(served):
    zenta, _, heidi, _ = (served.join(MARKUP) for _ in range(4))
    client = served.client(zenta)
    pack = served.packs.add(MARKUP, [(MARKUP, None)])
    pages = []

    def look():
        query = urlencode({"name": MARKUP})
        for path in ("/", *(f"/sheet/{name}?{query}" for name in Pages(served.table).sheet_names())):
            reply = client.get(path)
            assert reply.status == 200, path
            pages.append(reply.body.decode())

    look()
    zenta.do("start", game="just-chillin")
    zenta.do("dare")
    look()
    served.play_just_chillin()
    look()
    zenta.do("start", game="hot-words", options={"packs": [pack.id]})
    served.choose_heats()
    look()
    zenta.do("speak")
    zenta.do("clue", MARKUP)
    heidi.do("guess", MARKUP + " or not")
    look()
    served.wait(90)
    look()
    assert "&lt;i&gt;&#34;&#39;{{7*7}}" in "".join(pages)
    assert "<i>" not in "".join(pages)


def test_a_packs_name_cannot_break_out_of_its_download_header(served):
    client = served.client().join("Zenta")
    pack = client.post("/api/packs?name=a%22%0d%0aX-Evil:%201/%E6%9D%8E", b"sauna").json
    reply = client.get(f"/api/packs/{pack['id']}.csv")
    assert "X-Evil" not in reply.headers
    assert reply.headers["Content-Disposition"].endswith("UTF-8''a%22%20X-Evil%3A%201%2F%E6%9D%8E.csv")


@pytest.mark.parametrize(
    ("data", "status"),
    [(b"\x89PNG\r\n\x1a\n\0\0", 400), (b" , ", 400), (b"".join(b"w%dx\n" % n for n in range(20_001)), 413)],
    ids=["picture", "blank", "long"],
)
def test_a_refused_list_leaves_the_stored_packs_alone(served, data, status):
    client = served.client().join("Zenta")
    shelf = {"packs": [client.post("/api/packs?name=Ours", b"sauna\nkayak").json]}
    assert_refused(served, status, lambda: client.post("/api/packs?name=Ours", data))
    assert client.get("/api/packs").json == shelf


def test_saving_under_a_name_in_use_replaces_nothing(served):
    client = served.client().join("Zenta")
    assert [client.post("/api/packs?name=Ours", b"sauna").json["name"] for _ in range(2)] == [
        "Ours",
        "Ours 2",
    ]


def test_wiping_results_waits_for_the_displays_ring(served):
    zenta = served.join("Zenta")
    zenta.do("start")
    served.play_just_chillin()
    client = served.client(zenta)
    client.post("/api/results/wipe")
    assert_refused(served, 403, lambda: client.post("/api/bell", **{"X-Bell-Key": "guéss"}))
    assert b"Zenta" in client.get("/api/results.csv").body
    served.client().post("/api/bell", **{"X-Bell-Key": served.on.key_file.read_text()})
    assert b"Zenta" not in client.get("/api/results.csv").body
    assert client.view["memory"]["records"] == []
    assert served.on.key_file.stat().st_mode & 0o077 == 0


def test_settings_change_at_once_but_the_address_waits_for_a_ring(served):
    client = served.client().join("Zenta")
    client.post("/api/box/settings", {"calm": True, "rotation": 90, "address": "evil.example", "bell_pin": 4})
    assert_refused(served, 400, lambda: client.post("/api/box/settings", {"rotation": 45}))
    client.post("/api/box/address", {"address": "games.lan:80"})
    box = client.view["box"]
    assert (box["calm"], box["rotation"], box["url"]) == (True, 90, f"http://127.0.0.1:{served.port}")
    served.on.box.press_bell()
    served.restart()
    assert client.get("/api/view", Host="games.lan").json["box"]["url"] == "http://games.lan"
    assert served.on.box.settings.bell_pin == 17


def test_a_wrong_setting_is_said_on_the_display_and_the_table_still_starts(tmp_path):
    (tmp_path / "settings.toml").write_text("rotation = 45")
    with ServedParty(tmp_path) as party:
        assert any(
            "settings.toml" in said and "0, 90, 180 or 270" in said for said in party.view["box"]["notices"]
        )


def test_a_laptop_cannot_be_shut_down_or_moved_to_another_network(served):
    client = served.client().join("Zenta")
    for path in ("shutdown", "wifi", "hotspot"):
        assert_refused(served, 409, lambda path=path: client.post(f"/api/box/{path}"))


def test_no_token_key_or_password_is_logged_stored_or_shown(served, caplog):
    caplog.set_level(logging.DEBUG)
    served.on.box.is_appliance = True
    client = served.client().join("Zenta")
    client.post("/api/box/wifi", {"name": "Home", "password": "correct horse"})
    assert "Home" in until(lambda: client.view["question"])["text"]
    assert b"Wi-Fi and power" in client.get("/sheet/settings").body
    served.on.box.press_bell()
    client.post("/api/move", b"{")
    seen = caplog.text.encode() + client.get("/api/view").body
    seen += b"".join(path.read_bytes() for path in served.folder.glob("*.sqlite3*"))
    for secret in ("correct horse", client.cookie.split("=")[1], served.on.box.bell_key):
        assert secret.encode() not in seen
