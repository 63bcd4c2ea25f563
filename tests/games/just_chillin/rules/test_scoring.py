"""Pickled Chilies, majorities, the fewest-cards bonus, and the working that is shown."""

from appliance.games.just_chillin.rules.moves import Assign
from appliance.games.just_chillin.rules.scoring import Column, Working
from tests.games.just_chillin.positions import GAME, ended

PRINTED = {
    "mateo": "green-1 green-2 green-3 green-4-spicy",
    "heidi": "green-1 green-2 green-3 green-1-spicy hot-sauce",
    "zenta": "black-1 black-2 black-3-spicy red-1 yellow-1 yellow-2",
}
TWO_CHOOSERS = {"zenta": "red-1 green-1 pickled", "mateo": "red-2 black-1 pickled", "heidi": ""}


def test_printed_example_mateo_minus_5_heidi_6_zenta_minus_1():
    seen = ended(**PRINTED).seen
    assert (seen.scores, seen.winners) == ({"mateo": -5, "heidi": 6, "zenta": -1}, ("mateo",))


def test_the_printed_example_shows_its_working():
    working = ended(**PRINTED).seen.working
    assert working["mateo"] == Working((Column("green", 4, 5, "tied"),), 0, 4, -10, -5)
    assert working["heidi"] == Working((Column("green", 4, 5, "tied"),), 1, 5, 0, 6)
    assert working["zenta"].columns == (
        Column("yellow", 2, 2, "held"),
        Column("red", 1, 1, "held"),
        Column("black", 3, -4, "won"),
    )


def test_printed_note_a_majority_that_is_not_used_still_blocks_the_others():
    seen = ended(zenta="black-1 black-2 black-3 red-1 red-2", mateo="red-3").seen
    assert seen.scores == {"zenta": -1, "mateo": 1}
    assert seen.working["mateo"].columns == (Column("red", 1, 1, "blocked"),)


def test_printed_note_tied_players_share_the_victory():
    over = ended(zenta="red-1", mateo="green-1", heidi="black-1 black-2")
    assert over.seen.winners == ("zenta", "mateo")
    assert [finish.won for finish in GAME.outcome(over.state).finishes] == [True, True, False]


def test_j9_pickled_go_only_to_a_column_that_the_player_has():
    assert ended(**TWO_CHOOSERS).moves("zenta") == [Assign(("red",)), Assign(("green",))]


def test_j9_two_pickled_go_together_or_apart_in_either_order():
    asked = ended(zenta="red-1 green-1 pickled pickled", mateo="")
    assert [move.colors for move in asked.moves("zenta")] == [
        ("red", "red"),
        ("red", "green"),
        ("green", "green"),
    ]
    assert asked.then("zenta assign green green").seen.scores["zenta"] == -3 + 1
    assert asked.then("zenta assign green red").seen.scores["zenta"] == -2 + 2


def test_j9_a_pickled_is_a_card_and_a_point_in_its_column():
    seen = ended(zenta="red-1 green-1 pickled", mateo="red-2 green-2").then("zenta assign red").seen
    assert seen.working["zenta"].columns[0] == Column("red", 2, -2, "won")
    assert "pickled" in seen.taken["zenta"]


def test_j9_no_choice_shows_until_all_are_in_and_one_does_not_spoil_another():
    asked = ended(**TWO_CHOOSERS)
    red, green = asked.then("zenta assign red"), asked.then("zenta assign green")
    assert (red.seen, red.notes) == (green.seen, green.notes)
    assert (red.seen.waiting_for, red.seen.assigned) == (("mateo",), {})
    assert GAME.offers(red.state, "mateo") == GAME.offers(asked.state, "mateo")
    assert red.then("mateo assign black").seen.assigned == {"zenta": ("red",), "mateo": ("black",)}


def test_j9_a_player_with_one_column_is_not_asked():
    seen = ended(zenta="red-1 red-2 pickled pickled hot-sauce", mateo="").seen
    assert (seen.phase, seen.assigned, seen.scores["zenta"]) == ("over", {"zenta": ("red", "red")}, -4 + 1)


def test_j9_in_simple_mode_nobody_is_asked():
    seen = ended({"simple": True}, **TWO_CHOOSERS).seen
    assert (seen.phase, seen.assigned, seen.scores) == ("over", {}, {"zenta": 3, "mateo": 3, "heidi": 0})


def test_j10_a_majority_is_of_cards_not_points_and_forks_are_cards():
    seen = ended(zenta="red-1-spicy red-2-spicy", mateo="red-1 red-2 red-fork").seen
    assert seen.scores == {"zenta": 4, "mateo": -3}


def test_j10_one_against_none_is_a_majority():
    assert ended(zenta="red-1-spicy", mateo="").seen.scores == {"zenta": -2, "mateo": 0}


def test_j10_the_majority_worth_most_points_is_applied_not_the_longest():
    assert (
        ended(zenta="red-1 red-2 red-3 black-1-spicy black-2-spicy", mateo="").seen.scores["zenta"] == 3 - 4
    )


def test_j10_only_one_of_two_equal_majorities_is_applied():
    assert ended(zenta="red-1 red-2 black-1 black-2", mateo="").seen.scores["zenta"] == 0


def test_j11_no_cards_at_all_is_fewest_and_all_who_tie_get_it():
    assert ended(zenta="", mateo="", heidi="red-1").seen.scores == {"zenta": -10, "mateo": -10, "heidi": -1}


def test_j11_fewest_counts_wild_cards_too_and_adds_to_a_majority():
    seen = ended(
        zenta="red-1 pickled hot-sauce", mateo="green-1-spicy green-2-spicy", heidi="black-1 " * 3
    ).seen
    assert seen.scores == {"zenta": -1, "mateo": -14, "heidi": -3}
