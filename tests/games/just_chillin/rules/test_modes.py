"""2-player, tournament and simple mode, alone and together, and the options' limits."""

from collections import Counter
from itertools import product

import pytest

from appliance.games.just_chillin.rules.cards import deck, points
from appliance.kit.rules import Malformed, Seat
from tests.games.just_chillin.positions import GAME, NAMES, dealt, ended


@pytest.mark.parametrize("players", [1, 2])
def test_one_or_two_players_leave_out_all_nineteen_cards_of_a_colour(players):
    state = dealt(players).state
    left_out = Counter(deck()) - Counter(sum(state.hands.values(), state.pile))
    assert left_out.total() == 19
    assert all(card.startswith(state.removed) for card in left_out)


def test_j15_the_colour_left_out_is_drawn_afresh_each_game():
    assert {dealt(2, seed).seen.removed for seed in range(30)} == {"yellow", "red", "green", "black"}
    game, colors = dealt(2, games=8), set()
    for _ in range(7):
        game = game.played_out().then("zenta next")
        colors.add(game.seen.removed)
    assert len(colors) > 1


def test_two_players_have_majorities_but_no_fewest_cards_bonus_even_with_the_solo_option():
    assert ended({"solo_fewest_bonus": True}, zenta="", mateo="red-1").seen.scores == {
        "zenta": 0,
        "mateo": -1,
    }


def test_j15_simple_mode_changes_the_scoring_only():
    usual, simple = dealt(3).played_out().seen, dealt(3, simple=True).played_out().seen
    assert (simple.played, simple.taken) == (usual.played, usual.taken)
    assert simple.scores != usual.scores


def test_j15_simple_mode_overrides_the_solo_option():
    seen = ended(
        {"simple": True, "solo_fewest_bonus": True}, zenta="red-1-spicy", pile="green-1 green-2"
    ).seen
    assert (seen.scores, seen.rank) == ({"zenta": 2}, "Chili")


def test_the_lowest_total_wins_a_tournament_whoever_won_the_last_game():
    seen = ended({"games": 2}, history=({"zenta": 9, "mateo": 2},), zenta="red-1", mateo="").seen
    assert (seen.scores, seen.totals) == ({"zenta": -1, "mateo": 0}, {"zenta": 8, "mateo": 2})
    assert seen.winners == ("mateo",)


def test_j1_each_game_of_a_tournament_is_a_fresh_deal_with_its_own_dare():
    first = dealt(3, games=2)
    between = first.played_out()
    assert (between.seen.phase, between.seen.winners, GAME.outcome(between.state)) == ("between", (), None)
    second = between.then("mateo next")
    assert (second.seen.phase, second.seen.number, second.seen.played) == ("dare", 2, ())
    assert second.state.pile != first.state.pile
    assert GAME.offers(second.state, "zenta") != GAME.offers(first.state, "zenta")
    assert second.then("heidi dare").seen.waiting_for == ("heidi",)


@pytest.mark.parametrize(
    ("players", "simple", "games", "bonus"), list(product([1, 2, 3, 6], [False, True], [1, 3], [False, True]))
)
def test_j15_the_modes_combine(players, simple, games, bonus):
    game = dealt(players, simple=simple, games=games, solo_fewest_bonus=bonus)
    totals = Counter()
    for number in range(1, games + 1):
        assert (game.seen.removed is not None) == (players <= 2)
        game = game.played_out()
        seen = game.seen
        totals.update(seen.scores)
        assert (seen.phase, seen.totals) == ("over" if number == games else "between", dict(totals))
        has_bonus = not simple and (bonus if players == 1 else players > 2)
        assert any(working.fewest for working in seen.working.values()) == has_bonus
        plain = {player: points(seen.taken[player]) for player in seen.seats}
        assert seen.scores == plain or not simple
        if number < games:
            game = game.then("zenta next")
    assert set(seen.winners) == {player for player in totals if totals[player] == min(totals.values())}
    assert (GAME.outcome(game.state).record is not None) == (players == 1)


def test_each_way_to_play_solo_has_a_record_book_of_its_own():
    ways = [{}, {"simple": True}, {"solo_fewest_bonus": True}, {"games": 2}]
    books = {GAME.outcome(ended(way, history=({"zenta": 0},), zenta="").state).record for way in ways}
    assert books == {"solo", "solo, simple", "solo, fewest-cards bonus", "solo, 2 games"}


@pytest.mark.parametrize(
    ("option", "limit"),
    [
        *(({"games": games}, "from 1 to 20") for games in (0, 21, -1, 2.5, "3", True, None)),
        ({"bot_delay_ms": -1}, "from 0 to 60000"),
        ({"simple": 1}, "true or false"),
        ({"solo_fewest_bonus": "yes"}, "true or false"),
    ],
)
def test_a_bad_option_names_its_limit(option, limit):
    with pytest.raises(Malformed, match=f"{next(iter(option))}.*{limit}"):
        dealt(3, **option)


def test_a_table_of_bots_is_told_that_it_needs_a_person():
    assert GAME.why_not([Seat(name) for name in NAMES], {}) is None
    assert "at least 1 person" in str(GAME.why_not([Seat("bot", bot=True)], {}))


def test_j14_a_solo_tournaments_rank_goes_with_the_last_games_score():
    over = ended({"games": 2}, history=({"zenta": 19},), zenta="red-1 red-2 red-3")
    outcome = GAME.outcome(over.state)
    assert (over.seen.rank, outcome.finishes[0].score) == ("Salsa", 16)
    assert (str(outcome.rank), str(outcome.headline)) == ("Salsa (last game: −3)", "Salsa! Last game: −3")
