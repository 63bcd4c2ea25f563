"""Standings, results, records and the words that were seen."""

import csv
import io
import time

import pytest

from appliance.results.export import as_csv
from tests.history import result, store


def play(party, **options):
    party.anyone("start", options=options, game="just-chillin")
    party.play_just_chillin()
    return party.game


def test_standings_count_each_persons_wins_and_outlast_a_restart(party):
    party.seat(3)
    wins = [winner for _ in range(2) for winner in play(party)["winners"]]
    party.restart()
    standings = party.view["memory"]["standings"]
    assert {row["player"]: (row["wins"], row["games"]) for row in standings} == {
        id: (wins.count(id), 2) for id in ("p1", "p2", "p3")
    }


def test_a_tournament_is_one_result(party):
    party.seat(2)
    game = play(party, games=2)
    [latest] = party.view["memory"]["recent"]
    assert [place["score"] for place in latest["places"]] == list(game["totals"].values())


@pytest.mark.parametrize("how", ["tapped", "left on", "switched off"])
def test_a_new_night_has_fresh_standings_and_keeps_the_results(party, monkeypatch, how):
    zenta, _ = party.seat(2)
    play(party)
    if how == "tapped":
        zenta.do("new_night")
    elif how == "left on":
        party.wait(1)
        party.clock.now += 9 * 3600
        party.wait(1)
    else:
        tomorrow = time.time() + 86400
        monkeypatch.setattr(time, "time", lambda: tomorrow)
        party.restart()
    assert party.view["memory"]["standings"] == []
    assert len(party.view["memory"]["recent"]) == 1


def test_the_lowest_score_and_carolina_reapers_are_different_records(party):
    def after(score, feat=False):
        store(party, result(({"p1": "Zenta"}, score), game="just-chillin", record="solo", feat=feat))
        return party.public.memory

    after(-12)
    memory = after(0, feat=True)
    assert ([record.score for record in memory.records], {str(it.name): it.count for it in memory.feats}) == (
        [-12],
        {"Zenta": 1},
    )
    assert not after(-12).new_record
    assert after(-13).new_record


def test_a_solo_game_sets_a_record_in_its_own_mode(party):
    party.join("Zenta")
    scores = [play(party)["scores"]["p1"], play(party, simple=True)["scores"]["p1"]]
    party.restart()
    records = party.view["memory"]["records"]
    assert [(record["mode"], record["score"]) for record in records] == list(
        zip(("solo", "solo, simple"), scores, strict=True)
    )


@pytest.mark.parametrize("help", [["hint"], ["take_back"], ["sit_out", "sit_in"]])
def test_a_solo_game_with_help_sets_no_record(party, help):
    zenta = party.join("Zenta")
    zenta.do("start", game="just-chillin")
    zenta.do("play")
    for kind in help:
        zenta.do(kind)
    party.play_just_chillin()
    assert (party.view["memory"]["records"], len(party.view["memory"]["recent"])) == ([], 1)


def test_a_co_operative_meal_plays_for_the_highest_score(party):
    party.seat(2)
    for cards in (1, 2, 0):
        party.anyone("start_coop")
        for _ in range(4):
            party.hot_words_turn(cards)
    assert [record["score"] for record in party.view["memory"]["records"]] == [8 + 3 * 10]


def test_names_stay_text_in_the_csv():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a,"b"', "José"]
    places = tuple(({f"p{at}": name}, -5) for at, name in enumerate(names))
    sheet = as_csv([(1, result(*places))]).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["Player"] for row in rows] == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", 'a,"b"', "José"]
    assert {row["Score"] for row in rows} == {"-5"}


def test_words_stay_away_across_games_and_restarts_until_the_rest_have_had_their_turn(party):
    zenta, mateo = party.seat(2)
    pack = party.packs.add("Nine", [(f"word {n}", 1) for n in range(9)])
    met = []
    for _ in range(4):
        zenta.do("start_coop", options={"packs": [pack.id]})
        party.choose_heats()
        met.append({zenta.do(kind)["private"]["word"] for kind in ("speak", "got_it", "got_it")})
        zenta.do("to_lobby")
        mateo.do("agree")
        party.restart()
    assert len(set.union(*met[:3])) == 9
    assert met[3] == met[0]
