"""Which words come, and when they come again (H14)."""

from itertools import pairwise
from random import Random

import pytest

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules import dealing
from appliance.games.hot_words.rules.stock import Stock
from appliance.kit.rules import Malformed
from tests.games.hot_words.meals import score, word


def numbered(stem, count):
    return " ".join(f"{stem}{number}" for number in range(count))


def by_course(meal, cards):
    """The words dealt in each course of a game in which the first team scores `cards` a turn."""
    return [meal.turn(cards) + meal.turn() for _ in range(4)]


def test_h14_each_course_deals_its_own_words_and_none_twice(meal):
    courses = by_course(meal.lay(), 5)
    for dealt, printed in zip(courses, deck.courses(), strict=True):
        assert len(set(dealt)) == 7
        assert set(dealt) <= {forms[0] for forms in printed}


def test_h14_a_pack_that_runs_out_is_reshuffled_and_no_word_comes_straight_back(meal):
    dealt = meal.lay(packs=[meal.pack(numbered("w", 4), 1)]).turn(23)
    assert all(len(set(dealt[at : at + 4])) == 4 for at in range(0, 24, 4))
    assert all(one != other for one, other in pairwise(dealt))
    assert dealt != dealt[:4] * 6


def test_h14_a_pack_of_one_word_lasts_a_whole_game_and_its_tie_breaker(meal):
    zenta, _ = meal.lay(packs=[meal.pack("only", 3)]).finish().break_tie()
    assert score(zenta, 3) == ["only"] * 3


@pytest.mark.parametrize("courses", [[1], [4], [1, 2], [2, 3, 4]])
def test_h14_courses_that_a_pack_leaves_empty_repeat_no_word_either(meal, courses):
    packs = [meal.pack(numbered(f"c{course}w", 24 // len(courses)), course) for course in courses]
    dealt = by_course(meal.lay(packs=packs), 2)
    assert len(set().union(*dealt)) == 16
    assert all(word.startswith(f"c{course}") for course in courses for word in dealt[course - 1])


def test_words_with_no_course_are_spread_over_all_four(meal):
    assert list(map(len, meal.lay(packs=[meal.pack(numbered("w", 12))]).state.words)) == [3, 3, 3, 3]


def test_h14_a_small_pack_is_dealt_whole_before_any_word_comes_twice(meal):
    dealt = meal.lay(packs=[meal.pack(numbered("w", 20))]).turn(39)
    assert (len(set(dealt[:20])), len(set(dealt[20:]))) == (20, 20)
    assert all(one != other for one, other in pairwise(dealt))


def test_h14_a_course_that_runs_out_borrows_from_the_nearest(meal):
    dealt = meal.lay(packs=[meal.pack(numbered(f"{course}w", 2), course) for course in (4, 3, 1)]).turn(5)
    assert [word[0] for word in dealt] == list("113344")


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_h14_two_speakers_never_hold_the_same_word(meal, size):
    speakers = meal.lay((2, 2, 2), packs=[meal.pack(numbered("w", size))]).finish().break_tie()
    for at in (0, 1, 1, 2, 0, 0, 2, 1, 2, 2):
        assert len(set(map(word, speakers))) == 3
        speakers[at].do("give_up")


@pytest.mark.parametrize("seed", range(5))
def test_early_words_are_spread_over_the_courses_and_come_soon_even_if_seen_before(seed):
    early = [(f"secret{number}",) for number in range(8)]
    stock = Stock([[((f"w{n}",), None) for n in range(200)] + [(early[0], 4)]], (), early=early)
    piles = dealing.shuffle(stock, {"secret1": 9}, 2, Random(seed))
    assert [sum(word in early for word in pile[:4]) for pile in piles] == [2, 2, 2, 2]
    assert sum(map(len, piles)) == 208


def test_h14_the_tie_breaker_goes_on_through_the_second_course(meal):
    meal.lay(packs=[meal.pack(numbered("w", 16))])
    dealt = set().union(*by_course(meal, 0))
    assert len(dealt | set(map(word, meal.break_tie()))) == 10


@pytest.mark.parametrize("course", [None, 1, 3])
def test_words_seen_before_stay_away_until_the_rest_have_had_their_turn_across_restarts(meal, course):
    packs = [meal.pack(numbered("w", 36), course)]
    first = set().union(*by_course(meal.lay(packs=packs), 1))
    later = []
    for _ in range(3):
        meal.restart()
        later.append(set().union(*by_course(meal.again(packs=packs), 1)))
    assert (len(first | later[0] | later[1]), later[2]) == (36, first)


def test_words_from_a_game_that_was_abandoned_stay_away_too(meal):
    packs = [meal.pack(numbered("w", 10), 1)]
    first = meal.lay(packs=packs).turn(4)
    meal.phones[0].do("to_lobby")
    meal.phones[1].do("agree")
    assert set(meal.again(packs=packs).turn(4)).isdisjoint(first)


def test_a_small_pack_mixed_with_the_house_deck_gets_its_turn_at_once(meal):
    dealt = meal.lay(packs=[meal.pack(numbered("ours", 3), 1), "house"]).turn(5)
    assert sum(word.startswith("ours") for word in dealt) == 3


def test_a_word_in_two_packs_comes_once(meal):
    dealt = meal.lay(packs=[meal.pack("Otter mole", 1), meal.pack("otter vole", 1)]).turn(2)
    assert sorted(word.lower() for word in dealt) == ["mole", "otter", "vole"]


def test_deleting_a_pack_does_not_disturb_the_game(meal):
    pack = meal.pack(numbered("w", 4), 1)
    meal.lay(packs=[pack]).packs.delete(pack)
    meal.restart()
    assert sorted(meal.turn(3)) == numbered("w", 4).split()


def test_a_pack_with_no_words_is_refused(meal):
    with pytest.raises(Malformed, match="at least 1 word"):
        meal.lay(packs=[meal.pack("")])


@pytest.mark.parametrize("banned", [["ant"], ["ant", "bee"], ["ant", "bee", "cow"]])
def test_a_word_that_is_banned_in_a_game_is_not_dealt_again_in_it(meal, banned):
    meal.lay(packs=[meal.pack("ant bee cow")])
    state = meal.state
    for answer in banned:
        state = dealing.ban(state, answer.upper())
    for _ in range(12):
        state = dealing.deal(state, state.team(0), 0)
    dealt = {card.word[0] for card in state.team(0).cards}
    assert dealt.isdisjoint(banned)
    assert dealt >= {"ant", "bee", "cow"}.difference(banned)
