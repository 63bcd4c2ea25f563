"""Files that are damaged after a kill, or that vanish during play."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from appliance.kit.rules import NotNow
from appliance.store.database import CannotStore
from appliance.store.shelves import shelves_in
from appliance.table.storage import FolderTrouble, Store
from appliance.table.workers.housekeeper import Housekeeper
from tests.disk import full_disk
from tests.harm import BACKUP, HARMS, LOG, MAIN, as_if_the_table_wrote, held_by_backup, held_by_best_copy
from tests.history import result, store
from tests.live import until
from tests.party import NAMES, Party
from tests.tools.benchmarks.soak import what_grew


@pytest.fixture
def party(tmp_path):
    party = Party(tmp_path / "table")
    yield party
    party.close()


def kill(party):
    """Leave the files as kill -9 would: the log is not folded into the database."""
    killed = shutil.copytree(party.folder, party.folder.with_name("killed"))
    party.close()
    shutil.rmtree(party.folder)
    killed.rename(party.folder)


def names(party):
    return [player["name"] for player in party.view["players"]]


def notices(party):
    return " ".join(map(str, party.table.store.notices))


def fill(party):
    """One person in the database file, three in the backup, and five with the log."""
    party.join(NAMES[0])
    party.restart()
    for name in NAMES[1:5]:
        party.join(name)
        if name == NAMES[2]:
            party.table.store.back_up()


def test_a_plain_kill_loses_nothing_and_says_nothing(party):
    fill(party)
    kill(party)
    party.reopen()
    assert (names(party), notices(party)) == (list(NAMES[:5]), "")


@pytest.mark.parametrize("harm", HARMS)
def test_the_newest_whole_copy_opens_and_a_loss_is_announced(party, harm):
    fill(party)
    version = party.view["version"]
    kill(party)
    HARMS[harm](party.folder, Random(1))
    best = held_by_best_copy(party.folder)
    party.reopen()
    assert max((note["number"] for note in party.view["notes"]), default=0) == (best.last_note if best else 0)
    assert len(names(party)) == 5 or "saved games" in notices(party)
    assert party.view["version"] > version
    party.table.store.back_up()
    assert best is None or held_by_backup(party.folder) >= best
    seated = names(party)
    party.restart()
    assert (names(party), notices(party)) == (seated, "")


def test_a_damaged_log_is_kept_and_the_newer_backup_opens(party):
    fill(party)
    kill(party)
    HARMS["the log's first byte flipped"](party.folder, None)
    damaged = (party.folder / LOG).read_bytes()
    with pytest.raises(CannotStore, match="Start the table"), shelves_in(party.folder):
        pass
    party.reopen()
    assert names(party) == list(NAMES[:3])
    assert "The last backup is open" in notices(party)
    assert (party.folder / "dinnerbell-older-1.sqlite3-wal").read_bytes() == damaged


@pytest.mark.parametrize(
    ("spoilt", "seats"), [("json_set(CAST(json AS TEXT), '$.state.match.state', 7)", 5), ("x'ff'", 0)]
)
def test_a_snapshot_that_no_copy_can_read_costs_no_pack(party, spoilt, seats):
    fill(party)
    party.come_back(party.phones)
    party.anyone("start", game="just-chillin")
    item = party.table.store.shelves.of("quiz", "rounds").put("Ours", 0, [])
    party.table.store.back_up()
    version = party.view["version"]
    party.close()
    for name in (MAIN, BACKUP):
        with as_if_the_table_wrote(party.folder / name) as db:
            db.execute(f"UPDATE snapshot SET json = {spoilt}")
    party.reopen()
    assert "results and packs are kept" in notices(party)
    assert (party.game, len(names(party)), party.view["version"] > version) == (None, seats, True)
    assert party.table.store.shelves.of("quiz", "rounds").items() == [item]
    assert int(party.join("New").id[1:]) > 5


def test_a_recovery_on_a_full_disk_moves_nothing(party):
    fill(party)
    party.close()
    (party.folder / MAIN).write_bytes(b"hello" * 999)
    with full_disk(), pytest.raises(FolderTrouble):
        party.reopen()
    party.reopen()
    assert "damaged" in notices(party)
    assert names(party) == list(NAMES[:3])


def test_recovering_twice_from_one_backup_never_repeats_a_version(party):
    fill(party)
    for _ in range(2):
        party.join("Late")
        version = party.view["version"]
        party.close()
        (party.folder / MAIN).unlink()
        party.reopen()
        assert party.view["version"] > version


def _swap_for_the_backup(folder):
    (folder / MAIN).unlink()
    shutil.copy(folder / BACKUP, folder / MAIN)


VANISHINGS = {
    "the database": lambda folder: (folder / MAIN).unlink(),
    "the log": lambda folder: (folder / LOG).unlink(),
    "every file": lambda folder: [path.unlink() for path in folder.iterdir()],
    "the folder": shutil.rmtree,
    "swapped for an older copy": _swap_for_the_backup,
}


@pytest.mark.parametrize("then", ["a move", "the housekeeper", "a stop"])
@pytest.mark.parametrize("what", VANISHINGS)
def test_files_that_vanish_during_play_are_written_again(party, what, then):
    fill(party)
    VANISHINGS[what](party.folder)
    if then == "a move":
        party.join(NAMES[5])
    elif then == "the housekeeper":
        Housekeeper(party.table).tick()
        assert held_by_backup(party.folder).last_note == party.view["notes"][-1]["number"]
    seated = names(party)
    if then == "a stop":
        party.close()
    else:
        with pytest.raises(FolderTrouble, match="Another table"):
            Store(party.folder)
        kill(party)
    party.reopen()
    assert (names(party), notices(party)) == (seated, "")


def test_files_that_vanish_on_a_full_disk_refuse_moves_until_there_is_room(party):
    fill(party)
    (party.folder / MAIN).unlink()
    with full_disk(), pytest.raises(CannotStore, match="disk may be full"):
        party.join("Early")
    party.join(NAMES[5])
    kill(party)
    party.reopen()
    assert names(party) == list(NAMES[:6])


@pytest.mark.parametrize("file", [MAIN, LOG])
@pytest.mark.parametrize("spoilt", [b"", b"\xa5" * 40_000], ids=["emptied", "overwritten"])
def test_no_move_is_acknowledged_into_a_file_that_was_overwritten(party, file, spoilt):
    fill(party)
    (party.folder / file).write_bytes(spoilt)
    party.join(NAMES[5])
    party.table.store.back_up()
    assert len(held_by_backup(party.folder).seated) == 6
    party.join(NAMES[6])
    kill(party)
    party.reopen()
    assert (names(party), notices(party)) == (list(NAMES[:7]), "")


@pytest.fixture
def foreign(tmp_path):
    """Another table's database, which has seen more writes."""
    with closing(Party(tmp_path / "other")) as other:
        for number in range(40):
            quiz(other).put(f"Theirs {number}", 1, ["kettle"])
    return (other.folder / MAIN).read_bytes()


