"""Forming teams, and people coming and going (H15)."""

import pytest

from appliance.games.hot_words.game import HotWords
from appliance.kit.rules import Seat
from appliance.kit.teams import line_up
from tests.games.hot_words.meals import score, word

PHASES = ["heat", "ready", "speaking", "review", "tie_ready", "tie_break", "blame"]


def seats(teams):
    """One character a person: their team, '-' for none, or 'b' for a bot."""
    return [
        Seat(str(at), pick == "b", int(pick) if pick.isdigit() else None) for at, pick in enumerate(teams)
    ]


def reach(meal, phase):
    turn = {"ready": meal.choose_heats, "speaking": meal.speak, "review": meal.run_out}
    tie = {"tie_ready": meal.finish, "tie_break": meal.break_tie, "blame": meal.ring}
    for step in (turn if phase in turn else tie).values():
        if meal.phase != phase:
            step()
    assert meal.phase == phase


def play_on(meal):
    """From any phase to the winner."""
    if meal.phase == "speaking":
        meal.run_out()
    if meal.phase in ("review", "blame"):
        meal.anyone("confirm" if meal.phase == "review" else "blame")
    meal.finish(1)
    while meal.phase == "tie_ready":
        meal.anyone("speak")
    if meal.phase == "tie_break":
        score(meal.who_can("got_it"), 3)
        meal.wait(2)
    return meal.game["winners"]


@pytest.mark.parametrize(
    ("picks", "sizes"),
    [
        ("----", {0: 2, 1: 2}),
        ("22---b", {0: 3, 2: 2}),
        ("000--", {0: 3, 1: 2}),
        ("123---", {1: 2, 2: 2, 3: 2}),
    ],
)
def test_those_who_chose_no_team_join_the_smallest_of_at_least_two(picks, sizes):
    assert {team: len(players) for team, players in line_up(seats(picks)).items()} == sizes
    assert HotWords().why_not(seats(picks), {}) is None


@pytest.mark.parametrize(("picks", "limit"), [("---b", "needs 4"), ("0000", "needs 2"), ("00112", "needs 2")])
def test_printed_rule_nobody_starts_alone(picks, limit):
    assert limit in str(HotWords().why_not(seats(picks), {}))


@pytest.mark.parametrize(
    ("picks", "together"), [("012", True), ("0000", True), ("0001", False), ("00112", False)]
)
def test_the_lobby_starts_a_co_operative_meal_only_for_one_team_and_else_says_why_not(meal, picks, together):
    for phone, team in zip(meal.seat(len(picks)), picks, strict=True):
        phone.do("join_team", team=int(team))
    page = meal.page(phone)
    assert ("start_coop" in page, "Every team needs 2 people" in page) == (together, not together)
    assert bool(phone.moves("start_family")) == together
    assert phone.moves("start_coop")


def test_play_again_does_not_turn_uneven_teams_into_a_co_operative_meal(meal):
    (zenta, mateo), _rivals = meal.lay().teams
    mateo.do("join_team", team=1)
    zenta.do("withdraw")
    meal.wait(30)
    page = meal.page(zenta)
    assert "Every team needs 2 people" in page
    assert "Play again" not in page


def test_h15_a_latecomer_watches_and_joins_between_turns(meal):
    speaker = meal.lay().speak()
    late = meal.join("Late")
    assert not late.moves("join_team") + late.moves("guess") + meal.phones[1].moves("join_team")
    meal.run_out()
    speaker.do("confirm")
    late.do("join_team", team=1)
    late.do("speak")
    assert meal.team(1)["speaker"] == late.id


def test_h15_a_team_down_to_one_borrows_a_guesser_from_the_biggest_team(meal):
    (zenta, mateo), _, biggest = meal.lay((2, 2, 2)).teams
    mateo.do("join_team", team=2)
    assert not zenta.moves("join_team")
    held = word(meal.speak())
    lent = meal.anyone("guess", held)
    assert lent in [*biggest, mateo]
    assert (meal.team()["borrowed"], meal.team()["scored"]) == (lent.id, [held])


def test_h15_a_speaker_whose_guesser_leaves_mid_turn_is_lent_another(meal):
    meal.lay((2, 3)).speak()
    for _ in range(2):
        meal.anyone("guess", "zzz").leave()
        meal.phones = [phone for phone in meal.phones if phone.phone_view]
        assert meal.team()["borrowed"] == meal.who_can("guess").id


@pytest.mark.parametrize("volunteer", [0, 1, 2])
def test_h15_a_lent_guesser_who_takes_their_own_teams_word_is_replaced(meal, volunteer):
    (zenta, mateo), others = meal.lay((2, 3)).finish().teams
    mateo.leave()
    zenta.do("speak")
    others[volunteer].do("speak")
    [lent] = [phone for phone in others if phone.id == meal.team()["borrowed"]]
    lent.do("guess", word(zenta))
    assert len(meal.team()["scored"]) == 1


