"""What a co-operative meal plays against, and the family game's cards."""

import pytest

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules.coop import Ghost


def ghost(meal):
    return meal.public.game.ghost(meal.public.memory)


@pytest.mark.parametrize(
    ("cards", "rank"), [((), "Taste Tester"), ((2, 2, 2, 3), "Kitchen Hand"), ((2, 2, 2, 4), "Line Cook")]
)
def test_a_meal_earns_a_rank_that_is_announced_and_stored(meal, cards, rank):
    meal.lay(coop=True).finish(*cards).anyone("skip_reveal")
    assert meal.view["ending"]["headline"].startswith(f"{rank}! ")
    assert meal.view["memory"]["recent"][0]["rank"] == rank


def test_the_ghost_runs_the_best_meal_again_course_by_course(meal):
    assert ghost(meal.lay(coop=True)) is None
    meal.finish(2, 1, 3, 0).again(coop=True).finish(1).restart()
    meal.again(coop=True)
    for position in 5, 6, 18, 18:
        assert ghost(meal) == Ghost(position, 18)
        meal.turn()
    assert ghost(meal.again(coop=True, turn_seconds=30)) is None


@pytest.mark.parametrize(
    ("language", "heat"), list(zip(deck.LANGUAGES, ("mild", "medium", "hot") * 2, strict=False))
)
def test_four_family_teams_can_take_one_heat_all_game_and_get_only_family_cards(meal, language, heat):
    meal.lay((2,) * 4, family=True, language=language)
    for _ in range(13):
        meal.choose_heats(heat)
        meal.turn()
    for team in meal.state.teams:
        assert len(set(team.jalapenos) & set(deck.family_jalapenos(language))) == 4
