"""The Ghost Pepper, and one bell for several speakers."""

import pytest

from appliance.games.hot_words.decks import deck
from appliance.kit.rules import NotNow
from tests.games.hot_words.meals import score, word


def face_down(meal):
    return [team["discarded"] for team in meal.game["teams"]]


def test_h12_a_tie_for_second_place_is_no_tie(meal):
    assert meal.lay((2, 2, 2)).finish(0, 1, 0).game["winners"] == [1]


def test_h12_only_the_leaders_play_with_cleared_boards_and_second_course_words(meal):
    meal.lay((2, 2, 2)).finish(0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1)
    outsider = meal.teams[1][0]
    assert (meal.phase, meal.game["tied"], outsider.moves("speak")) == ("tie_ready", [0, 2], [])
    for team in meal.team(0), meal.team(2):
        assert (team["scored"], [card["heat"] for card in team["jalapenos"]]) == ([], ["ghost"])
    assert {word(speaker) for speaker in meal.break_tie()} <= {forms[0] for forms in deck.courses()[1]}
    assert ([move["team"] for move in outsider.moves("ring")], outsider.moves("guess")) == ([0, 2], [])


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_h12_it_begins_when_each_team_has_a_speaker_and_has_no_timer(meal, teams):
    speakers = [phones[1] for phones in meal.lay((2,) * teams).finish().teams]
    for speaker, tap in [(speaker, speaker.moves("speak")[0]) for speaker in speakers]:
        assert (meal.phase, word(speakers[0])) == ("tie_ready", None)
        speaker.send(tap)
    meal.clock.now += 3600
    assert len(set(map(word, speakers))) == teams
    score(speakers[-1], 3)
    meal.wait(1.999)
    assert (meal.phase, meal.game["remaining_ms"], bool(word(speakers[-1]))) == ("tie_break", None, True)
    meal.wait(0.001)
    assert (meal.phase, meal.game["winners"]) == ("over", [teams - 1])


def test_h12_a_guess_counts_for_the_guessers_own_card_alone(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    omar, theirs = meal.teams[1][1], word(heidi)
    omar.do("guess", word(zenta))
    omar.do("guess", theirs)
    assert (meal.team(0)["scored"], meal.team(1)["scored"]) == ([], [theirs])


def test_h12_the_earlier_third_card_wins_even_within_one_millisecond(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    score(zenta, 2)
    score(heidi, 3)
    score(zenta, 2)
    meal.wait(2)
    assert meal.game["winners"] == [1]


def test_h12_a_third_card_that_is_rung_in_time_loses_to_a_later_one(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    score(zenta, 3)
    meal.wait(1)
    score(heidi, 3)
    meal.wait(0.999)
    heidi.do("ring", team=0)
    meal.wait(1)
    assert meal.phase == "tie_break"
    meal.wait(0.001)
    assert meal.game["winners"] == [1]


def test_h12_h7_a_ring_takes_back_only_the_fourth_card_so_the_third_still_wins(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    score(zenta, 4)
    heidi.do("ring", team=0)
    meal.wait(2)
    assert meal.game["winners"] == [0]


def test_h12_h7_a_typed_clue_makes_the_third_card_safe_at_once(meal):
    zenta, _ = meal.lay().finish().break_tie()
    score(zenta, 3)
    zenta.do("clue", "furry")
    meal.table.catch_up()
    assert meal.game["winners"] == [0]


def test_h13_h6_is_per_team_on_phones(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    heidi.do("ring", team=0)
    zenta.do("ring", team=1)
    meal.wait(1.5)
    zenta.do("ring", team=0)
    assert face_down(meal) == [1, 1]
    meal.wait(0.001)
    zenta.do("ring", team=0)
    assert face_down(meal) == [2, 1]


def test_h13_the_bell_holds_play_and_asks_everyone_and_the_first_answer_stands(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    meal.ring()
    for phone in meal.phones:
        assert [move["team"] for move in phone.moves("blame")] == [0, 1, None]
        assert not phone.moves("got_it") + phone.moves("guess") + phone.moves("ring")
    [second] = heidi.moves("blame", team=0)
    zenta.do("blame", team=1)
    assert (meal.phase, face_down(meal)) == ("tie_break", [0, 1])
    meal.wait(2)
    meal.ring()
    with pytest.raises(NotNow):
        heidi.send(second)


def test_h13_game_time_stops_so_a_slow_answer_still_takes_the_third_card_back(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    words = score(zenta, 3)
    meal.wait(1.999)
    meal.ring()
    meal.wait(30)
    heidi.do("blame", team=0)
    meal.wait(5)
    assert (meal.phase, meal.team()["scored"]) == ("tie_break", words[:2])


def test_h13_nobody_is_an_answer_and_the_window_runs_on_from_where_it_stopped(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    score(zenta, 3)
    meal.wait(1)
    meal.ring()
    meal.wait(30)
    heidi.do("blame", team=None)
    meal.wait(0.999)
    assert (meal.phase, face_down(meal)) == ("tie_break", [0, 0])
    meal.wait(0.001)
    assert meal.game["winners"] == [0]


@pytest.mark.parametrize("first", ["bell", "phone", "referee"])
def test_h13_h6_is_table_wide_at_the_bell(meal, first):
    zenta, heidi = meal.lay(strict=True).finish().break_tie()
    if first == "bell":
        meal.ring()
        heidi.do("blame", team=0)
    else:
        heidi.do("ring", team=0) if first == "phone" else zenta.do("clue", "green")
    meal.wait(1.5)
    meal.ring()
    assert (meal.phase, face_down(meal)) == ("tie_break", [1, 0])
    meal.wait(0.001)
    meal.ring()
    assert meal.phase == "blame"
