"""The bell during a turn."""

import pytest

from tests.games.hot_words.meals import score, word


def rings(meal, *gaps):
    """Ring after each of these waits. Returns how many cards now lie face down."""
    for gap in gaps:
        meal.clock.now += gap
        meal.ring()
    return meal.team(meal.game["active_team"])["discarded"]


@pytest.mark.parametrize("ringer", ["bell", "speaker", "guesser", "rival", "watcher"])
def test_h5_anyone_may_ring_and_it_costs_only_the_card(meal, ringer):
    (speaker, guesser), (rival, _) = meal.lay().teams
    phones = {"speaker": speaker, "guesser": guesser, "rival": rival, "watcher": meal.join("Late")}
    scored = score(meal.speak())
    meal.wait(5)
    held = word(speaker)
    meal.ring() if ringer == "bell" else phones[ringer].do("ring")
    meal.wait(1)
    assert word(speaker) not in (held, None)
    assert (meal.team()["scored"], meal.game["remaining_ms"]) == (scored, 84_000)


def test_the_bell_does_nothing_between_turns(meal):
    meal.lay()
    for _ in ("heat", "ready"):
        before = meal.view
        meal.ring()
        assert meal.view == before
        meal.choose_heats()


def test_h6_three_hands_on_the_bell_burn_one_card(meal):
    heidi, omar = meal.lay().teams[1]
    meal.speak()
    heidi.do("ring")
    omar.do("ring")
    assert rings(meal, 0.2) == 1


@pytest.mark.parametrize(("gap", "burnt"), [(1.5, 1), (1.501, 2)])
def test_h6_the_same_ring_lasts_a_second_and_a_half(meal, gap, burnt):
    meal.lay().speak()
    assert rings(meal, 0, gap) == burnt


def test_h6_ignored_rings_do_not_extend_it(meal):
    meal.lay().speak()
    assert rings(meal, 0, 1.4, 0.2) == 2


def test_h6_is_tested_before_h7(meal):
    speaker = meal.lay().speak()
    rings(meal, 0)
    scored = score(speaker)
    assert (rings(meal, 1), meal.team()["scored"]) == (1, scored)
    assert (rings(meal, 0.6), meal.team()["scored"]) == (2, [])


def test_h6_starts_afresh_each_turn(meal):
    meal.lay(turn_seconds=2)
    meal.turn()
    speaker = meal.speak()
    rings(meal, 1.9)
    meal.run_out()
    speaker.do("confirm")
    meal.speak()
    assert rings(meal, 0) == 1


def test_h7_a_ring_just_after_a_score_takes_that_card_back_and_says_which(meal):
    speaker = meal.lay().speak()
    [scored] = score(speaker)
    held, tap = word(speaker), speaker.moves("got_it")
    rings(meal, 1.999)
    assert (meal.team()["scored"], word(speaker), speaker.moves("got_it")) == ([], held, tap)
    assert (meal.note["kind"], meal.note["text"]) == ("ring", f"Ding! “{scored}” is taken back.")


def test_h7_once_two_seconds_have_passed_a_ring_hits_the_card_in_hand(meal):
    speaker = meal.lay().speak()
    scored = score(speaker)
    held = word(speaker)
    rings(meal, 2)
    assert (meal.team()["scored"], word(speaker) == held) == (scored, False)
    assert "word in hand" in meal.note["text"]


def test_h7_only_the_latest_score_can_be_taken_back_and_only_once(meal):
    speaker = meal.lay().speak()
    first, _ = score(speaker, 2)
    held = word(speaker)
    assert rings(meal, 0.1, 1.6) == 2
    assert (meal.team()["scored"], word(speaker) == held) == ([first], False)


def test_h7_a_typed_guess_can_be_taken_back_too(meal):
    mateo = meal.lay().teams[0][1]
    mateo.do("guess", word(meal.speak()))
    assert (rings(meal, 1), meal.team()["scored"]) == (1, [])


def test_printed_note_and_h7_the_first_clue_for_the_new_card_ends_the_debate(meal):
    speaker = meal.lay().speak()
    scored = score(speaker)
    speaker.do("clue", "furry")
    assert (rings(meal, 0), meal.team()["scored"]) == (1, scored)


def test_h7_a_wrong_guess_does_not_close_the_window(meal):
    mateo = meal.lay().teams[0][1]
    score(meal.speak())
    mateo.do("guess", "zzz")
    rings(meal, 1)
    assert meal.team()["scored"] == []


def test_a_pause_stops_the_clock_the_bell_and_the_h7_window(meal):
    speaker = meal.lay().speak()
    score(speaker)
    speaker.do("pause")
    assert rings(meal, 60) == 0
    speaker.do("resume")
    rings(meal, 1)
    assert (meal.team()["scored"], meal.game["remaining_ms"]) == ([], 89_000)
