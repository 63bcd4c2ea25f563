"""Choosing a column, and changing a pack, under /api."""

import pytest

TABLE = b"Animal,Food\notter,fig\nheron,plum\n"
SIX = [(word, None) for word in ("ant", "bee", "cat", "dog", "eel", "fox")]


def agree(served):
    served.phones[1].do("agree")


def test_the_preview_names_its_column_and_another_can_be_read_and_saved(served, host):
    reading = host.post("/api/packs/check", b"id,term,definition\n1,otter,it swims\n2,fig,a fruit\n").json
    assert (reading["column"], reading["note"]) == ("term", "Took the words from “term”.")
    reading = host.post("/api/packs/check?column=Food", TABLE).json
    assert reading["words"] == [{"word": "fig", "course": None}, {"word": "plum", "course": None}]
    assert {"key": "Animal", "label": "Animal", "samples": ["otter", "heron"]} in reading["choices"]
    pack = host.post("/api/packs?column=2", TABLE).json
    assert served.packs[pack["id"]] == [("fig", None), ("plum", None)]
    refusal = host.post("/api/packs?column=Drink", TABLE)
    assert (refusal.status, "“Drink”" in refusal.json["error"]) == (400, True)


def test_the_preview_shows_other_accepted_forms(host):
    reading = host.post("/api/packs/check", b"meeple / pawn\nAC/DC").json
    assert reading["forms"] == {"meeple / pawn": ["meeple", "pawn"]}


def test_a_pack_is_replaced_only_when_asked_and_once_the_table_agrees(served, host):
    pack = served.packs.add("Ours", SIX)
    assert host.post("/api/packs?name=Ours", b"fig").json["name"] == "Ours 2"
    assert host.post("/api/packs?name=ours&replace=true", b"fig").json["asked"]
    assert "lose 6 words" in served.view["question"]["text"]
    served.phones[1].do("decline")
    assert served.packs[pack.id] == SIX
    asked = host.post("/api/packs?name=Ours&replace=true", b"fig").json
    agree(served)
    assert served.packs[pack.id] == [("fig", None)]
    assert host.get(f"/api/packs/{pack.id}").json["version"] == asked["version"]


def test_a_pack_deleted_during_the_question_is_not_brought_back(served, host):
    pack = served.packs.add("Ours", SIX)
    host.post("/api/packs?name=Ours&replace=true", b"fig")
    served.packs.delete(pack.id)
    agree(served)
    assert served.packs.shelf() == []
    assert served.view["notes"][-1]["text"] == "That pack has been deleted."


def test_adding_keeps_what_is_there(served, host):
    pack = served.packs.add("Ours", [("fig", 2)])
    assert host.post(f"/api/packs/{pack.id}/add", b"FIG, plum").json["added"] == 1
    assert served.packs[pack.id] == [("fig", 2), ("plum", None)]


def test_a_small_edit_needs_no_ring_and_takes_each_line_as_typed(served, host):
    pack = served.packs.add("Ours", SIX)
    lines = ["ant", "bee", "cat", "ready, steady, go", "1. FC Köln", "Total", "# hash"]
    edit = {"name": "Mine", "words": "\r\n".join(lines), "course3": "dog\n\nAnt"}
    assert not host.post(f"/api/packs/{pack.id}/edit", edit).json["asked"]
    assert served.packs[pack.id] == [*((line, None) for line in lines), ("dog", 3)]
    assert served.packs.shelf() == [(pack.id, "Mine", 8)]


def test_a_stale_edit_undoes_nothing_that_others_did(served, host):
    route = f"/api/packs/{served.packs.add('Ours', SIX[:4]).id}"
    version = host.get(route).json["version"]
    host.post(f"{route}/edit", {"name": "Theirs", "words": "ant\ncat\nplum", "course2": "dog"})
    stale = {"name": "Ours", "words": "ant\nbee\ncot\ndog", "version": version}
    assert host.post(f"{route}/edit", stale).json["name"] == "Theirs"
    assert served.packs["1"] == [("ant", None), ("plum", None), ("dog", 2), ("cot", None)]


def test_an_edit_of_a_version_that_the_table_has_forgotten_is_refused(served, host):
    pack = served.packs.add("Ours", SIX)
    assert host.post(f"/api/packs/{pack.id}/edit", {"words": "ant", "version": "0"}).status == 409
    assert served.packs[pack.id] == SIX


@pytest.mark.parametrize(
    ("route", "body"), [("/1/edit", {"words": "fig"}), ("?name=Ours&replace=true&typed=true", b"fig")]
)
def test_words_added_while_a_change_waits_for_its_ring_are_kept(served, host, route, body):
    pack = served.packs.add("Ours", SIX)
    asked = host.post(f"/api/packs{route}", body).json
    served.packs.extend(pack.id, [("plum", 3)])
    agree(served)
    assert served.packs[pack.id] == [("plum", 3), ("fig", None)]
    assert host.get("/api/packs/1").json["allowed"] == asked["version"]


def test_struck_words_are_not_saved(served, host):
    pack = host.post("/api/packs?typed=true&strike=Our+trip&strike=yak", b"Our trip\nfig\nyak").json
    assert served.packs[pack["id"]] == [("fig", None)]
    assert host.post("/api/packs?typed=true&strike=fig", b"fig").status == 400


def test_the_question_before_deleting_says_how_many_words_go(served, host):
    host.post(f"/api/packs/{served.packs.add('Ours', SIX).id}/delete")
    assert "“Ours”, with its 6 words" in served.view["question"]["text"]


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("edit", {"words": " \n"}, 400, "at least one word"),
        ("edit", {"words": "ant\n" + "x" * 61}, 400, "over 60 characters"),
        ("edit", {"words": "ant\n?!"}, 400, "only punctuation"),
        ("edit", {"words": 7}, 400, "JSON object"),
        ("edit", {"words": "ant", "name": "theirs"}, 409, "already a pack"),
        ("rename", {"name": "Theirs"}, 409, "already a pack"),
        ("rename", {"name": " "}, 400, "1 to 40"),
        ("add", b"%PDF-1.4", 400, "PDF"),
    ],
)
def test_a_bad_change_names_its_cause_and_loses_nothing(served, host, route, body, status, cause):
    packs = [served.packs.add(name, SIX) for name in ("Ours", "Theirs")]
    reply = host.post(f"/api/packs/{packs[0].id}/{route}", body)
    assert (reply.status, cause in reply.json["error"]) == (status, True)
    assert (served.packs.shelf(), served.packs[packs[0].id], served.view["question"]) == (packs, SIX, None)


def test_every_route_needs_a_seat(served):
    stranger = served.client()
    for path in ("packs/1", "jalapenos", "jalapenos.csv", "secret-words", "banned"):
        assert stranger.get(f"/api/{path}").status == 403
    for path in ("packs/1/edit", "jalapenos", "jalapenos/switch", "secret-words", "banned/remove"):
        assert stranger.post(f"/api/{path}").status == 403
