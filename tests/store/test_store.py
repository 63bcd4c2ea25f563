"""Nothing acknowledged is lost: restarts, a full disk, damage, and a wall clock that jumps."""

import sqlite3
import time
from contextlib import closing

import pytest

from appliance.kit import catalog, codec
from appliance.kit.messages import verbatim
from appliance.kit.rules import NotNow
from appliance.store.database import BACKUP, FILE, CannotStore
from appliance.store.schema import FORMAT
from appliance.store.shelves import shelves_in
from appliance.table.storage import FolderTrouble, Store
from appliance.table.workers.housekeeper import Housekeeper
from tests.disk import full_disk


def views(party):
    # What the host has said is not stored, so that a restart does not say it again.
    return [{**phone.view, "version": 0, "host": None, "speech": []} for phone in party.phones]


def packs(party):
    return party.table.store.shelves.of("hot-words", "packs")


def speaking(party):
    zenta, _, heidi, _ = party.seat(4)
    zenta.do("start", game="hot-words")
    party.choose_heats()
    zenta.do("speak")
    return zenta, heidi


def test_just_chillin_comes_back_the_same_after_every_move(party):
    zenta, *_ = party.seat(3)
    zenta.do("start", game="just-chillin")
    phases = set()
    while party.game["phase"] != "over":
        party.step_just_chillin()
        before, version = views(party), party.view["version"]
        party.restart()
        after = views(party)
        if party.game["phase"] == "over":
            # A restart skips the ending, and asks whether this is the same night.
            before, after = ([(view["game"], view["memory"]) for view in it] for it in (before, after))
        assert after == before
        assert party.view["version"] > version
        phases.add(party.game["phase"])
    assert "defend" in phases


@pytest.mark.parametrize("elapsed", [0.5, 2.9, 17, 44.4, 88])
def test_a_timed_turn_comes_back_paused_having_gained_at_most_3_seconds(party, elapsed):
    zenta, _ = speaking(party)
    party.wait(elapsed)
    before = zenta.view
    party.restart()
    party.wait(60)
    assert party.view["paused"]
    assert 0 <= party.game["remaining_ms"] - before["game"]["remaining_ms"] <= 3000
    zenta.do("resume")
    assert zenta.view["private"] == before["private"]
    zenta.send(before["moves"][0])


def test_the_version_never_falls_though_chatter_is_not_saved(party):
    _, heidi = speaking(party)
    [guess] = heidi.moves("guess")
    for number in range(1200):
        party.table.move(heidi.key, {**guess, "text": f"{number}"})
    version = party.view["version"]
    party.restart()
    assert party.view["version"] > version


def test_a_full_disk_refuses_the_move_and_recovers(party):
    zenta = party.join("Zenta")
    zenta.do("start", game="just-chillin")
    [play, *_] = zenta.view["moves"]
    before = zenta.view
    with full_disk(), pytest.raises(CannotStore, match="disk may be full"):
        zenta.send(play)
    assert zenta.view == before
    zenta.send(play)
    party.restart()
    assert party.game["played"] == [play["card"]]


def test_time_up_on_a_full_disk_is_said_on_the_screens_and_happens_when_there_is_room(party):
    speaking(party)
    with full_disk():
        party.wait(95)
        assert "cannot save" in party.view["box"]["notices"][0]
    party.wait(1)
    assert (party.game["phase"], party.view["box"]["notices"]) == ("review", [])


def test_a_time_up_that_cannot_be_stored_does_not_stop_a_shutdown(party):
    zenta, _ = speaking(party)
    done = []
    with full_disk():
        party.wait(95)
        party.table.ask(zenta.key, verbatim("Shut down?"), lambda: done.append(True))
        party.wait(2)
        party.ring()
    assert done
    party.wait(1)
    assert party.game["phase"] == "review"


def test_a_result_is_stored_even_if_its_game_calls_the_last_move_chatter(party, monkeypatch):
    game = type(catalog.games()["just-chillin"])
    play = game.play
    monkeypatch.setattr(game, "play", lambda *arguments: play(*arguments)._replace(chatter=True))
    party.join("Zenta").do("start", game="just-chillin")
    party.play_just_chillin()
    party.restart()
    assert len(party.view["memory"]["recent"]) == 1


def test_a_start_on_a_full_disk_is_refused_and_sets_nothing_aside(party):
    zenta = party.join("Zenta")
    party.close()
    with full_disk(), pytest.raises(FolderTrouble, match="Cannot keep games"):
        party.reopen()
    party.reopen()
    party.come_back(party.phones)
    assert (zenta.id, party.table.store.notices) == ("p1", ())


@pytest.mark.parametrize("jump", [-20 * 365 * 86400, 20 * 365 * 86400])
def test_the_wall_clock_may_jump_either_way(party, monkeypatch, jump):
    zenta, _ = speaking(party)
    then = time.time() + jump
    monkeypatch.setattr(time, "time", lambda: then)
    party.wait(30)
    assert party.game["remaining_ms"] == 60_000
    party.restart()
    assert zenta.do("resume")["private"]["word"]


