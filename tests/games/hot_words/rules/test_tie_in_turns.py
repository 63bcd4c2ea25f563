"""The tie-breaker at a screen that everybody can see: one team at a time, against the clock (H17)."""

from tests.games.hot_words.meals import score, speak, word


def run(meal, speaker, seconds):
    """Three words, the last of them after this long."""
    speak(speaker, in_turns=True)
    score(speaker, 2)
    meal.wait(seconds)
    score(speaker)
    meal.wait(2)


def speakers(meal, teams=2):
    return [phones[0] for phones in meal.lay((2,) * teams).finish().teams]


def test_one_speaker_who_asks_makes_every_team_take_turns_with_one_word_in_play(meal):
    on_a_phone, at_the_box = speakers(meal)
    speak(on_a_phone)
    speak(at_the_box, in_turns=True)
    assert (meal.phase, meal.game["active_team"], meal.game["remaining_ms"]) == ("tie_break", 1, None)
    assert [bool(word(phone)) for phone in (on_a_phone, at_the_box)] == [False, True]
    assert [move["team"] for move in on_a_phone.moves("ring")] == [1]
    meal.ring()
    assert (meal.phase, meal.team(1)["discarded"]) == ("tie_break", 1)


def test_each_team_has_the_best_time_so_far_to_beat_and_the_quickest_wins(meal):
    first, second, third = speakers(meal, 3)
    run(meal, first, 30)
    assert (meal.phase, meal.game["to_beat_ms"], third.moves("speak")) == ("tie_ready", 30_000, [])
    meal.wait(100)
    run(meal, second, 29.5)
    speak(third, count_in=True)
    meal.wait(3)
    assert meal.game["remaining_ms"] == 29_500
    score(third, 2)
    meal.wait(29.5)
    assert (meal.game["winners"], [it["took_ms"] for it in meal.game["teams"]]) == (
        [1],
        [30_000, 29_500, None],
    )


def test_a_third_word_on_the_buzzer_can_be_rung_and_a_later_one_is_no_help(meal):
    first, second = speakers(meal)
    run(meal, first, 10)
    speak(second)
    meal.wait(9.5)
    score(second, 3)
    meal.wait(1)
    assert meal.phase == "tie_break"
    meal.ring()
    assert meal.game["winners"] == [0]


def test_a_run_whose_speaker_leaves_starts_again(meal):
    first, second, _ = meal.lay((3, 2)).finish().teams[0]
    speak(first, in_turns=True)
    score(first, 2)
    first.leave()
    assert (meal.phase, meal.team()["scored"]) == ("tie_ready", [])
    run(meal, second, 5)
    assert meal.game["to_beat_ms"] == 5000


def test_the_rest_start_afresh_if_a_team_withdraws(meal):
    first, second, third = speakers(meal, 3)
    run(meal, first, 5)
    meal.teams[0][1].leave()
    first.do("withdraw")
    assert (meal.game["tied"], meal.game["to_beat_ms"]) == ([1, 2], None)
    assert all(phone.moves("speak") for phone in (second, third))


def test_outside_a_tie_breaker_it_changes_nothing(meal):
    meal.lay().choose_heats()
    speak(meal.teams[0][0], in_turns=True)
    assert (meal.phase, meal.game["in_turns"]) == ("speaking", False)
