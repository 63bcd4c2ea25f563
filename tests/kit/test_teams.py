from hypothesis import given
from hypothesis import strategies as st

from appliance.kit.rules import Seat
from appliance.kit.teams import line_up

choices = st.lists(st.sampled_from([None, None, None, 0, 1, 2, 3]), min_size=1, max_size=14)


def seats(teams):
    return [Seat(f"p{at}", team=team) for at, team in enumerate(teams)]


@given(choices, st.data())
def test_choosing_the_team_that_you_are_shown_in_moves_nobody(teams, data):
    shown = line_up(seats(teams))
    at = data.draw(st.integers(0, len(teams) - 1))
    teams[at] = next(team for team, ids in shown.items() if f"p{at}" in ids)
    assert line_up(seats(teams)) == shown


@given(choices)
def test_nobody_who_chose_no_team_is_put_in_one_that_is_too_big(teams):
    shown = line_up(seats(teams))
    smallest = min(map(len, shown.values()))
    for team, ids in shown.items():
        assert all(teams[int(id[1:])] in (None, team) for id in ids)
        assert len(ids) <= smallest + 1 or all(teams[int(id[1:])] == team for id in ids)


def test_neighbours_are_rivals():
    assert line_up(seats([None] * 5)) == {0: ("p0", "p2", "p4"), 1: ("p1", "p3")}