def test_another_tables_database_that_is_copied_in_during_play_is_not_opened(party, foreign):
    ours = quiz(party).put("Ours", 1, ["sauna"])
    party.restart()
    party.table.store.back_up()
    for name, content in ((MAIN, foreign), (LOG, b"")):
        (party.folder / name).write_bytes(content)
    party.join("Zenta")
    assert quiz(party).items() == [ours]


def test_another_tables_database_does_not_replace_our_backup(party, foreign):
    quiz(party).put("Ours", 1, ["sauna"])
    party.table.store.back_up()
    party.close()
    (party.folder / MAIN).write_bytes(foreign)
    party.reopen()
    party.table.store.back_up()
    assert b"sauna" in (party.folder / "dinnerbell-backup-1.sqlite3").read_bytes()


def misspell(path):
    """One bit, which leaves valid JSON."""
    path.write_bytes(path.read_bytes().replace(b"sauna", b"rauna"))


def quiz(party):
    return party.table.store.shelves.of("quiz", "rounds")


def test_a_flipped_bit_opens_the_backup_and_what_that_lacks_is_named(party):
    ours = quiz(party).put("Ours", 1, ["sauna"])
    party.table.store.back_up()
    quiz(party).put("Later", 1, ["kettle"])
    store(party, result(({"p1": "Zenta"}, 9)))
    party.close()
    misspell(party.folder / MAIN)
    party.reopen()
    assert quiz(party).read(ours.id, list) == ["sauna"]
    assert "Missing or out of date: “Later” and 1 result." in notices(party)


