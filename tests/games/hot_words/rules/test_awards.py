"""The ending tells only what happened."""

from tests.games.hot_words.meals import score


def ending(meal):
    meal.wait(30)
    return meal.view["ending"]


def awards(meal):
    return {award["title"]: award["text"] for award in ending(meal)["awards"]}


def test_the_race_has_each_teams_distance_after_each_course(meal):
    meal.lay().finish(0, 2, 1, 0, 0, 0, 2, 1)
    assert [place["race"] for place in ending(meal)["places"]] == [[0, 0, 1, 1, 15], [0, 5, 5, 5, 6]]
    assert awards(meal)["The comeback"] == "Team Harissa won from 5 spaces behind."
    assert awards(meal)["Best turn"] == "Zenta 2 got 2 words across in one turn. So did Zenta."
    assert [team["guessed"] for team in meal.game["teams"]] == [3, 3]


def test_only_a_rivals_ring_that_stood_counts_for_the_sharpest_ear(meal):
    (zenta, mateo), (heidi, omar) = meal.lay().teams
    meal.speak()
    for ringer in (heidi, omar, omar, mateo, mateo):
        ringer.do("ring")
        meal.wait(2)
    meal.wait(1.5)
    [quickest] = score(zenta)
    meal.run_out()
    for card in (1, 2):
        zenta.do("overrule", card=card)
    zenta.do("confirm")
    assert awards(meal.finish()) == {
        "Best turn": "Zenta got 3 words across in one turn.",
        "Sharpest ear": f"{meal.public.names[heidi.id]} rang out 1 word.",
        "Quickest word": f"Zenta got “{quickest}” across within 4 seconds.",
    }


def test_the_team_with_the_most_hot_cards_is_named_even_after_a_tie_breaker(meal):
    meal.lay()
    for _ in range(4):
        meal.teams[1][0].do("choose_heat", heat="hot")
        meal.turn()
        meal.turn()
    score(meal.break_tie()[0], 3)
    assert awards(meal) == {"Fire eaters": "Team Salsa Verde dared to draw 4 hot Jalapeños."}


def test_an_onlooker_who_rang_and_went_home_gets_no_nameless_award(meal):
    speaker = meal.lay().speak()
    onlooker = meal.join("Late")
    onlooker.do("ring")
    meal.run_out()
    speaker.do("confirm")
    onlooker.do("leave")
    meal.finish(1).wait(30)
    assert [award["title"] for award in meal.view["ending"]["awards"]] == ["Quickest word", "The whole table"]
