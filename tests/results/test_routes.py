"""Seasons, past nights and people, through the sheets and routes."""

import re
import shutil

import pytest

from appliance.kit import codec
from appliance.store.database import FILE
from tests.harm import as_if_the_table_wrote
from tests.history import fill, result, store
from tests.live import until

ZENTA, MATEO, LOU, BOT = {"p1": "Zenta"}, {"p2": "Mateo"}, {"old": "Lou"}, {"bot": "Hot Bot"}
SHEETS = ("results", "season", "nights", "night?number=1", "regulars", "person?id=p1")


@pytest.fixture
def phone(served):
    zenta, _ = served.seat(2)
    served.table.store.regulars.remember("old", "Lou", "lou's phone")
    store(
        served,
        result((ZENTA | LOU, 30), (MATEO, 20)),
        result((BOT, -5), (ZENTA, 3), (LOU, 9), game="just-chillin"),
        result((LOU, 2), game="just-chillin", mode="solo", record="solo", feat=True),
        result((ZENTA, -1), (MATEO, 4), game="just-chillin"),
    )
    return served.client(zenta)


def text(phone, sheet):
    reply = phone.get(f"/sheet/{sheet}")
    assert reply.status == 200
    return " ".join(re.sub("<[^>]*>", " ", reply.body.decode()).split())


def with_a_ring(served, phone, path, body=b"{}"):
    assert phone.post(path, body).status == 200
    served.wait(3)
    served.ring()


def test_a_season_counts_each_person_in_each_game_and_no_bot(phone):
    season = text(phone, "season")
    assert (
        "Hot Words Just Chillin All Zenta 1 / 1 1 / 2 2 / 3 Lou 1 / 1 0 / 2 1 / 3 Mateo 0 / 1 0 / 1 0 / 2"
        in season
    )
    assert "Bot" not in season + text(phone, "regulars")


def test_personal_bests_go_the_way_of_their_game(served, phone):
    store(served, result((LOU, -9), game="just-chillin", mode="helped"), result((MATEO, 40), (LOU, 12)))
    lou = text(phone, "person?id=old")
    assert "Hot Words Games 2 Wins 1 Personal best 30" in lou
    assert "Personal best 9 Personal best solo 2" in lou
    assert "−9" not in lou


def test_one_person_is_one_row_through_a_rename(served, phone):
    phone.do("rename", "Zee", player="p1")
    standings = {row["name"]: row["wins"] for row in phone.view["memory"]["standings"]}
    assert standings == {"Zee": 2, "Lou": 1, "Hot Bot": 1, "Mateo": 0}
    for sheet in SHEETS:
        assert ("Zee" in text(phone, sheet), "Zenta" in text(phone, sheet)) == (True, False), sheet
    assert b"Zenta" not in phone.get("/api/results.csv").body


def test_a_new_season_takes_a_ring_and_keeps_the_old_one(served, phone):
    phone.post("/api/results/season")
    assert "Season 1" in text(phone, "season")
    served.wait(3)
    served.ring()
    assert "Season 2 0 games" in text(phone, "season")
    assert phone.post("/api/results/season").status == 409
    store(served, result((MATEO, 9), (ZENTA, 1)))
    served.restart()
    assert "Mateo 1 / 1 Zenta 0 / 1" in text(phone, "season")
    assert "Zenta 1 / 1 1 / 2 2 / 3" in text(phone, "season?number=1")
    assert phone.view["memory"]["records"][0]["name"] == "Lou"


def test_a_forgotten_person_is_gone_and_others_keep_their_wins(served, phone):
    with_a_ring(served, phone, "/api/results/forget", {"player": "old"})
    shown = [text(phone, sheet) for sheet in SHEETS] + [str(phone.view["memory"])]
    assert "Lou" not in " ".join(shown) + phone.get("/api/results.csv").body.decode()
    assert "Zenta 1 / 1 1 / 2 2 / 3" in text(phone, "season")
    assert served.table.store.regulars.by_phone("lou's phone") is None


def test_the_host_stops_naming_someone_who_is_forgotten_after_a_game(served):
    zenta, *others = served.seat(4)
    zenta.do("start", game="just-chillin")
    served.play_just_chillin()
    said = str(served.view["speech"])
    gone = next(it for it in others if served.table.moment.players[it.id].name in said)
    id, name = gone.id, served.table.moment.players[gone.id].name
    gone.leave()
    with_a_ring(served, served.client(zenta), "/api/results/forget", {"player": id})
    assert name not in str(served.view)