def _sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


def _scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"hello" * 999),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "marked read-only": lambda path: path.write_bytes(path.read_bytes().replace(b"\x10\0\2", b"\x10\0\3", 1)),
    "scribbled on": _scribble,
    "a snapshot that is no snapshot": _sql("""UPDATE snapshot SET json = '{"state": 7}'"""),
    "no snapshot": _sql("DELETE FROM snapshot"),
    "a table missing": _sql("DROP TABLE shelves"),
    "newer": _sql(f"PRAGMA user_version = {FORMAT + 1}"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_newer_database_is_set_aside_and_the_backup_opens(party, damage):
    zenta = party.join("Zenta")
    packs(party).put("Ours", 1, [("sauna", None)])
    zenta.do("start")
    Housekeeper(party.table).tick()
    version = zenta.do("play")["version"]
    party.close()
    DAMAGE[damage](party.folder / FILE)
    damaged = (party.folder / FILE).read_bytes()
    party.reopen()
    party.come_back(party.phones)
    [aside] = party.folder.glob("dinnerbell-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert aside.name in str(party.table.store.notices[0])
    assert zenta.view["version"] > version
    assert [pack.name for pack in packs(party).items()] == ["Ours"]
    party.play_just_chillin()


def test_a_missing_database_is_brought_back_from_the_backup_not_made_anew(party):
    zenta = party.join("Zenta")
    Housekeeper(party.table).tick()
    party.close()
    (party.folder / FILE).unlink()
    with pytest.raises(CannotStore, match="Start the table"), shelves_in(party.folder):
        pass
    party.reopen()
    party.come_back(party.phones)
    assert zenta.id == "p1"
    assert "missing" in str(party.table.store.notices[0])


def test_a_damaged_result_or_pack_costs_only_itself(party):
    zenta, _ = party.seat(2)
    packs(party).put("Ours", 1, [("sauna", None)])
    for _ in range(2):
        zenta.do("start", game="just-chillin")
        party.play_just_chillin()
    party.close()
    for table in ("results", "shelves"):
        _sql(f"UPDATE {table} SET json = x'ff' WHERE id = 1")(party.folder / FILE)
    party.reopen()
    party.come_back(party.phones)
    assert len(party.view["memory"]["recent"]) == 1
    with pytest.raises(NotNow, match="damaged"):
        zenta.do("start_coop", options={"packs": ["1"]})


def test_with_the_backup_damaged_too_both_are_kept_and_the_table_starts_afresh(party):
    party.join("Zenta")
    for round in (b"first", b"second"):
        party.close()
        for name in (FILE, BACKUP):
            (party.folder / name).write_bytes(round * 999)
        party.reopen()
    assert party.view["players"] == []
    assert (
        sorted(path.read_bytes()[:5] for path in party.folder.glob("dinnerbell-*"))
        == [b"first"] * 2 + [b"secon"] * 2
    )


def test_the_backup_never_runs_behind_by_more_than_a_few_minutes_of_play(party):
    keeper = Housekeeper(party.table)
    zenta = party.join("Zenta")
    zenta.do("start")
    keeper.tick()
    zenta.do("play")
    party.clock.now += 121
    keeper.tick()
    party.close()
    (party.folder / FILE).write_bytes(b"hello" * 999)
    party.reopen()
    party.come_back(party.phones)
    assert len(party.game["played"]) == 1


def test_an_idle_table_writes_nothing(party):
    keeper = Housekeeper(party.table)
    party.join("Zenta").do("start")
    keeper.tick()
    written = {path: path.stat().st_mtime_ns for path in party.folder.iterdir()}
    party.wait(3600)
    keeper.tick()
    assert {path: path.stat().st_mtime_ns for path in party.folder.iterdir()} == written


def test_two_tables_cannot_share_a_folder(party):
    with pytest.raises(FolderTrouble, match="Another table"):
        Store(party.folder)


def test_the_database_holds_no_cookie_and_only_its_owner_can_read_it(party):
    zenta = party.join("Zenta")
    Housekeeper(party.table).tick()
    for path in party.folder.glob("*.sqlite3*"):
        assert zenta.token.encode() not in path.read_bytes()
        assert path.stat().st_mode & 0o077 == 0


def test_a_score_does_not_write_the_deck_to_the_card_again(party):
    speaker, _guesser = speaking(party)
    deck = party.table.moment.state.match.state.words
    with closing(sqlite3.connect(party.folder / FILE)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        speaker.do("got_it")
        assert deck[3][-1][0].encode() not in db.execute("SELECT json FROM snapshot").fetchone()[0]
        assert 0 < (party.folder / f"{FILE}-wal").stat().st_size < len(codec.encode(deck))
    party.restart()
    assert party.table.moment.state.match.state.words == deck
