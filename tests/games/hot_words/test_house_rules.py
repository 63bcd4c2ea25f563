"""The options, all off by default."""

import pytest

from appliance.kit.rules import Malformed, NotNow
from tests.games.hot_words.meals import hot_word, score, word


def co_op(meal, people):
    meal.seat(people)[0].do("start_coop")
    return meal


def test_house_rules_are_off_by_default(meal):
    assert meal.lay().game["house_rules"] == []


def test_house_rules_are_named_when_on(meal):
    named = meal.lay(turn_seconds=45, passes=2, strict=True).game["house_rules"]
    assert named == ["45-second turns", "2 passes a turn", "Strict referee"]


@pytest.mark.parametrize("seconds", [2, 11, 600])
def test_a_turn_lasts_as_long_as_was_chosen(meal, seconds):
    meal.lay(turn_seconds=seconds).speak()
    meal.clock.now += seconds - 1
    meal.wait(0.999)
    assert meal.phase == "speaking"
    meal.wait(0.001)
    assert meal.phase == "review"


def test_passes_run_out_and_come_back_next_turn(meal):
    speaker = meal.lay(passes=2).speak()
    held = [word(speaker)]
    for left in (2, 1):
        assert speaker.view["private"]["passes"] == left
        held.append(speaker.do("pass")["private"]["word"])
    assert (len(set(held)), speaker.moves("pass")) == (3, [])
    meal.run_out()
    speaker.do("confirm")
    meal.turn()
    assert (meal.speak().view["private"]["passes"], meal.positions) == (2, [0, 0])


def test_a_double_tap_spends_one_pass(meal):
    speaker = meal.lay(passes=2).speak()
    [tap] = speaker.moves("pass")
    speaker.send(tap)
    with pytest.raises(NotNow):
        speaker.send(tap)


def test_the_strict_referee_rings_on_the_card_in_hand_and_a_listeners_ring_is_the_same_ring(meal):
    meal.lay(strict=True).choose_heats("hot")
    speaker = meal.speak()
    scored = score(speaker)
    speaker.do("clue", hot_word(meal))
    assert (meal.note["kind"], meal.note["word"]) == ("referee", hot_word(meal))
    meal.ring()
    assert (meal.team()["scored"], meal.team()["discarded"]) == (scored, 1)


@pytest.mark.parametrize(
    ("answer", "clue", "rung"),
    [
        ("zebra", "two Zebras!", True),
        ("zebra", "stripy horse", False),
        ("polar bear", "big polar bear cub", True),
        ("polar bear", "big polarbear cub", True),
        ("polar-bear", "big polar bear cub", True),
    ],
)
def test_the_strict_referee_rings_on_the_word_itself(meal, answer, clue, rung):
    speaker = meal.lay(strict=True, packs=[meal.packs.add("Ours", [(answer, 1)]).id]).speak()
    speaker.do("clue", clue)
    assert meal.team()["discarded"] == rung


def test_h1_a_jalapeno_binds_only_its_own_teams_speaker(meal):
    (zenta, _), (heidi, _) = meal.lay(strict=True).teams
    zenta.do("choose_heat", heat="mild")
    heidi.do("choose_heat", heat="hot")
    meal.speak().do("clue", hot_word(meal, team=1))
    assert meal.team()["discarded"] == 0


@pytest.mark.parametrize("people", [2, 3])
def test_a_co_operative_meal_is_four_turns_for_a_best_score(meal, people):
    co_op(meal, people).finish(2, 0, 1, 0)
    assert (meal.phase, meal.positions, meal.game["house_rules"]) == ("over", [6], ["Co-operative meal"])
    for cards in (1, 4):
        meal.phones[0].do("start_coop")
        meal.finish(cards)
        assert [record["score"] for record in meal.view["memory"]["records"]] == [6 if cards == 1 else 7]


def test_a_third_person_may_join_a_co_operative_meal_but_not_a_fourth(meal):
    third, fourth = co_op(meal, 2).seat(2)
    third.do("join_team", team=0)
    assert (len(meal.team()["players"]), fourth.moves("join_team")) == (3, [])


def test_a_co_operative_meal_ends_when_one_person_is_left(meal):
    co_op(meal, 2).turn(1)
    meal.phones[1].do("leave")
    assert (meal.phase, meal.positions) == ("over", [1])


@pytest.mark.parametrize(
    ("option", "limit"),
    [
        *(({"turn_seconds": seconds}, "from 2 to 600") for seconds in (1, 601, 2.5, "90", True)),
        ({"passes": 11}, "from 0 to 10"),
        ({"first_team": 4}, "from 0 to 3"),
        ({"first_team": 2}, "0 or 1"),
        ({"strict": "on"}, "true or false"),
        ({"coop": True}, "2 or 3 people"),
        ({"packs": []}, "at least 1"),
        ({"packs": "house"}, "at least 1"),
        ({"packs": ["99"]}, "not on this table"),
    ],
)
def test_a_bad_option_names_its_limit_and_starts_nothing(meal, option, limit):
    meal.seat(4)
    with pytest.raises(Malformed, match=limit):
        meal.again(**option)
    assert meal.game is None
