"""Drawing Jalapeños from whatever stock there is."""

from random import Random

import pytest
from msgspec.structs import replace

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.rules import heats, setup
from appliance.games.hot_words.rules.cards import Check, Jalapeno, is_covered
from appliance.games.hot_words.rules.state import Options
from appliance.games.hot_words.rules.stock import Stock
from appliance.kit.languages import reading_in
from appliance.kit.rules import Seat
from appliance.kit.testing import supplies

NO_S = Jalapeno("hot", "S", "No S", (), Check(contains=("s",)))
NO_PLURALS = Jalapeno("mild", "Plurals", "No plurals", (), Check(ends=("s",)))


def laid(cards, teams=2, seed=1):
    seats = [Seat(f"p{at}", team=at % teams) for at in range(2 * teams)]
    return setup.start(seats, Options(), Stock([[(("otter",), 1)]], cards), supplies(Random(seed))).state


def all_draw(state, heat):
    for number in range(len(state.teams)):
        state = heats.draw(state, state.team(number), "p0", heat).state
    return state


@pytest.mark.parametrize("heat", ["mild", "medium", "hot"])
@pytest.mark.parametrize("language", deck.LANGUAGES)
def test_four_teams_may_take_one_heat_all_game_and_never_get_a_covered_card(language, heat):
    for seed in range(5):
        state = laid(deck.jalapenos(language), 4, seed)
        for course in range(1, 5):
            state = heats.begin_course(state, course, [])
            assert all(heat in state.heats_open_to(team) for team in state.teams)
            state = all_draw(state, heat)
            assert not any(is_covered(team.jalapenos[-1], team.jalapenos[:-1]) for team in state.teams)


def test_a_heat_with_no_card_for_a_team_is_not_offered_and_with_none_at_all_play_goes_on():
    state = laid([NO_S, NO_PLURALS])
    assert state.heats_open_to(state.team(0)) == ["mild", "hot"]
    state = heats.begin_course(all_draw(state, "hot"), 2, [])
    assert (state.phase, [team.jalapenos for team in state.teams]) == ("ready", [(NO_S,), (NO_S,)])


def test_a_hosts_card_comes_up_soon_and_is_never_translated():
    own = replace(deck.jalapenos()[0], own=True)
    piles = (heats.shuffle([own, *deck.jalapenos()[1:]], 2, Random(seed)) for seed in range(20))
    assert all([card for card in pile if card.heat == own.heat].index(own) < 8 for pile in piles)
    with reading_in("es"):
        assert str(own.shown_text) == own.text
