"""The options, all off by default."""

import html
import json
import re

import pytest

from appliance.games.hot_words.decks import deck
from appliance.kit.languages import reading_in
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
    meal.lay(strict=True).choose_checked_heats()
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
    meal.lay(strict=True).choose_checked_heats()
    meal.speak().do("clue", hot_word(meal, team=1))
    assert meal.team()["discarded"] == 0


@pytest.mark.parametrize("people", [2, 7])
def test_a_co_operative_meal_is_four_turns_for_a_best_score(meal, people):
    co_op(meal, people).finish(2, 0, 1, 0)
    assert (meal.phase, meal.positions, meal.game["house_rules"]) == ("over", [6], ["Co-operative meal"])
    for cards in (1, 4):
        meal.phones[0].do("start_coop")
        meal.finish(cards)
        assert [record["score"] for record in meal.view["memory"]["records"]] == [6 if cards == 1 else 7]


def test_any_latecomer_may_join_a_co_operative_meal(meal):
    late = co_op(meal, 3).join("Late")
    assert "join the meal" in meal.page(late)
    late.do("join_team", team=0)
    assert len(meal.team()["players"]) == 4


def test_a_co_operative_meal_that_is_left_with_one_person_stores_no_score(meal):
    co_op(meal, 2).turn(1)
    meal.phones[1].leave()
    assert (meal.game, meal.view["memory"]["recent"], meal.view["memory"]["records"]) == (None, [], [])


def test_record_books_keep_their_english_keys_and_are_apart_for_each_language(meal):
    [zenta, _] = meal.seat(2)
    usual = {"turn_seconds": 45, "passes": 1, "strict": True, "packs": ["house", meal.pack("otter")]}
    for options in ({}, {"language": "fr"}, usual):
        with reading_in("de"):
            zenta.do("start_coop", options=options)
            meal.finish(1)
    assert {record.book for record in meal.public.memory.records} == {
        "co-operative meal",
        "co-operative meal, fr",
        "co-operative meal, 45-second turns, 1 pass a turn, strict referee, 1 pack of your own",
    }


@pytest.mark.parametrize("language", ["es", "de", "fr", "it"])
def test_the_spoken_language_picks_the_words_and_the_jalapenos(meal, language):
    assert set(meal.lay(language=language).turn(2)) <= {forms[0] for forms in deck.courses(language)[0]}
    assert set(meal.state.team(0).jalapenos) <= set(deck.jalapenos(language))
    assert meal.state.ghost_pepper == deck.ghost_pepper(language)


def test_the_judge_knows_the_spoken_language_and_the_other_answers_in_play(meal):
    guesser = meal.lay(language="de", packs=[meal.pack("Zorblatt", 1), meal.pack("Zorblatz", 4)]).teams[0][1]
    meal.speak()
    guesser.do("guess", "Zorblatz")
    assert meal.team()["scored"] == []
    guesser.do("guess", "das Zorblatt")
    assert meal.team()["scored"] == ["Zorblatt"]


def test_a_jalapenos_rule_is_read_in_each_guests_language(meal):
    meal.lay().choose_heats()
    [english] = meal.team()["jalapenos"]
    with reading_in("es"):
        [spanish] = meal.team()["jalapenos"]
    assert (spanish["text"] != english["text"], spanish["examples"]) == (True, english["examples"])


@pytest.mark.parametrize(("people", "teams"), [(2, 1), (3, 1), (5, 2)])
def test_the_family_game_is_one_tap_for_any_family(meal, people, teams):
    meal.seat(people)[0].do("start_family")
    assert len(meal.game["teams"]) == teams
    assert set(meal.turn(3)) <= {forms[0] for forms in deck.courses("en", "family")[0]}


def test_a_language_with_no_family_deck_serves_its_easiest_words_throughout(meal):
    meal.seat(2)[0].do("start_family", options={"language": "it"})
    assert {word for _ in range(4) for word in meal.turn(1)} <= {forms[0] for forms in deck.courses("it")[0]}


def test_h16_an_excused_speaker_breaks_no_jalapeno_and_keeps_the_heat_bonus(meal):
    zenta, *_ = meal.seat(4)
    meal.again(strict=True, excused=[zenta.id])
    meal.choose_checked_heats()
    meal.speak().do("clue", hot_word(meal))
    score(zenta, 2)
    assert (meal.team()["discarded"], meal.team()["bonus"] >= 3) == (0, True)
    assert 'class="excused"' in meal.page(meal.phones[1])
    meal.run_out()
    assert zenta.do("confirm")["game"]["last_turn"]["got_away"] == []


def test_h16_nobody_is_excused_unless_chosen(meal):
    assert (meal.lay().game["options"]["excused"], meal.who_can("excuse")) == ([], None)


def test_play_again_goes_on_without_a_pack_that_has_been_deleted(meal):
    pack = meal.pack("otter mole")
    meal.lay(packs=[pack]).finish(1).packs.delete(pack)
    meal.wait(30)
    [button] = re.findall(r'data-move="([^"]*)"><span>Play again', meal.page(meal.phones[0]))
    meal.phones[0].send(json.loads(html.unescape(button)))
    assert (meal.game["options"]["packs"], meal.note["kind"]) == (["house"], "pack_gone")


@pytest.mark.parametrize(
    ("option", "limit"),
    [
        *(({"turn_seconds": seconds}, "from 2 to 600") for seconds in (1, 601, 2.5, "90", True)),
        ({"passes": 11}, "from 0 to 10"),
        ({"first_team": 4}, "from 0 to 3"),
        ({"first_team": 2}, "0 or 1"),
        ({"strict": "on"}, "true or false"),
        ({"language": "nl"}, "en, es, de, fr or it"),
        ({"language": ["en"]}, "en, es, de, fr or it"),
        ({"language": "de", "packs": ["party"]}, "no party deck"),
        ({"excused": "p1"}, "list of players"),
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
