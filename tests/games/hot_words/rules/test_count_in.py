"""The moments before a word, and before a Jalapeño."""

import json

import pytest

from appliance.kit.rules import NotNow
from tests.games.hot_words.meals import speak, word


def pick(phone, heat):
    return phone.send({**phone.moves("choose_heat", heat=heat)[0], "wait": True})


def heats(meal, team=0):
    return [card["heat"] for card in meal.team(team)["jalapenos"]]


@pytest.fixture
def counting(meal):
    meal.lay((3, 2)).choose_heats()
    speak(meal.teams[0][0], count_in=True)
    return meal


def test_h2_the_word_and_the_whole_clock_come_after_three_two_one(counting):
    meal, zenta, shown = counting, counting.teams[0][0], []
    for count, seconds in (3, 1), (2, 1), (1, 0.75), (1, 0.25):
        assert (meal.phase, meal.game["count_in"], meal.game["remaining_ms"]) == ("ready", count, None)
        shown += [json.dumps(phone.view["private"]) for phone in meal.phones]
        meal.wait(seconds)
    assert set(shown) == {'{"word": null}'}
    assert (meal.phase, meal.game["count_in"], meal.game["remaining_ms"]) == ("speaking", None, 90_000)
    assert word(zenta)


def test_nothing_that_is_sent_or_rung_in_the_count_in_does_harm(meal):
    zenta, mateo = meal.lay().teams[0]
    meal.choose_heats()
    [late] = mateo.moves("speak")
    speak(zenta, count_in=True)
    meal.wait(2.5)
    meal.ring()
    for body in late, {**late, "type": "ring"}, {**late, "type": "guess", "text": "x"}:
        with pytest.raises(NotNow):
            mateo.send(body)
    meal.wait(0.5)
    assert (meal.team()["speaker"], meal.team()["discarded"]) == (zenta.id, 0)
    meal.ring()
    assert meal.team()["discarded"] == 1


@pytest.mark.parametrize("stop", [lambda meal: meal.anyone("pause"), lambda meal: meal.restart()])
def test_a_pause_or_a_restart_holds_the_count(counting, stop):
    stop(counting)
    counting.wait(20)
    assert (counting.view["paused"], counting.game["count_in"]) == (True, 3)
    counting.anyone("resume")
    counting.wait(3)
    assert counting.game["remaining_ms"] == 90_000


def test_a_speaker_who_leaves_in_the_count_in_costs_the_team_nothing(counting):
    counting.teams[0][0].leave()
    counting.wait(5)
    assert (counting.phase, counting.game["count_in"], counting.team()["speaker"]) == ("ready", None, None)
    assert counting.teams[0][1].moves("speak")


def test_h12_a_tie_breaker_is_counted_in_if_any_speaker_asks(meal):
    (zenta, _), (heidi, _) = meal.lay().finish().teams
    speak(zenta, count_in=True)
    meal.wait(10)
    speak(heidi)
    assert (meal.phase, meal.game["count_in"], word(heidi)) == ("tie_ready", 3, None)
    meal.wait(3)
    assert all(map(word, (zenta, heidi)))


def test_h1_a_team_sees_who_picked_and_can_choose_again_before_the_draw(meal):
    zenta, mateo = meal.lay().teams[0]
    pick(zenta, "hot")
    meal.wait(2)
    assert (meal.team()["pick"], heats(meal)) == ({"heat": "hot", "player": zenta.id}, [])
    pick(mateo, "mild")
    meal.wait(2)
    pick(zenta, "mild")
    assert (meal.team()["pick"], heats(meal)) == ({"heat": "mild", "player": mateo.id}, [])
    meal.wait(1)
    assert (meal.team()["pick"], heats(meal), meal.phase) == (None, ["mild"], "heat")


def test_h1_a_listed_choice_draws_at_once_and_only_once(meal):
    zenta, mateo = meal.lay().teams[0]
    pick(zenta, "hot")
    mateo.do("choose_heat", heat="medium")
    assert heats(meal) == ["medium"]
    meal.wait(5)
    assert heats(meal) == ["medium"]


def test_h1_picks_outlast_a_restart_and_need_no_resume(meal):
    for phones, heat in zip(meal.lay().teams, ("hot", "mild"), strict=True):
        pick(phones[0], heat)
    meal.restart()
    meal.wait(3)
    assert (meal.phase, heats(meal, 0), heats(meal, 1)) == ("ready", ["hot"], ["mild"])
