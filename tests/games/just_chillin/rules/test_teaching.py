"""What the table says about a card, before and after it is played."""

import pytest

from appliance.games.just_chillin.rules.teaching import foresee
from tests.games.just_chillin.positions import position

BOTH = "red-fork red-1 red-3 green-3-spicy black-3"


def lifted(start, card, player="zenta"):
    return " ".join(map(str, foresee(start.seen, player, card, "Mateo")))


@pytest.mark.parametrize(
    ("zone", "card", "sentence"),
    [
        ("", "red-1", "Safe: you take nothing."),
        ("green-1 green-2 green-3", "red-4", "Safe: you take nothing."),
        ("red-1 red-2", "red-3", "Safe for you. It makes three reds."),
        ("red-1 pickled hot-sauce", "red-1", "Safe for you. It makes three reds and three 1s."),
        ("red-1 red-2 red-3-spicy", "red-4", "You would take 4 cards, 5 points."),
        (
            "red-2 green-2 black-2",
            "hot-sauce",
            "Hot Sauce: it counts as every number. You would take 4 cards",
        ),
        (BOTH, "red-3", "A Fork would send 6 cards, 7 points to Mateo. Their score would go from 0 to −1."),
        (
            "red-1 green-1",
            "red-trash",
            "Trash Can: clears its colour from the middle. It would throw out 1 card.",
        ),
        ("red-1 pickled hot-sauce", "multi-trash", "all but the Hot Sauce. It would throw out 2 cards."),
        ("hot-sauce", "multi-trash", "There is nothing to throw out."),
        ("", "pickled", "Pickled Chilies: they count as every colour. Safe"),
        ("", "red-fork", "Fork: played, it sends its set to the next player. Kept, it defends you. Safe"),
    ],
)
def test_lifting_a_card_says_what_it_is_and_would_do(zone, card, sentence):
    assert sentence in lifted(position(zone, zenta=card, mateo=""), card)


def test_lifting_a_card_counts_majorities_and_the_fewest_cards():
    start = position("red-1 red-2 red-3", zenta="red-4", mateo="", heidi="").holding(
        mateo="red-1", heidi="black-1"
    )
    assert lifted(start, "red-4") == (
        "You would take 4 cards, 4 points. Your score would go from −10 to −4. "
        "You would have the most reds. You would no longer have the fewest cards."
    )


def test_a_defender_is_told_what_a_fork_does_now():
    asked = position(BOTH, zenta="red-3", heidi="red-fork red-1", mateo="").then("zenta play red-3")
    assert "goes on to Mateo with all these cards" in lifted(asked, "red-fork", "heidi")
    assert lifted(asked, "red-1", "heidi") == "Only a Fork can defend."


def test_a_take_is_explained_in_a_line():
    after = position("red-1 red-2 red-3", zenta="red-4-spicy", mateo="").then("zenta play red-4-spicy")
    assert after.said("play") == ["zenta plays the spicy red 4."]
    assert after.said("take") == ["That makes four reds: zenta takes 4 cards, 5 points."]


def test_each_link_of_a_fork_chain_is_explained():
    start = position(BOTH, zenta="red-3 red-1", mateo="green-fork", heidi="")
    after = start.then("zenta play red-3; mateo defend green-fork; heidi take")
    assert after.said("fork") == ["That makes four reds and four 3s, and a Fork sends them to mateo."]
    assert after.said("defend") == ["mateo defends with a Fork: on to heidi!"]
    assert after.said("take") == ["heidi takes 7 cards, 8 points."]


def test_a_trash_can_says_how_much_it_threw_out():
    start = position("red-1 red-2", zenta="red-trash multi-trash", mateo="red-1")
    assert start.then("zenta play red-trash; zenta play multi-trash").said("trash") == [
        "zenta’s Trash Can throws out 2 cards.",
        "zenta’s Trash Can throws out nothing.",
    ]
