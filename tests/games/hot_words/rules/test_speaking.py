"""The word in hand: who sees it, shouted and typed guesses, and typed clues."""

import json

import pytest

from appliance.kit.rules import Malformed, NotNow
from tests.games.hot_words.meals import hot_word, score, word

RARE = "quokka narwhal axolotl pangolin wombat okapi"


def who_sees(meal, text):
    views = {"display": meal.view, **{phone.id: phone.view for phone in meal.phones}}
    return {viewer for viewer, view in views.items() if text in json.dumps(view)}


def test_h3_only_the_speaker_gets_the_word_until_it_scores(meal):
    speaker = meal.lay(packs=[meal.pack(RARE, 1)]).speak()
    secret = word(speaker)
    assert who_sees(meal, secret) == {speaker.id}
    score(speaker)
    assert (len(who_sees(meal, secret)), meal.team()["scored"]) == (5, [secret])


@pytest.mark.parametrize("discard", ["ring", "pass"])
def test_h3_a_discarded_word_stays_face_down_until_the_review(meal, discard):
    speaker = meal.lay(packs=[meal.pack(RARE, 1)], passes=1).speak()
    secret = word(speaker)
    speaker.do(discard)
    assert who_sees(meal, secret) == set()
    meal.run_out()
    assert len(who_sees(meal, secret)) == 5


def test_h4_teammates_guess_and_the_speaker_taps_and_clues(meal):
    (zenta, mateo), (heidi, _) = meal.lay().teams
    meal.speak()
    kinds = ("got_it", "clue", "guess", "ring", "pass")
    assert [[kind for kind in kinds if phone.moves(kind)] for phone in (zenta, mateo, heidi)] == [
        ["got_it", "clue", "ring"],
        ["guess", "ring"],
        ["ring"],
    ]


def test_h4_a_typed_guess_and_then_a_tap_score_one_card(meal):
    zenta, mateo = meal.lay().teams[0]
    first = word(meal.speak())
    [tap] = zenta.moves("got_it")
    mateo.do("guess", f" {first.upper()}!")
    with pytest.raises(NotNow):
        zenta.send(tap)
    assert meal.team()["scored"] == [first]


def test_h4_a_tap_and_then_a_typed_guess_score_one_card_and_the_guess_is_not_shown_as_wrong(meal):
    zenta, mateo = meal.lay().teams[0]
    meal.speak()
    [guess] = mateo.moves("guess")
    [first] = score(zenta)
    mateo.send({**guess, "text": first})
    assert (meal.team()["scored"], meal.game["lines"]) == ([first], [])


def test_h4_guessers_are_never_penalised_even_by_the_strict_referee(meal):
    zenta, mateo = meal.lay(strict=True).teams[0]
    meal.choose_checked_heats()
    held = word(meal.speak())
    mateo.do("guess", hot_word(meal))
    assert (word(zenta), meal.team()["discarded"]) == (held, 0)
    assert [line["text"] for line in meal.game["lines"]] == [hot_word(meal)]


def test_everyone_sees_a_wrong_guess_but_only_the_speaker_that_it_was_close(meal):
    zenta, mateo = meal.lay(packs=[meal.pack("dessert")]).teams[0]
    meal.speak()
    mateo.do("guess", "desert")
    mateo.do("guess", "bicycle")
    near, far = meal.game["lines"]
    assert (near["text"], {**near, "text": "bicycle"}) == ("desert", far)
    assert zenta.view["private"]["close"] == ["desert"]
    assert [phone.view["private"] for phone in meal.phones[1:]] == [{"word": None}] * 3
    score(zenta)
    assert "close" not in zenta.view["private"]


def test_a_flood_of_guesses_leaves_the_clues_on_the_screen(meal):
    zenta, mateo = meal.lay().teams[0]
    meal.speak()
    zenta.do("clue", "{player} <b>")
    for number in range(12):
        mateo.do("guess", str(number))
    assert [line["text"] for line in meal.game["lines"]] == ["{player} <b>", "6", "7", "8", "9", "10", "11"]


@pytest.mark.parametrize(("text", "sentence"), [(" \u200b", "Type something"), ("x" * 201, "200 characters")])
def test_an_empty_or_endless_clue_is_refused_with_the_reason(meal, text, sentence):
    with pytest.raises(Malformed, match=sentence):
        meal.lay().speak().do("clue", text)


def test_h8_an_uncaught_hot_word_is_safe_and_is_told_only_after_the_turn(meal):
    meal.lay().choose_checked_heats()
    speaker = meal.speak()
    held = word(speaker)
    speaker.do("clue", hot_word(meal))
    assert score(speaker) == [held]
    meal.run_out()
    assert meal.game["last_turn"] is None
    speaker.do("confirm")
    assert (meal.positions, meal.game["last_turn"]["got_away"]) == ([1, 0], [hot_word(meal)])


def test_h8_not_even_typing_the_word_itself_is_policed(meal):
    speaker = meal.lay().speak()
    held = word(speaker)
    speaker.do("clue", held)
    assert word(speaker) == held


def test_h8_a_hot_word_that_was_rung_did_not_get_away(meal):
    meal.lay().choose_checked_heats()
    speaker = meal.speak()
    speaker.do("clue", hot_word(meal))
    meal.ring()
    meal.run_out()
    speaker.do("confirm")
    assert meal.game["last_turn"]["got_away"] == []
