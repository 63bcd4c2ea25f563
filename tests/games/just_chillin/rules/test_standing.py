"""The score if the game ended now."""

import pytest

from tests.games.just_chillin.positions import dealt, ended, position


def test_it_counts_majorities_and_the_fewest_cards():
    start = position(zenta="", mateo="", heidi="")
    seen = start.holding(zenta="red-1 red-2-spicy green-1", mateo="red-3 green-2", heidi="hot-sauce").seen
    assert seen.standing == {"zenta": -2, "mateo": 2, "heidi": -9}
    assert (seen.leaders, seen.fewest) == ({"red": "zenta"}, ("heidi",))


def test_pickled_chilies_count_where_they_would_help_most():
    start = position(zenta="", mateo="")
    seen = start.holding(zenta="red-1 red-2 green-1 pickled", mateo="red-1 red-2 red-3 red-4 green-2").seen
    assert (seen.standing["zenta"], seen.leaders) == (0, {"red": "mateo", "green": "zenta"})


def test_a_secret_choice_changes_nothing_that_can_be_seen():
    choosing = ended(zenta="red-1 green-1 pickled", mateo="red-2 green-2 green-3 pickled")
    assert choosing.then("zenta assign red").seen == choosing.then("zenta assign green").seen


@pytest.mark.parametrize(("players", "simple"), [(1, False), (2, False), (3, True), (6, False)])
def test_once_scored_it_is_the_score(players, simple):
    seen = dealt(players, simple=simple).played_out().seen
    assert (seen.standing, seen.running_totals) == (seen.scores, seen.totals)


def test_a_tournaments_totals_run_on_during_play():
    between = dealt(2, games=2).played_out()
    second = between.then("zenta next").holding(zenta="red-1 red-2").seen
    before = between.seen.totals
    assert second.running_totals == {"zenta": before["zenta"] - 2, "mateo": before["mateo"]}
