"""The deck, and what one card does to the Game Zone."""

from collections import Counter

import pytest

from appliance.games.just_chillin.rules.cards import deck, points
from appliance.games.just_chillin.rules.zone import land
from tests.games.just_chillin.positions import cards


def play(zone, card):
    return land(cards(zone), card)


def test_the_deck_is_the_printed_eighty_cards():
    printed = {"pickled": 2, "hot-sauce": 1, "multi-trash": 1}
    for color in ("yellow", "red", "green", "black"):
        printed |= {f"{color}-fork": 2, f"{color}-trash": 1}
        for number in "1234":
            printed |= {f"{color}-{number}": 3, f"{color}-{number}-spicy": 1}
    assert Counter(deck()) == printed
    assert len(deck()) == 80


def test_a_spicy_chili_is_two_points_and_every_other_card_one():
    assert [points([card]) for card in cards("red-4 red-1-spicy red-fork pickled hot-sauce")] == [
        1,
        2,
        1,
        1,
        1,
    ]


def test_printed_example_a_red_1_takes_the_reds_and_the_ones_and_leaves_two_green_3s():
    after = play("red-2 red-4 red-1 green-3 black-1 yellow-1 green-3", "red-1")
    assert after.won == cards("red-2 red-4 red-1 black-1 yellow-1 red-1")
    assert after.zone == cards("green-3 green-3")
    assert not after.forked


def test_three_of_a_kind_is_not_a_set():
    after = play("red-1 red-2 green-3 black-3", "red-3")
    assert (after.won, len(after.zone)) == ((), 5)


def test_a_spicy_chili_counts_once_toward_a_set():
    assert play("red-1-spicy red-2-spicy", "red-3-spicy").won == ()
    assert len(play("red-1-spicy green-1 black-1", "yellow-1-spicy").won) == 4


def test_j3_one_pickled_completes_two_colours():
    after = play("red-1 red-2 red-4 green-1 green-3 green-3 black-2", "pickled")
    assert (after.zone, after.colors) == (cards("black-2"), ("red", "green"))


def test_j3_two_pickled_both_count_and_both_go():
    assert play("pickled red-1 pickled black-2", "red-3").zone == cards("black-2")


def test_j3_the_hot_sauce_completes_two_numbers():
    after = play("red-1 green-1 black-1 red-2 green-2 yellow-2 black-4", "hot-sauce")
    assert (after.zone, after.numbers) == (cards("black-4"), (1, 2))


@pytest.mark.parametrize(
    ("zone", "card"),
    [
        ("red-1 red-2 red-3", "hot-sauce"),
        ("hot-sauce red-1 red-2", "red-3"),
        ("red-1 green-1 black-1", "pickled"),
        ("red-1 green-1 black-1", "yellow-fork"),
        ("red-fork green-fork black-fork", "yellow-fork"),
    ],
)
def test_j3_the_hot_sauce_has_no_colour_and_forks_and_pickled_have_no_number(zone, card):
    assert play(zone, card).won == ()


def test_j3_a_wild_card_stays_when_the_set_is_of_the_other_sort():
    assert play("hot-sauce red-1 red-2 red-3", "red-4").zone == cards("hot-sauce")
    assert play("pickled red-1 green-1 black-1", "yellow-1").zone == cards("pickled")


def test_j4_a_trash_can_discards_its_colour_and_pickled_but_not_the_hot_sauce():
    after = play("red-1 green-2 red-fork pickled hot-sauce", "red-trash")
    assert after.zone == cards("green-2 hot-sauce")
    assert (after.trashed, after.won, after.forked) == (cards("red-1 red-fork pickled red-trash"), (), False)


def test_j4_the_multicolour_trash_can_leaves_only_the_hot_sauce():
    assert play("red-1 green-fork pickled hot-sauce black-2", "multi-trash").zone == cards("hot-sauce")


@pytest.mark.parametrize(("zone", "can"), [("", "multi-trash"), ("green-1", "red-trash")])
def test_j4_a_trash_can_may_find_nothing_to_discard(zone, can):
    after = play(zone, can)
    assert (after.zone, after.trashed) == (cards(zone), (can,))


def test_j5_a_fork_fires_whoever_played_it_even_in_a_set_that_pickled_completes():
    assert play("red-fork red-1 red-2", "red-3").forked
    assert play("red-fork red-1 red-2", "pickled").forked


def test_j5_a_fork_outside_the_completed_sets_does_nothing():
    for zone, card in (
        ("green-fork red-1 red-2 red-3", "red-4"),
        ("red-fork red-1 green-1 black-1", "yellow-1"),
    ):
        after = play(zone, card)
        assert (len(after.won), after.forked, after.zone) == (4, False, cards(zone)[:1])