def test_h15_two_lone_speakers_do_not_borrow_the_same_guesser(meal):
    meal.lay((2, 2, 3)).finish(1, 1)
    for team in meal.teams[:2]:
        team[1].leave()
    meal.break_tie()
    assert len({meal.team(0)["borrowed"], meal.team(1)["borrowed"]} - {None}) == 2


def test_h15_only_a_team_of_one_may_withdraw_and_the_meal_goes_on_without_it(meal):
    zenta, mateo = meal.lay((2, 2, 2)).teams[0]
    meal.choose_heats()
    assert not zenta.moves("withdraw")
    mateo.leave()
    zenta.do("withdraw")
    assert ([team["team"] for team in meal.game["teams"]], meal.game["active_team"]) == ([1, 2], 1)
    zenta.do("join_team", team=2)
    assert zenta.id in meal.team(2)["players"]


def test_h15_the_last_team_left_wins_by_forfeit_and_is_stored_with_the_team_that_withdrew(meal):
    (zenta, mateo), winners = meal.lay().teams
    meal.turn(3)
    losers = [mateo.id, zenta.id]
    mateo.leave()
    zenta.do("withdraw")
    [result] = meal.view["memory"]["recent"]
    assert (meal.game["winners"], result["mode"]) == ([1], "won by forfeit")
    assert [(it["team"], list(it["players"]), it["score"], it["won"]) for it in result["places"]] == [
        ("Salsa Verde", [phone.id for phone in winners], 0, True),
        ("Harissa", losers, 6, False),
    ]


def test_a_team_that_empties_one_by_one_is_stored_with_all_who_did_not_join_another(meal):
    zenta, mateo, heidi, omar = meal.lay((4, 2)).teams[0]
    zenta.leave()
    mateo.do("sit_out")
    mateo.do("sit_in")
    mateo.do("join_team", team=1)
    heidi.do("sit_out")
    omar.do("withdraw")
    [result] = meal.view["memory"]["recent"]
    assert [list(place["players"].values()) for place in result["places"]] == [
        ["Mateo", "Zenta 2", "Mateo 2"],
        ["Zenta", "Heidi", "Omar"],
    ]


def test_someone_who_withdrew_and_joined_another_team_finishes_once(meal):
    zenta, mateo = meal.lay((2, 2, 2)).teams[0]
    mateo.do("join_team", team=1)
    zenta.do("withdraw")
    zenta.do("join_team", team=2)
    [result] = meal.finish(1).view["memory"]["recent"]
    assert [len(place["players"]) for place in result["places"]] == [3, 3, 0]


def test_a_teams_own_name_is_in_the_view_the_news_and_the_result(meal):
    zenta, *_ = meal.seat(4)
    zenta.do("name_team", "{word} <Ninjas>", team=0)
    meal.again().turn(1)
    assert (meal.team()["name"], meal.note["text"]) == ("{word} <Ninjas>", "{word} <Ninjas> moves 1 space.")
    assert "{word} &lt;Ninjas&gt;" in meal.page(zenta)
    assert meal.finish().view["memory"]["recent"][0]["places"][0]["team"] == "{word} <Ninjas>"


def test_h2_speakers_rotate_across_the_night(meal):
    meal.lay((6, 2))
    suggested = []
    for _game in range(3):
        while meal.phase != "over":
            meal.choose_heats()
            team = meal.team(meal.game["active_team"])
            speaker = meal.anyone("speak", by=team["suggested"])
            suggested.append(team["suggested"])
            score(speaker, team["team"])
            meal.run_out()
            speaker.do("confirm")
        meal.again()
    assert suggested[::2] == [phone.id for phone in meal.teams[0]] * 2


def test_h15_a_speaker_who_leaves_ends_the_turn_and_its_cards_stand(meal):
    speaker = meal.lay((3, 2)).speak()
    score(speaker)
    speaker.leave()
    meal.anyone("confirm")
    assert meal.positions == [1, 0]


def test_h15_a_speaker_who_leaves_the_tie_breaker_is_replaced_and_costs_nobody_a_word_or_a_pass(meal):
    zenta, heidi = meal.lay((3, 2), passes=1).finish().break_tie()
    scored = score(zenta, 2)
    zenta.leave()
    assert (meal.phase, word(heidi)) == ("tie_ready", None)
    meal.anyone("speak")
    assert (meal.phase, meal.team()["scored"], heidi.view["private"]["passes"]) == ("tie_break", scored, 1)


def test_h15_when_one_of_two_tied_teams_goes_the_other_wins(meal):
    meal.lay((2, 2, 2)).finish(0, 1, 1)
    for phone in meal.teams[1]:
        phone.leave()
    assert meal.game["winners"] == [2]


@pytest.mark.parametrize("leavers", [1, 2])
@pytest.mark.parametrize("phase", PHASES)
def test_h15_the_game_reaches_a_winner_when_a_speaker_or_their_whole_team_leaves(meal, phase, leavers):
    reach(meal.lay((2, 2, 2)), phase)
    for phone in meal.teams[0][:leavers]:
        phone.leave()
    assert len(meal.game["teams"]) == 4 - leavers
    assert len(play_on(meal)) == 1
