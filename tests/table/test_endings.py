import pytest

from appliance.kit.view import BoxView


@pytest.fixture
def over(party):
    party.seat(4)
    party.anyone("start", game="just-chillin")
    party.play_just_chillin()
    return party


def victories(party):
    return [note["kind"] for note in party.view["notes"] if note.get("cue") == "victory"]


def test_places_are_revealed_worst_first_and_the_fanfare_comes_with_the_winner(over):
    winners, seen = over.game["winners"], []
    while (ending := over.view["ending"])["stage"] == "reveal":
        assert not any(place["won"] for place in ending["places"])
        assert (ending["headline"], ending["awards"], victories(over)) == (None, [], [])
        assert "win!" not in over.page(over.phones[0]).replace("wins!", "win!")
        seen.append([place["score"] for place in ending["places"]])
        over.wait(0.5)
    scores = sorted(over.game["totals"].values())
    assert (seen[0], seen[-1]) == ([], scores[len(winners) :])
    assert (victories(over), ending["places"][0]["players"][0] in winners) == (["winner"], True)
    over.wait(20)
    assert over.view["ending"]["stage"] == "score"


def test_the_result_is_stored_and_the_next_game_can_start_at_once(over):
    assert over.view["ending"]["stage"] == "reveal"
    assert len(over.view["memory"]["recent"]) == 1
    over.anyone("start", game="just-chillin")
    assert over.view["ending"] is None


def test_anyone_can_skip_and_a_ring_then_turns_between_awards_and_score(over):
    over.phones[2].do("skip_reveal")
    stages = [over.view["ending"]["stage"]]
    for _ in range(2):
        over.ring()
        stages.append(over.view["ending"]["stage"])
    assert (stages, victories(over)) == (["awards", "score", "awards"], ["winner"])


def test_a_restart_does_not_play_the_ending_again(over):
    over.restart()
    assert over.view["ending"]["stage"] == "score"


def test_calm_mode_has_no_suspense(party):
    party.table.set_box(BoxView(calm=True))
    party.seat(2)
    party.anyone("start", game="just-chillin")
    party.play_just_chillin()
    assert (party.view["ending"]["stage"], victories(party)) == ("awards", ["winner"])
