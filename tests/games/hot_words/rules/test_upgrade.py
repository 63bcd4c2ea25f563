"""Games that the first release began, which kept no log of turns."""

import msgspec
import pytest

from appliance.games.hot_words.game import HotWords
from appliance.games.hot_words.rules.state import State


@pytest.mark.parametrize("logged", [0, 2, 5])
def test_turns_that_were_not_logged_are_made_up_from_the_bottles_distances(meal, logged):
    meal.lay()
    for cards in 4, 1, 2, 0, 2:
        meal.turn(cards)
    stored = msgspec.to_builtins(meal.state)
    stored["played"] = stored["played"][5 - logged :]
    mended = msgspec.convert(HotWords().upgrade(1, stored), State)
    for team in mended.teams:
        turns = [turn for turn in mended.played if turn.team == team.number]
        assert [turn.course for turn in turns] == [1, 2, 3][: 3 - team.number]
        assert sum(turn.spaces for turn in turns) == team.position
    assert sum(turn.speaker is not None for turn in mended.played) == logged
