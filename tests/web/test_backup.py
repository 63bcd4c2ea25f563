"""Downloading a backup and restoring it."""

import gzip
import json

import pytest

from appliance.store import backup_file
from tests.disk import full_disk
from tests.history import result, store
from tests.served import ServedParty


def ring(party):
    party.wait(3)
    party.ring()


def download(party, phone):
    assert phone.post("/api/backup").status == 200
    ring(party)
    reply = phone.get("/api/backup")
    assert reply.status == 200
    return reply.body


def restore(party, phone, data):
    assert phone.post("/api/backup/restore", data).status == 200
    ring(party)
    assert phone.view["notes"][-1]["text"] == "The backup is restored."


def packs(party):
    return party.table.store.shelves.of("hot-words", "packs")


def kept(party):
    stored = party.table.store
    wins = {row.name: row.wins for row in stored.seasons.season(stored.seasons.current).standings}
    words = {item.name: packs(party).read(item.id, list) for item in packs(party).items()}
    return wins, words, stored.seen("hot-words"), party.on.box.settings


@pytest.fixture
def phone(served):
    zenta, _ = served.seat(2)
    table = served.table
    packs(served).put("Ours", 1, [["déjà vu", None]])
    table.store.shelves.of("a-game-that-has-gone", "rounds").put("Theirs", 0, {"a": 1})
    table.store.save(table.moment.state, 5000, seen=("hot-words", ["sauna"]))
    store(served, result(({"p1": "Zenta"}, 9), ({"p2": "Mateo"}, 2), ({"p3": "Hot Bot"}, 1), night=7))
    served.on.box.change_settings({"calm": True, "team_bell_pins": [5, 6], "microphone": True})
    return served.client(zenta)


def test_only_the_phone_that_asked_may_download_after_a_ring_and_not_for_long(served, phone):
    other = served.client(served.phones[1])
    assert served.client().post("/api/backup").status == 403
    phone.post("/api/backup")
    assert phone.get("/api/backup").status == 403
    ring(served)
    assert [client.get("/api/backup").status for client in (phone, other, served.client())] == [200, 403, 403]
    assert [b"is ready" in client.get("/sheet/backup").body for client in (phone, other)] == [True, False]
    served.wait(301)
    assert phone.get("/api/backup").status == 403


def test_a_backup_holds_no_secret(served, phone):
    zenta = served.phones[0]
    zenta.do("start", game="just-chillin")
    hand = zenta.view["private"]["hand"]
    plain = gzip.decompress(download(served, phone)).decode()
    assert "déjà vu" in plain
    assert not [
        secret for secret in (zenta.token, zenta.key, served.on.box.bell_key, *hand) if secret in plain
    ]


def test_a_restore_brings_back_what_was_wiped_and_keeps_ids_and_seats(served, phone):
    before, items, data = kept(served), packs(served).items(), download(served, phone)
    served.table.change_results(served.table.store.seasons.wipe)
    later = packs(served).put("Later", 0, [])
    served.on.box.change_settings({"calm": False})
    phone.do("rename", "Zee", player="p1")
    assert phone.post("/api/backup/restore", data).status == 200
    assert kept(served)[0] == {}
    ring(served)
    served.restart()
    assert kept(served) == ({"Zee": 1, "Mateo": 0}, *before[1:])
    assert (packs(served).items(), phone.view["you"]) == (items, "p1")
    assert int(packs(served).put("Newest", 0, []).id) > int(later.id)
    assert b"Later" in (served.folder / "before-restore.sqlite3").read_bytes()


def test_on_another_table_nobody_inherits_a_strangers_wins(served, phone, tmp_path_factory):
    before, data = kept(served), download(served, phone)
    with ServedParty(tmp_path_factory.mktemp("other")) as other:
        stranger, _, _ = (other.join(name) for name in ("Priya", "Zenta", "Kenji"))
        taken = packs(other).put("Priya's", 0, [])
        for _ in range(2):
            restore(other, other.client(stranger), data)
        assert kept(other)[:3] == before[:3]
        assert taken.id not in [item.id for item in packs(other).items()]
        settings, stored = other.on.box.settings, other.table.store
        assert (settings.calm, settings.team_bell_pins, settings.microphone) == (True, (5, 6), False)
        assert [len(stored.seasons.career(id)) for id in ("p1", "p2", "p3")] == [0, 1, 0]
        assert sorted(stored.regulars.names().values()) == ["Kenji", "Mateo", "Priya", "Zenta"]
        assert (other.view["memory"]["night"], other.view["memory"]["standings"]) == (9, [])
        assert [item.name for item in stored.shelves.of("a-game-that-has-gone", "rounds").items()] == [
            "Theirs"
        ]


def _with(**fields):
    return lambda data: gzip.compress(json.dumps(json.loads(gzip.decompress(data)) | fields).encode())


_ITEM = {"id": 1, "game": "a", "kind": "b", "name": "c", "size": 0, "json": []}
BAD_FILES = {
    "empty": (lambda data: b"", 400, "not a Dinner Bell backup"),
    "a photo": (lambda data: b"\xff\xd8\xff" * 999, 400, "not a Dinner Bell backup"),
    "another gzip": (lambda data: gzip.compress(b"hello"), 400, "not a Dinner Bell backup"),
    "cut short": (lambda data: data[:-3], 400, "damaged"),
    "a bit flipped": (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], 400, "damaged"),
    "newer": (_with(format=99, results="anything"), 400, "newer"),
    "a bad result": (_with(results=[[1, {"night": 1}]]), 400, "damaged"),
    "a number too big to store": (_with(season=2**63), 400, "damaged"),
    "one id twice": (_with(shelves=[_ITEM, _ITEM]), 400, "damaged"),
    "half a character": (_with(regulars={"p1": "\ud800"}), 400, "Nothing has changed"),
    "oversized": (lambda data: data + bytes(backup_file.MOST_BYTES), 413, "too much"),
    "oversized when unpacked": (lambda data: gzip.compress(bytes(40_000_000), 1), 400, "too big"),
}


def test_a_bad_file_is_refused_before_any_ring_and_nothing_changes(served, phone):
    before, data = kept(served), download(served, phone)
    for name, (spoil, status, words) in BAD_FILES.items():
        reply = phone.post("/api/backup/restore", spoil(data))
        assert (reply.status, words in reply.json["error"]) == (status, True), name
        assert (phone.view["question"], kept(served)) == (None, before)


def test_a_restore_on_a_full_disk_says_so_and_keeps_what_was_there(served, phone):
    data = download(served, phone)
    packs(served).put("Later", 0, [])
    before = kept(served)
    phone.post("/api/backup/restore", data)
    with full_disk():
        ring(served)
    assert "disk may be full" in phone.view["notes"][-1]["text"]
    assert kept(served) == before


@pytest.mark.parametrize("size", [100, 33_000, 900_000])
def test_a_word_list_on_a_full_disk_gets_503_and_a_sentence(served, phone, size):
    words = b"\n".join(b"word %d" % number for number in range(10)).ljust(size, b"\n")
    with full_disk():
        reply = phone.post("/api/packs?name=Big", words)
    assert (reply.status, "disk may be full" in reply.json["error"]) == (503, True)
    assert phone.post("/api/packs?name=Big", words).status == 200


def test_a_setting_on_a_full_disk_gets_503_and_stays_as_it_was(served, phone):
    with full_disk():
        reply = phone.post("/api/box/settings", {"rotation": 90})
    assert (reply.status, served.on.box.settings.rotation) == (503, 0)
    assert phone.post("/api/box/settings", {"rotation": 90}).status == 200
