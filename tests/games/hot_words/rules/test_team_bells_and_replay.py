"""A bell for each team, and hearing a ring again."""

import pytest

from appliance.games.hot_words.game import HotWords
from tests.games.hot_words.meals import hold_clips, score, word


def ring(meal, team):
    meal.table.ring(meal.clock(), team)


def test_a_teams_own_bell_is_named(meal):
    meal.lay().speak()
    ring(meal, 1)
    assert (meal.note["by_team"], meal.note["team"]) == (1, 0)
    assert meal.note["text"] == "Team Salsa Verde rings! Team Harissa loses the word in hand."


def test_the_bell_of_a_team_that_is_not_playing_rings_like_the_tables(meal):
    meal.lay().speak()
    ring(meal, 3)
    assert meal.note["text"] == "Ding! Team Harissa loses the word in hand."


def test_h13_of_two_tied_teams_each_bell_means_the_other(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    held = word(zenta)
    score(heidi)
    ring(meal, 0)
    assert (meal.phase, meal.note["by_team"], meal.team(1)["scored"], word(zenta)) == (
        "tie_break",
        0,
        [],
        held,
    )
    ring(meal, 1)
    assert word(zenta) != held


@pytest.mark.parametrize("scores", [(), (1, 1)], ids=["three tied", "a third team rings"])
def test_h13_any_other_team_bell_still_asks(meal, scores):
    meal.lay((2, 2, 2)).finish(*scores).break_tie()
    ring(meal, 2)
    assert meal.note["text"] == "Team Mango Fire rings! Which team was that for?"
    meal.anyone("blame", team=1)
    assert (meal.note["kind"], meal.note["by_team"], meal.note["team"]) == ("ring", 2, 1)


def test_the_microphone_listens_only_while_a_ring_could_count(meal):
    def listening():
        return HotWords().listening(meal.state)

    meal.lay().choose_heats()
    heard = [listening()]
    speaker = meal.speak()
    heard.append(listening())
    meal.run_out(leaving=1)
    score(speaker)
    for _ in range(2):
        meal.wait(1)
        heard.append(listening())
    assert heard == [False, True, True, False]


def test_each_rung_card_whose_sound_is_held_can_be_heard_again_until_the_turn_is_confirmed(meal):
    speaker = meal.lay().speak()
    speaker.do("give_up")
    meal.wait(2)
    meal.ring()
    hold_clips(meal)
    assert speaker.moves("replay") == []
    meal.wait(2)
    meal.ring()
    meal.run_out()
    speaker.do("overrule", card=1)
    assert [move["card"] for move in speaker.moves("replay")] == [1]
    assert meal.page(speaker).count("Hear it again") == 1
    speaker.do("replay")
    assert {meal.note["clip"]} == meal.table.moment.clips
    speaker.do("confirm")
    assert HotWords().clips(meal.state) == ()
