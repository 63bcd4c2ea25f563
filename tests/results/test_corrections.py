"""Striking a result, and merging two people."""

import csv
import io

import pytest
from msgspec.structs import replace

from tests.history import result, store

ZENTA, ROBIN, ROBBIE = {"p1": "Zenta"}, {"robin": "Robin"}, {"p2": "Robbie"}


@pytest.fixture
def phone(served):
    zenta, _ = served.join("Zenta"), served.join("Robbie")
    served.table.store.regulars.remember("robin", "Robin", "robin's phone")
    store(
        served,
        result((ROBIN, 30), (ZENTA, 20)),
        result((ROBIN, 12), game="just-chillin", mode="solo", record="solo"),
        result((ROBBIE, 25), (ZENTA, 21)),
    )
    return served.client(zenta)


def with_a_ring(served, phone, route, **body):
    assert phone.post(f"/api/results/{route}", body).status == 200
    served.wait(3)
    served.ring()


def exported(phone, *columns):
    rows = csv.DictReader(io.StringIO(phone.get("/api/results.csv").body.decode("utf-8-sig")))
    assert rows.fieldnames[-1] == "Season"
    return [tuple(row[column] for column in columns) for row in rows]


def season(served):
    return {it.name: (it.wins, it.games) for it in served.table.store.seasons.season(1).standings}


def test_a_struck_result_leaves_the_night_the_season_the_records_and_the_csv(served, phone):
    third, second, first = (it["id"] for it in served.view["memory"]["recent"])
    with_a_ring(served, phone, "strike", result=second)
    assert (served.view["memory"]["records"], season(served)["Robin"]) == ([], (1, 1))
    with_a_ring(served, phone, "strike", result=third)
    assert [it["name"] for it in served.view["memory"]["standings"]] == ["Robin", "Zenta"]
    assert exported(phone, "Player") == [("Robin",), ("Zenta",)]
    assert phone.post("/api/results/strike", {"result": second}).status == 409
    served.restart()
    assert [it["id"] for it in served.view["memory"]["recent"]] == [first]


def test_the_csv_gives_each_results_season(served, phone):
    with_a_ring(served, phone, "season")
    store(served, result((ZENTA, 1)))
    assert exported(phone, "Season") == [("1",)] * 5 + [("2",)]


def test_robin_with_two_games_and_robbie_with_one_become_robin_with_three(served, phone):
    robbie = served.phones[1]
    with_a_ring(served, phone, "merge", player="p2", into="robin")
    assert season(served) == {"Robin": (2, 3), "Zenta": (0, 2)}
    assert (robbie.id, [it["name"] for it in served.view["players"]]) == ("robin", ["Zenta", "Robin"])
    assert served.table.store.regulars.get("p2") is None
    assert served.table.store.regulars.by_phone(robbie.key).id == "robin"
    assert ("Robbie",) not in exported(phone, "Player")


def test_someone_who_is_away_can_be_merged_into_someone_who_is_playing(served, phone):
    served.phones[0].do("start", game="just-chillin")
    assert (
        "Merge them when it is over"
        in phone.post("/api/results/merge", {"player": "p2", "into": "robin"}).json["error"]
    )
    with_a_ring(served, phone, "merge", player="robin", into="p2")
    assert season(served)["Robbie"] == (2, 3)
    assert served.table.store.regulars.by_phone("robin's phone").id == "p2"


@pytest.mark.parametrize(
    ("player", "into", "why"),
    [("robin", "p1", "played in one game"), ("p2", "p2", "two different"), ("p2", "nobody", "not remember")],
)
def test_two_who_cannot_be_one_are_refused_before_any_question(served, phone, player, into, why):
    reply = phone.post("/api/results/merge", {"player": player, "into": into})
    assert (reply.status, served.view["question"]) == (409, None)
    assert why in reply.json["error"]


def test_two_seats_of_one_person_become_one(served, phone):
    twin = served.join("Zenta again")
    with_a_ring(served, phone, "merge", player=twin.id, into="p1")
    assert [it["id"] for it in served.view["players"]] == ["p1", "p2"]


def test_a_regular_merged_with_a_namesake_at_the_ending_keeps_no_number(served, phone):
    double = served.join("Robin")
    double.do("start", game="just-chillin", options={"simple": True})
    served.play_just_chillin()
    with_a_ring(served, phone, "merge", player=double.id, into="robin")
    assert served.view["names"]["robin"] == "Robin"


def test_the_csv_tells_two_regulars_of_one_name_apart_in_every_row(served, phone):
    served.table.store.regulars.remember("second robin", "robin")
    store(served, result(({"second robin": "robin"}, 9), ({"robin": "Robin 2"}, 3)))
    players = [name for [name] in exported(phone, "Player")]
    assert players == ["Robin", "Zenta", "Robin", "Robbie", "Zenta", "robin 2", "Robin"]


def test_a_night_that_loses_its_last_result_gives_up_its_number(served, phone):
    for night in (2, 3):
        served.table.begin_night()
        store(served, result((ZENTA, 1), (ROBIN, 0), night=night))
    with_a_ring(served, phone, "strike", result=served.view["memory"]["recent"][1]["id"])
    memory = served.view["memory"]
    assert (memory["night"], memory["recent"][0]["night"], len(memory["standings"])) == (2, 2, 2)
    assert sorted(set(exported(phone, "Night"))) == [("1",), ("2",)]


def test_gaps_between_stored_nights_are_closed_at_the_start(party):
    for night in (2, 5):
        party.table.store.save(
            replace(party.table.moment.state, night=9), 1000, result((ZENTA, 1), night=night)
        )
    party.restart()
    memory = party.view["memory"]
    assert (memory["night"], [it["night"] for it in memory["recent"]]) == (3, [2, 1])
