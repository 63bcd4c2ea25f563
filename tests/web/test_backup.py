"""Downloading a backup and restoring it."""

import gzip
import json
from random import Random

import pytest

from appliance.kit.rules import NotNow
from appliance.store import backup_file, shelves
from appliance.table import removals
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


def test_only_the_phone_that_asked_may_download_after_a_ring_and_only_that_night(served, phone):
    other = served.client(served.phones[1])
    assert served.client().post("/api/backup").status == 403
    phone.post("/api/backup")
    assert phone.get("/api/backup").status == 403
    ring(served)
    assert [client.get("/api/backup").status for client in (phone, other, served.client())] == [200, 403, 403]
    assert [b"is ready" in client.get("/sheet/backup").body for client in (phone, other)] == [True, False]
    served.wait(3600)
    assert phone.get("/api/backup").status == 200
    served.table.begin_night()
    assert [phone.get("/api/backup").status, b"is ready" in phone.get("/sheet/backup").body] == [403, False]


def test_a_backup_holds_no_secret(served, phone):
    zenta = served.phones[0]
    zenta.do("start", game="just-chillin")
    hand = zenta.view["private"]["hand"]
    plain = download(served, phone).decode()
    assert "déjà vu" in plain
    assert not [
        secret for secret in (zenta.token, zenta.key, served.on.box.bell_key, *hand) if secret in plain
    ]


def test_a_restore_brings_back_what_was_wiped_and_keeps_ids_and_seats(served, phone):
    before, items, data = kept(served), packs(served).items(), download(served, phone)
    removals.wipe(served.table)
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


def put_back(party, phone):
    assert phone.post("/api/backup/undo").status == 200
    ring(party)
    assert phone.view["notes"][-1]["text"] == "It has been put back."


def test_the_last_five_restores_and_wipes_are_put_back_one_by_one(served, phone):
    data, earlier = download(served, phone), []
    assert phone.post("/api/backup/undo").status == 409
    for number in range(6):
        if number % 3:
            packs(served).put(f"Pack {number}", 0, [])
            served.on.box.change_settings({"volume": number})
        earlier.append((kept(served), packs(served).items(), phone.view["memory"], number))
        restore(served, phone, data) if number % 3 else removals.wipe(served.table)
    served.restart()
    for held, items, memory, number in reversed(earlier[1:]):
        put_back(served, phone)
        assert phone.view["memory"] == memory
        assert not number % 3 or (kept(served), packs(served).items()) == (held, items)
    assert phone.post("/api/backup/undo").status == 409
    assert not list(served.folder.glob("replaced-*"))


@pytest.mark.parametrize("change", ["wipe", "restore"])
def test_games_played_since_stay_when_it_is_put_back_and_no_id_changes(served, phone, change):
    data, results = download(served, phone), served.table.store.results
    ids = [it.id for it in results()]
    restore(served, phone, data) if change == "restore" else removals.wipe(served.table)
    store(served, since := result(({"p2": "Mateo"}, 9), night=served.table.moment.state.night))
    put_back(served, phone)
    assert [it.id for it in results()] == [*ids, since.id]


def test_a_damaged_copy_is_refused_and_does_not_bar_the_one_before(served, phone):
    before = kept(served)
    for _ in range(2):
        removals.wipe(served.table)
    (served.folder / "replaced-2.json").write_bytes(b"")
    assert "replaced-2.json.damaged" in phone.post("/api/backup/undo").json["error"]
    put_back(served, phone)
    assert kept(served) == before


def test_each_question_names_what_would_go(served, phone):
    def question(path, body=b"{}"):
        assert phone.post(path, body).status == 200
        text = phone.view["question"]["text"]
        ring(served)
        return text

    data = download(served, phone)
    packs(served).put("Later", 0, [])
    assert "2 packs, Theirs, 1 result and the settings" in question("/api/backup/restore", data)
    assert "2 packs, Theirs and 1 result in place of 1 pack, Theirs and 1 result" in question(
        "/api/backup/undo"
    )
    assert "Wipe 1 result" in question("/api/results/wipe")
    assert "put back 1 result" in question("/api/backup/undo")


def test_a_backup_of_an_earlier_release_restores_but_not_its_address(served, phone):
    before, old = kept(served), json.loads(download(served, phone))
    del old["checksum"], old["replaced"], old["results"][0][1]["id"]
    old |= {"format": 2, "results": old["results"] * 2}
    old["settings"]["address"] = "elsewhere.lan"
    restore(served, phone, gzip.compress(json.dumps(old).encode()))
    assert kept(served)[1:] == before[1:]
    assert len({it.id for it in served.table.store.results()}) == 2


def test_large_packs_are_backed_up_and_restored(served, phone):
    words = [Random(1).randbytes(1_000_000).hex()]
    for number in range(5):
        packs(served).put(f"Large {number}", 1, words)
    before = kept(served)
    restore(served, phone, download(served, phone))
    assert kept(served) == before


def test_the_shelves_hold_no_more_than_a_backup_can(served, phone, monkeypatch):
    assert shelves.MOST_MB < backup_file.MOST_MB
    monkeypatch.setattr(shelves, "MOST_MB", 1)
    large = packs(served).put("Large", 1, ["a" * 600_000])
    packs(served).put("Large", 1, ["b" * 700_000], large.id)
    with pytest.raises(NotNow, match="no room"):
        packs(served).put("Another", 1, ["c" * 600_000])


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
        assert (other.view["memory"]["night"], other.view["memory"]["standings"]) == (2, [])
        assert [item.name for item in stored.shelves.of("a-game-that-has-gone", "rounds").items()] == [
            "Theirs"
        ]
        for _ in range(2):
            put_back(other, other.client(stranger))
        assert sorted(stored.regulars.names().values()) == ["Kenji", "Priya", "Zenta"]
        assert (packs(other).items(), other.on.box.settings.calm) == ([taken], False)


def _with(**fields):
    return lambda data: gzip.compress(json.dumps(json.loads(data) | fields).encode())


_ITEM = {"id": 1, "game": "a", "kind": "b", "name": "c", "size": 0, "json": []}
BAD_FILES = {
    "empty": (lambda data: b"", 400, "not a Dinner Bell backup"),
    "a photo": (lambda data: b"\xff\xd8\xff" * 999, 400, "not a Dinner Bell backup"),
    "another gzip": (lambda data: gzip.compress(b"hello"), 400, "not a Dinner Bell backup"),
    "cut short": (lambda data: data[:-3], 400, "damaged"),
    "a bit flipped": (lambda data: data.replace(b"sauna", b"rauna"), 400, "damaged"),
    "newer": (_with(format=99, results="anything"), 400, "newer"),
    "a bad result": (_with(results=[[1, {"night": 1}]]), 400, "damaged"),
    "a number too big to store": (_with(season=2**63), 400, "damaged"),
    "one id twice": (_with(shelves=[_ITEM, _ITEM]), 400, "damaged"),
    "half a character": (_with(regulars={"p1": "\ud800"}), 400, "Nothing has changed"),
    "one result twice": (lambda data: _with(results=json.loads(data)["results"] * 2)(data), 400, "damaged"),
    "oversized": (lambda data: data + bytes(100_000), 413, "too much"),
    "oversized when unpacked": (lambda data: gzip.compress(bytes(34_000_000)), 400, "too big"),
}


def test_a_bad_file_is_refused_before_any_ring_and_nothing_changes(served, phone, monkeypatch):
    monkeypatch.setattr(backup_file, "MOST_BYTES", 100_000)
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