def test_a_forgotten_name_is_in_no_file_of_the_folder(served):
    zenta, *_ = served.seat(4)
    gone, phone = served.join("Ludmilla"), served.client(zenta)
    id = gone.id
    store(served, result((ZENTA, 9), ({id: "Ludmilla"}, 2)))
    with_a_ring(served, phone, "/api/results/wipe")
    store(served, result((ZENTA, 9), ({id: "Ludmilla"}, 2)))
    zenta.do("start", game="hot-words")
    gone.leave()
    served.close()
    for older in ("format-2.sqlite3", "before-restore.sqlite3", "dinnerbell-damaged-1.sqlite3-wal"):
        shutil.copy(served.folder / FILE, served.folder / older)
    served.reopen()
    served.come_back(served.phones)
    with_a_ring(served, phone, "/api/results/forget", {"player": id})
    assert [path.name for path in served.folder.iterdir() if b"ludmilla" in path.read_bytes().lower()] == []
    assert phone.post("/api/backup/undo").status == 409
    served.restart()
    assert (served.game["phase"], len(served.view["memory"]["recent"])) == ("heat", 1)


@pytest.mark.parametrize(("player", "status"), [("p2", 409), ("nobody", 409), (7, 400)])
def test_only_a_regular_who_has_left_can_be_forgotten(phone, player, status):
    assert phone.post("/api/results/forget", {"player": player}).status == status


def test_someone_with_no_seat_can_neither_look_nor_ask(served, phone):
    stranger = served.client()
    assert {stranger.get(f"/sheet/{sheet}").status for sheet in SHEETS} == {403}
    assert stranger.post("/api/results/season").status == 403
    assert stranger.post("/api/results/forget", {"player": "old"}).status == 403


def test_past_nights_are_listed_newest_first_with_their_winners(served, phone):
    store(served, *(result((MATEO, 9), (ZENTA, 1), night=night) for night in range(2, 15)))
    assert text(phone, "nights").count("1 game Mateo") == 12
    assert "Night 2 2026-03-14 · 1 game Mateo Night 1 2026-03-14 · 4 games Zenta" in text(
        phone, "nights?before=3"
    )
    assert "Zenta 2 3" in text(phone, "night?number=1")


_NO_PLACES = codec.encode(result())
_BAD_MESSAGE = codec.encode(result((ZENTA, 1))).replace(b'{"text":""}', b'{"text":"a","arguments":7}')


@pytest.mark.parametrize("damaged", [b"\xff", b"[]", "{}", 7, _NO_PLACES, _BAD_MESSAGE], ids=range(6))
def test_an_unreadable_result_or_a_missing_game_breaks_nothing(served, phone, damaged):
    store(
        served,
        result((MATEO, 9), (ZENTA, 1), game="pub-quiz"),
        result((ZENTA, 1), game="darts", record="a", feat=True),
    )
    with as_if_the_table_wrote(served.folder / FILE) as db:
        db.execute("UPDATE results SET json = ? WHERE id = 1", [damaged])
    served.restart()
    pages = {sheet: text(phone, sheet) for sheet in SHEETS}
    assert "Season 1 5 games" in pages["season"]
    assert all("Pub Quiz" in pages[sheet] for sheet in ("results", "season", "person?id=p1"))
    assert b"Pub Quiz" in phone.get("/api/results.csv").body
    until(lambda: "1 result is damaged, and is left out." in served.view["box"]["notices"])


@pytest.mark.parametrize("value", ["", "-1", "9" * 30, "1e999", "%C2%B2", "%3Cb%3E", "%00"])
def test_any_query_gets_a_sheet(phone, value):
    for sheet in ("season", "nights", "night", "regulars", "person"):
        assert text(phone, f"{sheet}?number={value}&after={value}&before={value}&id={value}")


def test_a_view_does_not_grow_with_games_or_people(party):
    party.join("Zenta")
    sizes = []
    for games in (60, 300):
        fill(party, games, people=games, games_a_night=1000)
        sizes.append(len(codec.encode(party.public.memory)))
    assert len(party.public.memory.standings) == 40
    assert sizes[1] < sizes[0] * 1.1