def test_a_bit_flipped_in_every_copy_costs_only_its_row_which_is_named_and_stops_no_backup(party):
    ours, other = quiz(party).put("Ours", 1, ["sauna"]), quiz(party).put("Other", 1, ["kettle"])
    party.table.store.back_up()
    party.close()
    for name in (MAIN, BACKUP):
        misspell(party.folder / name)
    for _ in range(2):
        party.reopen()
        party.join("Zenta")
        Housekeeper(party.table).tick()
        assert "“Ours” is damaged" in notices(party)
        assert len(held_by_backup(party.folder).seated) == len(names(party))
        with pytest.raises(NotNow, match="“Ours” is damaged"):
            quiz(party).read(ours.id, list)
        assert quiz(party).read(other.id, list) == ["kettle"]
        party.close()
    party.reopen()
    quiz(party).delete(ours.id)
    Housekeeper(party.table).tick()
    assert notices(party) == ""


def test_a_result_that_no_copy_can_read_is_told_of_once(party):
    store(party, result(({"p1": "sauna"}, 9)), result(({"p1": "Zenta"}, 9)))
    party.table.store.back_up()
    party.close()
    for name in (MAIN, BACKUP):
        misspell(party.folder / name)
    party.reopen()
    assert "Missing or out of date: 1 result." in notices(party)
    party.restart()
    Housekeeper(party.table).tick()
    assert (notices(party), len(list(party.table.store.results()))) == ("", 1)


def test_a_backup_that_has_no_room_is_said_on_the_screens_until_it_has(party):
    keeper = Housekeeper(party.table)
    party.join("Zenta")
    with full_disk(20_000):
        keeper.tick()
    assert "nearly full" in notices(party)
    keeper.tick()
    assert (notices(party), held_by_backup(party.folder).seated) == ("", ("p1",))


def test_room_for_the_next_deletion_is_held_back_even_if_the_backup_has_none(party):
    quiz(party).delete(quiz(party).put("Ours", 1, ["sauna"]).id)
    with full_disk(20_000), pytest.raises(CannotStore):
        party.table.store.back_up()
    assert (party.folder / "reserve").stat().st_size == 20_000


def test_a_new_pack_is_backed_up_without_waiting_for_a_move(served):
    backup = served.folder / BACKUP
    for word in ("sauna", "kettle"):
        quiz(served).put(word, 1, [word])
        until(lambda word=word: backup.exists() and word.encode() in backup.read_bytes())


def test_a_phone_is_told_of_a_recovery_before_it_carries_on(served):
    served.seat(2)[0].do("start", game="just-chillin")
    served.table.store.back_up()
    served.close()
    (served.folder / MAIN).write_bytes(b"hello" * 999)
    served.reopen()
    page = served.client(served.join("Priya")).get("/").body.decode()
    assert ("left from last time" in page, "The saved games were damaged" in page) == (True, True)


def test_a_backup_that_is_newer_than_the_table_is_kept(party):
    fill(party)
    with closing(sqlite3.connect(party.folder / BACKUP)) as db, db:
        db.execute("UPDATE counters SET value = 9999 WHERE name = 'writes'")
    newer = (party.folder / BACKUP).read_bytes()
    party.table.store.back_up()
    assert (party.folder / "dinnerbell-backup-1.sqlite3").read_bytes() == newer


def test_a_pack_added_by_a_command_reaches_the_table_and_its_backup(party):
    keeper = Housekeeper(party.table)
    keeper.tick()
    with shelves_in(party.folder) as shelves:
        item = shelves.of("quiz", "rounds").put("Ours", 1, ["sauna"])
    keeper.tick()
    party.close()
    (party.folder / MAIN).unlink()
    party.reopen()
    assert party.table.store.shelves.of("quiz", "rounds").items() == [item]


@pytest.mark.parametrize(
    ("rise", "grown"),
    [
        ((0.05, 0, 0, 0.1), []),
        ((0.3, 0, 0, 0), ["memory"]),
        ((0, 1, 1, 0), ["threads", "open files"]),
        ((0, 0, 0, 9), ["the time of a move"]),
    ],
)
def test_the_soak_fails_on_steady_growth(rise, grown):
    rows = [
        [start + step * at for start, step in zip((55, 27, 25, 7), rise, strict=True)] for at in range(10)
    ]
    assert what_grew(rows) == grown
