"""Time-up and the review (H9)."""

import pytest

from appliance.kit.rules import NotNow
from tests.games.hot_words.meals import score, word


def counted(meal):
    return [card["scored"] for card in meal.game["review"]]


def scores_on_the_buzzer(meal, cards=1):
    speaker = meal.lay().speak()
    meal.run_out(leaving=0.5)
    score(speaker, cards)
    meal.run_out()


def test_h9_the_turn_lasts_ninety_seconds_with_a_warning_at_ten(meal):
    speaker = meal.lay().speak()
    meal.wait(89.999)
    assert (meal.phase, meal.note["kind"]) == ("speaking", "hurry")
    meal.wait(0.001)
    assert (meal.phase, meal.note["kind"]) == ("review", "time_up")
    assert (meal.game["remaining_ms"], word(speaker)) == (None, None)


def test_h9_a_tap_after_time_up_is_too_late_even_before_the_table_has_noticed(meal):
    speaker = meal.lay().speak()
    [tap] = speaker.moves("got_it")
    meal.clock.now += 90
    with pytest.raises(NotNow):
        speaker.send(tap)
    assert counted(meal) == [False]


def test_h9_every_card_dealt_is_shown_with_its_fate(meal):
    speaker = meal.lay(passes=1).speak()
    words = []
    for move in ("ring", "got_it", "pass"):
        words.append(word(speaker))
        speaker.do(move)
    words.append(word(speaker))
    meal.run_out()
    assert [card["word"] for card in meal.game["review"]] == words
    assert [card["fate"] for card in meal.game["review"]] == ["rung", "scored", "passed", "time_up"]


def test_h9_anyone_overrules_either_way_and_only_confirming_moves_the_bottle(meal):
    (zenta, mateo), (heidi, omar) = meal.lay().teams
    meal.speak()
    meal.ring()
    score(zenta)
    meal.run_out()
    for card, phone in enumerate((mateo, heidi, zenta)):
        phone.do("overrule", card=card)
    assert (counted(meal), meal.positions) == ([True, False, True], [0, 0])
    omar.do("confirm")
    assert (meal.positions, meal.phase, meal.game["active_team"]) == ([2 + 3, 0], "ready", 1)


def test_h9_two_people_mending_one_card_do_not_undo_each_other(meal):
    scores_on_the_buzzer(meal)
    zenta, mateo = meal.teams[0]
    other, same = mateo.moves("overrule")
    zenta.do("overrule", card=1)
    with pytest.raises(NotNow):
        mateo.send(same)
    mateo.send(other)
    assert counted(meal) == [False, True]


def test_h9_two_confirms_move_the_bottle_once(meal):
    scores_on_the_buzzer(meal)
    zenta, mateo = meal.teams[0]
    [second] = mateo.moves("confirm")
    zenta.do("confirm")
    with pytest.raises(NotNow):
        mateo.send(second)
    assert meal.positions == [1, 0]


@pytest.mark.parametrize(("after_time_up", "stands"), [(1.499, False), (1.5, True)])
def test_h9_a_ring_in_review_follows_h7(meal, after_time_up, stands):
    scores_on_the_buzzer(meal)
    meal.clock.now += after_time_up
    meal.teams[1][0].do("ring")
    assert counted(meal) == [stands, False]


def test_h9_h6_a_ring_in_review_may_be_the_same_ring_as_one_before_time_up(meal):
    speaker = meal.lay().speak()
    meal.run_out(leaving=0.5)
    meal.ring()
    score(speaker)
    meal.wait(1)
    meal.ring()
    assert counted(meal) == [False, True, False]


def test_h9_any_other_ring_in_review_does_nothing(meal):
    scores_on_the_buzzer(meal, cards=2)
    meal.ring()
    meal.clock.now += 1.6
    before = meal.view
    meal.ring()
    assert (counted(meal), meal.view) == ([True, False, False], before)
