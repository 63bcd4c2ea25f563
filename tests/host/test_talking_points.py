"""What is said of the regulars is true."""

import re
from random import Random

import pytest

from appliance.results.talking_points import for_the_ending, for_the_lobby
from appliance.table.workers.historian import Historian
from tests.history import result, store
from tests.live import until

HERE = {"a": "Ana", "b": "Bo", "c": "Cy"}


def game(*ids, scores=(20, 10, 5, 1), **more):
    """The first has won. Several letters are a team."""
    places = [({id: HERE.get(id, "Gone") for id in team}, score) for team, score in zip(ids, scores)]  # noqa: B905
    return result(*places, **more)


def solo(id, score, record="solo"):
    return game(id, scores=[score], game="just-chillin", mode="solo", record=record)


def said(find, *results, here=HERE, earlier=()):
    return [str(point.text) for point in find(results, (*earlier, *results), here)]


def test_a_first_night_has_nothing_to_say():
    assert said(for_the_lobby) == said(for_the_ending) == said(for_the_ending, game("a", "b")) == []


def test_the_lobby_knows_the_champion_and_a_level_pair():
    assert said(for_the_lobby, *[game("a", "b"), game("b", "a")] * 3) == [
        "Bo is the reigning champion at Hot Words.",
        "Ana and Bo are 3 all this season.",
    ]


def test_the_same_wins_are_not_told_twice():
    assert said(for_the_ending, *[game("a", "b")] * 2) == ["Ana has won 2 games in a row."]


def test_nobody_hears_that_they_are_far_behind_or_of_someone_who_is_not_here():
    assert said(for_the_lobby, *[game("a", "b")] * 4, here={"b": "Bo"}) == []
    assert not any("Bo" in point for point in said(for_the_lobby, game("b", "a"), *[game("a", "b")] * 4))


def test_a_personal_best_beats_earlier_seasons_too_and_a_game_with_help_is_none():
    assert said(for_the_ending, solo("a", -5), earlier=[solo("a", 3)]) == ["A personal best for Ana: −5!"]
    to_beat = ["The score to beat at Just Chillin (solo) is −5, by Ana."]
    assert said(for_the_ending, solo("a", -5), earlier=[solo("a", -5)]) == to_beat
    assert said(for_the_ending, solo("a", -5), solo("a", -20, record=None)) == to_beat


def test_an_ending_does_not_bring_up_the_record_of_another_kind_of_game():
    assert said(for_the_ending, solo("a", 3), game("a", "b")) == []


def is_true(sentence, results):
    """Reads the sentence as a player would, and counts for itself."""
    ids = [id for id, name in HERE.items() if name in sentence]
    ids.sort(key=lambda id: sentence.index(HERE[id]))
    numbers = [int(number) for number in re.findall(r"\d+", sentence)]
    # For each result: whether each player won, and their score.
    rows = [{id: (place.won, place.score) for place in it.places for id in place.players} for it in results]
    won = {id: [row[id][0] for row in rows if id in row] for id in "abcd"}
    if "champion" in sentence:
        return set(ids) == {id for id, (first, _) in rows[-1].items() if first}
    if "in a row" in sentence:
        return all([False, *won[id]][-numbers[0] - 1 :] == [False] + [True] * numbers[0] for id in ids)
    if "the season" in sentence:
        return all((sum(won[id]) == numbers[0]) if id in ids else (sum(won[id]) < numbers[0]) for id in won)
    if "personal best" in sentence:
        earlier = [row[id][1] for row in rows[:-1] for id in ids if id in row]
        return all(rows[-1][id][1] == numbers[0] > max(earlier) for id in ids)
    met = [(row[ids[0]][0], row[ids[1]][0]) for row in rows if set(ids) <= set(row)]
    return (met.count((True, False)), met.count((False, True))) == (numbers[0], numbers[-1])


@pytest.mark.parametrize("find", [for_the_lobby, for_the_ending])
def test_whatever_has_been_played_every_point_is_true(find):
    random, kinds = Random(0), set()
    for _ in range(200):
        results = []
        for _ in range(random.randint(1, 9)):
            ids = "".join(random.sample("abcd", random.randint(2, 4)))
            sides = (ids[:2], ids[2:]) if len(ids) == 4 else ids
            results.append(game(*sides, scores=sorted(random.sample(range(40), 4), reverse=True)))
        for point in find(results, results, HERE):
            kinds.add(point.text.text)
            assert is_true(str(point.text), results), (point, results)
    assert len(kinds) == 5


def on_the_phone(party, phone):
    return re.sub(r"<[^>]*>", "", party.page(phone))


def champion(party):
    zenta, mateo = party.seat(2)
    store(party, result(({zenta.id: "Zenta"}, 30), ({mateo.id: "Mateo"}, 20)))
    return zenta


def test_a_running_table_finds_them_by_itself_and_shows_and_says_them(served):
    zenta = champion(served)
    point = "Zenta is the reigning champion at Hot Words."
    until(lambda: served.view["talking_points"] == [point])
    assert (served.view["host"]["text"], point in on_the_phone(served, zenta)) == (point, True)


def test_a_point_goes_at_once_when_the_results_change_and_none_comes_before_the_winner(party):
    zenta, historian = champion(party), Historian(party.table)
    historian.tick()
    store(party, result(({"other": "Other"}, 30), ({zenta.id: "Zenta"}, 20)))
    assert party.view["talking_points"] == []
    store(party, *[result(({zenta.id: "Zenta"}, 30), ({"other": "Other"}, 20))] * 5)
    zenta.do("start", game="just-chillin")
    party.play_just_chillin()
    historian.tick()
    assert party.view["talking_points"] == []
    zenta.do("skip_reveal")
    assert party.view["talking_points"][-1] in party.view["host"]["text"]
    assert party.view["talking_points"][-1] in on_the_phone(party, zenta)
