"""Heats, speakers, the order of turns, the bonus and the board."""

import pytest

from appliance.kit.rules import NotNow
from tests.games.hot_words.meals import score, word


def test_h1_teams_choose_at_once_and_any_member_may_tap_but_only_once(meal):
    (zenta, mateo), (heidi, _) = meal.lay().teams
    too_late, meanwhile = (
        zenta.moves("choose_heat", heat="mild")[0],
        heidi.moves("choose_heat", heat="medium")[0],
    )
    mateo.do("choose_heat", heat="hot")
    with pytest.raises(NotNow):
        zenta.send(too_late)
    assert meal.phase == "heat"
    heidi.send(meanwhile)
    assert [[card["heat"] for card in team["jalapenos"]] for team in meal.game["teams"]] == [
        ["hot"],
        ["medium"],
    ]
    assert meal.phase == "ready"


@pytest.mark.parametrize("heat", ["mild", "medium", "hot"])
def test_h1_jalapenos_stay_and_four_teams_can_all_take_one_heat_four_times(meal, heat):
    meal.lay((2, 2, 2, 2))
    for _ in range(3):
        meal.choose_heats(heat)
        for _ in range(4):
            meal.turn()
    meal.choose_heats(heat)
    held = [card for team in meal.game["teams"] for card in team["jalapenos"]]
    assert (len({card["text"] for card in held}), {card["heat"] for card in held}) == (16, {heat})


def test_h2_any_member_of_the_active_team_may_speak_and_the_clock_waits_for_the_word(meal):
    (zenta, mateo), (heidi, _) = meal.lay().teams
    meal.choose_heats()
    meal.wait(30)
    assert [bool(phone.moves("speak")) for phone in (zenta, mateo, heidi)] == [True, True, False]
    assert (meal.game["remaining_ms"], word(mateo)) == (None, None)
    mateo.do("speak")
    assert (meal.game["remaining_ms"], meal.team()["speaker"], zenta.moves("speak")) == (90_000, mateo.id, [])
    assert word(mateo)


def test_h2_the_table_suggests_whoever_has_spoken_least(meal):
    zenta, mateo = meal.lay().teams[0]
    assert meal.team()["suggested"] == zenta.id
    meal.turn()
    assert meal.team()["suggested"] == mateo.id


def test_teams_go_in_rising_number_round_from_the_first_in_every_course(meal):
    meal.lay((2, 0, 2, 2), first_team=2)
    order = []
    for _ in range(6):
        meal.choose_heats()
        order.append((meal.game["course"], meal.game["active_team"]))
        meal.turn()
    assert order == [(1, 2), (1, 3), (1, 0), (2, 2), (2, 3), (2, 0)]


def test_the_lowest_team_in_play_goes_first_unless_another_is_picked(meal):
    meal.lay((0, 2, 0, 2)).choose_heats()
    assert meal.game["active_team"] == 1


@pytest.mark.parametrize(
    ("heat", "cards", "spaces"),
    [("hot", 0, 0), ("hot", 1, 1), ("mild", 2, 5), ("medium", 2, 6), ("hot", 2, 7), ("hot", 5, 10)],
)
def test_h10_a_space_a_card_and_the_heat_bonus_from_two_cards(meal, heat, cards, spaces):
    meal.lay().choose_heats(heat)
    meal.turn(cards)
    assert meal.positions == [spaces, 0]


def test_h10_every_jalapeno_held_pays_in_every_course(meal):
    meal.lay()
    moved = []
    for heat in ("mild", "hot", "medium", "hot"):
        meal.choose_heats(heat)
        meal.turn(2)
        moved.append(meal.game["last_turn"]["bonus"])
        meal.turn()
    assert (moved, meal.positions) == ([3, 8, 12, 17], [48, 0])


def test_h11_total_distance_wins_laps_included(meal):
    meal.lay().finish(3, 2, 3, 2, 3, 2, 3, 2)
    assert (meal.positions, meal.phase, meal.game["winners"]) == ([42, 38], "over", [0])


def test_a_teams_scored_words_stay_up_until_its_next_turn(meal):
    words = meal.lay().turn(2)
    meal.turn(1)
    assert meal.team()["scored"] == words[:2]
    latest = score(meal.speak())
    assert meal.team()["scored"] == latest
