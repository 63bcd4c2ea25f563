"""What the table says about a card, before and after it is played."""

import pytest

from appliance.games.just_chillin.rules.teaching import foresee
from tests.games.just_chillin.positions import cards, position

BOTH = "red-fork red-1 red-3 green-3-spicy black-3"


@pytest.mark.parametrize(
    ("zone", "card", "sentence"),
    [
        ("", "red-1", "Safe: you take nothing."),
        ("green-1 green-2 green-3", "red-4", "Safe: you take nothing."),
        ("red-1 red-2", "red-3", "Safe for you. It makes three reds."),
        ("red-1 pickled hot-sauce", "red-1", "Safe for you. It makes three reds and three 1s."),
        ("red-1 red-2 red-3-spicy", "red-4", "Four reds: you would take 4 cards, 5 points."),
        ("red-2 green-2 black-2", "hot-sauce", "Four 2s: you would take 4 cards, 4 points."),
        (BOTH, "red-3", "Four reds and four 3s; a Fork would send 6 cards, 7 points to Mateo."),
        ("red-1 green-1", "red-trash", "Throws 1 card out of the game. You take nothing."),
        ("red-1 pickled hot-sauce", "multi-trash", "Throws 2 cards out of the game. You take nothing."),
        ("hot-sauce", "multi-trash", "Nothing to throw out. You take nothing."),
    ],
)
def test_lifting_a_card_says_what_it_would_do(zone, card, sentence):
    assert foresee(cards(zone), card, "Mateo") == sentence


def test_a_take_is_explained_in_a_line():
    after = position("red-1 red-2 red-3", zenta="red-4-spicy", mateo="").then("zenta play red-4-spicy")
    assert after.said("play") == ["zenta plays the spicy red 4."]
    assert after.said("take") == ["Four reds: zenta takes 4 cards, 5 points."]


def test_each_link_of_a_fork_chain_is_explained():
    start = position(BOTH, zenta="red-3 red-1", mateo="green-fork", heidi="")
    after = start.then("zenta play red-3; mateo defend green-fork; heidi take")
    assert after.said("fork") == ["Four reds and four 3s; a Fork sends them left to mateo."]
    assert after.said("defend") == ["mateo defends with a Fork: on to heidi!"]
    assert after.said("take") == ["heidi takes 7 cards, 8 points."]


def test_a_trash_can_says_how_much_it_threw_out():
    start = position("red-1 red-2", zenta="red-trash multi-trash", mateo="red-1")
    assert start.then("zenta play red-trash; zenta play multi-trash").said("trash") == [
        "zenta’s Trash Can throws out 2 cards.",
        "zenta’s Trash Can throws out nothing.",
    ]
