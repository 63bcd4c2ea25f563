"""Format 1 comes over whole. What it held is read here straight from the old file."""

import gzip
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from appliance.store.database import BACKUP, FILE, CannotStore
from appliance.store.folder_lock import FolderLock
from appliance.store.shelves import shelves_in
from appliance.table.storage import FolderTrouble
from appliance.table.workers.housekeeper import Housekeeper
from tests.disk import full_disk
from tests.party import Party
from tests.tools.make_saves import HERE, packs_of, phones_of

OLD = sorted((HERE / "format-1").glob("*.gz"))
PEOPLE = {"p1": "Zenta", "p2": "Mateo", "p3": "Heidi", "p4": "Omar"}


def lay(path, name="hot-words-over"):
    path.write_bytes(gzip.decompress((HERE / "format-1" / f"{name}.sqlite3.gz").read_bytes()))
    return path


@contextmanager
def opened(path):
    with closing(sqlite3.connect(path)) as db, db:
        yield db


def dump(path):
    with opened(path) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def add_result(path, *places, game="just-chillin", record=None, rank=None):
    """Each place is its players and its score, winner first."""
    rows = [
        {"players": players, "score": score, "won": not at, "team": None}
        for at, (players, score) in enumerate(places)
    ]
    result = {"night": 1, "ended": "2026-01-02 20:00", "game": game, "mode": record or "", "places": rows}
    with opened(path) as db:
        stored = json.dumps({**result, "rank": rank, "record": record}).encode()
        db.execute("INSERT INTO results (json) VALUES (?)", [stored])


def assert_seated(party):
    assert {
        phone.id: party.table.store.regulars.by_phone(phone.key).name for phone in phones_of(party)
    } == PEOPLE


@pytest.mark.parametrize("saved", OLD, ids=lambda path: path.name.split(".")[0])
def test_results_packs_words_seats_and_cookies_come_over(tmp_path, saved):
    before = dump(lay(tmp_path / FILE, saved.name.split(".")[0]))
    with opened(tmp_path / FILE) as db:
        results = [json.loads(row) for [row] in db.execute("SELECT json FROM results")]
        packs = db.execute("SELECT CAST(id AS TEXT), name, size FROM packs").fetchall()
        seen = dict(db.execute("SELECT word, game FROM seen"))
    with closing(Party(tmp_path)) as party:
        store = party.table.store
        assert [
            (one.night, one.ended, one.game, str(one.mode), [(p.players, p.score, p.won) for p in one.places])
            for one in store.results()
        ] == [
            (
                r["night"],
                r["ended"],
                r["game"],
                r["mode"],
                [(p["players"], p["score"], p["won"]) for p in r["places"]],
            )
            for r in results
        ]
        assert (packs_of(party).items(), store.seen("hot-words"), store.seen("quiz")) == (packs, seen, {})
        assert dict(store.regulars.recent(99)) == PEOPLE
        assert_seated(party)
    assert dump(tmp_path / "format-1.sqlite3") == before


def test_records_come_over_and_later_games_compete_in_the_same_books(tmp_path):
    path = lay(tmp_path / FILE, "lobby")
    add_result(path, ({"p1": "Zenta"}, -99), record="solo")
    add_result(path, ({"p2": "Mateo"}, 0), record="solo", rank="Carolina Reaper")
    for score in (30, 20):
        add_result(path, ({"p1": "Zenta", "p2": "Mateo"}, score), game="hot-words", record="")
    with closing(Party(tmp_path)) as party:
        party.join("Priya").do("start_fresh")
        party.anyone("start", game="just-chillin")
        party.play_just_chillin()
        memory = party.view["memory"]
        assert memory["recent"][0]["record"] == "solo"
        records = sorted((it["title"], it["name"], it["score"]) for it in memory["records"])
        assert records == [("Hot Words", "Zenta and Mateo", 30), ("Just Chillin", "Zenta", -99)]
        assert [feat["count"] for feat in memory["feats"] if feat["name"] == "Mateo"] == [1]


def test_rows_that_were_unreadable_already_are_named_and_kept_and_stop_no_backup(tmp_path):
    before = dump(lay(tmp_path / BACKUP))
    with opened(lay(tmp_path / FILE)) as db:
        db.execute("INSERT INTO packs (name, size, json) VALUES ('Torn', 1, CAST('[[' AS BLOB))")
        db.execute("INSERT INTO results (json) VALUES (x'ff')")
    with closing(Party(tmp_path)) as party:
        Housekeeper(party.table).tick()
        assert [str(it)[:19] for it in party.table.store.notices] == [
            "“Torn” is damaged. ",
            "1 result is damaged",
        ]
    with opened(tmp_path / BACKUP) as db:
        assert db.execute("SELECT json FROM shelves WHERE name = 'Torn'").fetchall() == [(b"[[",)]
    assert dump(tmp_path / "format-1-backup.sqlite3") == before


