"""A tap does what its label said, and a move means what its sender saw."""

import pytest

from appliance.kit.rules import NotNow
from tests.games.hot_words.meals import hot_word, score, word
from tests.reading import move_behind, text_of


def fates(meal):
    meal.run_out()
    return [card["fate"] for card in meal.game["review"]]


@pytest.mark.parametrize("who", [0, 1], ids=["speaker", "guesser"])
def test_h5_giving_up_loses_the_word_in_hand_and_never_the_one_before(meal, who):
    score(meal.lay().speak())
    for _ in range(2):
        meal.teams[0][who].do("give_up")
    assert (meal.note["cue"], meal.teams[1][0].moves("give_up")) == ("bell", [])
    assert fates(meal) == ["scored", "given_up", "given_up", "time_up"]


def test_h5_a_guesser_who_owns_up_loses_the_word_in_hand_even_just_after_a_score(meal):
    score(meal.lay().speak())
    guesser = meal.teams[0][1]
    guesser.send(move_behind(meal.page(guesser), "Own up to a Hot Word, and lose this word"))
    assert fates(meal) == ["scored", "given_up", "time_up"]


def test_h5_two_who_give_up_together_lose_one_word(meal):
    zenta, mateo = meal.lay().teams[0]
    meal.speak()
    [tap] = mateo.moves("give_up")
    zenta.do("give_up")
    with pytest.raises(NotNow):
        mateo.send(tap)


def test_h5_giving_up_in_the_tie_breaker_costs_only_that_team_its_word(meal):
    zenta, heidi = meal.lay().finish().break_tie()
    scored, held = score(zenta), [word(zenta), word(heidi)]
    zenta.do("give_up")
    assert (meal.team()["scored"], word(zenta) != held[0], word(heidi)) == (scored, True, held[1])


def test_h7_the_bell_names_the_word_that_it_would_take_back_for_two_seconds(meal):
    [scored], rival = score(meal.lay().speak()), meal.teams[1][0]
    meal.wait(1.999)
    assert f"Ring to take back “{scored}”" in text_of(meal.page(rival))
    version = meal.view["version"]
    meal.wait(0.002)
    assert (meal.view["version"], meal.team()["takes_back"]) == (version + 1, None)


def test_h7_the_window_closes_in_the_review_too(meal):
    speaker = meal.lay().speak()
    meal.run_out(leaving=1)
    [scored] = score(speaker)
    meal.wait(1)
    assert (meal.phase, meal.team()["takes_back"]) == ("review", scored)
    assert move_behind(meal.page(speaker), f"Take back “{scored}”")["type"] == "ring"
    meal.wait(1)
    assert "Take back" not in meal.page(speaker)


def test_a_clue_that_a_right_guess_overtook_is_not_refereed_against_the_next_word(meal):
    zenta, mateo = meal.lay(strict=True).teams[0]
    meal.choose_checked_heats()
    [clue] = meal.speak().moves("clue")
    scored = word(zenta)
    mateo.do("guess", scored)
    held = word(zenta)
    zenta.send({**clue, "text": f"{hot_word(meal)} {held}"})
    assert (word(zenta), meal.team()["takes_back"]) == (held, scored)
    assert [line["current"] for line in meal.game["lines"]] == [False]


def test_a_ring_for_a_word_that_has_just_been_given_up_spares_the_next(meal):
    speaker = meal.lay().speak()
    rival = meal.teams[1][0]
    [ring] = rival.moves("ring")
    speaker.do("give_up")
    rival.send(ring)
    assert meal.note["kind"] == "late_ring"
    assert fates(meal) == ["given_up", "time_up"]


def test_a_program_may_reuse_one_listed_body_all_turn(meal):
    (zenta, mateo), (heidi, _) = meal.lay().teams
    meal.speak()
    [clue], [guess], [ring] = zenta.moves("clue"), mateo.moves("guess"), heidi.moves("ring")
    mateo.send({**guess, "text": word(zenta)})
    meal.wait(1.6)
    zenta.send({**clue, "text": "hint"})
    assert [line["current"] for line in meal.game["lines"]] == [True]
    heidi.send(ring)
    mateo.send({**guess, "text": word(zenta)})
    assert fates(meal) == ["scored", "rung", "scored", "time_up"]


@pytest.mark.parametrize("change", ["overrule", "ring"])
def test_confirm_goes_stale_when_the_sum_changes(meal, change):
    speaker = meal.lay().speak()
    meal.run_out(leaving=1)
    score(speaker, 2)
    meal.run_out()
    [confirm] = speaker.moves("confirm")
    meal.teams[1][0].do(change)
    with pytest.raises(NotNow):
        speaker.send(confirm)
    speaker.do("confirm")
    assert meal.positions == [1, 0]


def test_a_typed_clue_stays_on_a_rivals_phone_after_its_word_has_scored(meal):
    speaker = meal.lay().speak()
    speaker.do("clue", "stripy horse")
    score(speaker)
    assert "For the last word: stripy horse" in text_of(meal.page(meal.teams[1][0]))


def test_nobody_got_away_with_a_card_that_did_not_score(meal):
    meal.lay().choose_checked_heats()
    speaker = meal.speak()
    speaker.do("clue", hot_word(meal))
    meal.run_out()
    assert speaker.do("confirm")["game"]["last_turn"]["got_away"] == []