def test_a_deleted_packs_id_stays_used(tmp_path):
    with opened(lay(tmp_path / FILE)) as db:
        db.execute("INSERT INTO packs (name, size, json) VALUES ('Gone', 0, '[]')")
        db.execute("DELETE FROM packs WHERE id = 2")
    with closing(Party(tmp_path)) as party:
        assert packs_of(party).put("New", 0, []).id == "3"


def test_a_person_who_came_twice_becomes_one_but_two_who_met_do_not(tmp_path):
    path = lay(tmp_path / FILE)
    add_result(path, ({"p6": "zenta"}, 1), ({"p7": "Sam"}, 2), ({"p8": "Sam 2"}, 3), ({"p9": "Hot Bot 2"}, 4))
    add_result(path, ({"p10": "Sam"}, 1), ({"p11": "Lou"}, 2))
    add_result(path, ({"p12": "Lou"}, 1), ({"p2": "Mateo"}, 2))
    with opened(path) as db:
        db.execute("INSERT INTO results (json) VALUES (x'ff'), ('[]')")
    with closing(Party(tmp_path)) as party:
        store = party.table.store
        others = {"p7": "Sam", "p8": "Sam 2", "p10": "Sam", "p12": "Lou"}
        assert dict(store.regulars.recent(99)) == PEOPLE | others
        players = [[id for place in one.places for id in place.players] for one in store.results()]
        assert players[2:] == [["p1", "p7", "p8", "p9"], ["p10", "p12"], ["p12", "p2"]]


@pytest.mark.parametrize("database", [None, b"hello" * 999, "lobby"], ids=["missing", "damaged", "older"])
def test_a_format_1_backup_is_migrated_too(tmp_path, database):
    lay(tmp_path / BACKUP)
    if isinstance(database, bytes):
        (tmp_path / FILE).write_bytes(database)
    elif database:
        lay(tmp_path / FILE, database)
    with closing(Party(tmp_path)) as party:
        assert "The last backup is open" in str(party.table.store.notices[0])
        assert party.game["phase"] == "over"
        assert_seated(party)


def test_an_older_format_1_backup_gives_way_in_silence(tmp_path):
    lay(tmp_path / BACKUP, "lobby")
    lay(tmp_path / FILE)
    with closing(Party(tmp_path)) as party:
        party.table.store.back_up()
        assert (party.table.store.notices, party.game["phase"]) == ((), "over")
    assert not list(tmp_path.glob("dinnerbell-*"))


def test_a_format_1_table_whose_plug_was_pulled_opens_in_silence(tmp_path):
    (running := tmp_path / "running").mkdir()
    with opened(lay(running / FILE)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO packs (name, size, json) VALUES ('Last', 0, '[]')")
        db.commit()
        killed = shutil.copytree(running, tmp_path / "killed")
    with closing(Party(killed)) as party:
        assert (party.table.store.notices, packs_of(party).items()[-1].name) == ((), "Last")


_DIE_AT_EACH_STATEMENT = """
import itertools, os, shutil, sqlite3, sys
from pathlib import Path
from appliance.store.database import FILE, Database

connect, folder = sqlite3.connect, Path(sys.argv[1])
for fatal in itertools.count():
    path = folder / str(fatal) / FILE
    path.parent.mkdir()
    shutil.copy(folder / FILE, path)
    if not os.fork():
        count = itertools.count()
        def doomed(*arguments, **options):
            db = connect(*arguments, **options)
            db.set_trace_callback(lambda _: next(count) == fatal and os.kill(os.getpid(), 9))
            return db
        sqlite3.connect = doomed
        Database(path)
        os._exit(0)
    if not os.WIFSIGNALED(os.wait()[1]):
        break
"""


def test_a_kill_at_any_statement_of_the_migration_loses_nothing(tmp_path):
    before = dump(lay(tmp_path / FILE))
    subprocess.run([sys.executable, "-c", _DIE_AT_EACH_STATEMENT, tmp_path], check=True)
    killed = [path for path in tmp_path.iterdir() if path.is_dir()]
    assert len(killed) > 30
    for folder in killed:
        with closing(Party(folder)) as party:
            assert (party.table.store.notices, len(list(party.table.store.results()))) == ((), 2)
            assert_seated(party)
        assert dump(folder / "format-1.sqlite3") == before


def test_a_full_disk_puts_the_migration_off(tmp_path):
    before = dump(lay(tmp_path / FILE))
    with full_disk(), pytest.raises(FolderTrouble):
        Party(tmp_path)
    assert dump(tmp_path / FILE) == before


def test_a_command_does_not_migrate_under_an_older_table_that_is_running(tmp_path):
    before = dump(lay(tmp_path / FILE))
    lock = FolderLock(tmp_path)
    with pytest.raises(CannotStore, match="Restart the table"), shelves_in(tmp_path):
        pass
    lock.release()
    assert dump(tmp_path / FILE) == before
