"""Dealing people into teams that are evenly matched, and not the ones they have just had."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from appliance.kit.history import Standing
from appliance.kit.rules import PlayerId

Teams = Sequence[Iterable[PlayerId]]
# Enough to come close to the best deal, and few enough to leave something to chance.
_DEALS_TRIED = 60


def deal(
    people: Sequence[PlayerId], count: int, season: Iterable[Standing], avoid: Sequence[Teams], random: Random
) -> list[list[PlayerId]]:
    """`avoid` is earlier line-ups, with the one that matters most first."""
    # One win and one loss are added, so that a newcomer is average and one game proves little.
    strength = {row.player: (row.wins + 1) / (row.games + 2) for row in season}
    earlier = [_sides(teams, people) for teams in avoid]
    orders = (random.sample(people, len(people)) for _try in range(_DEALS_TRIED))
    deals = ([order[team::count] for team in range(count)] for order in orders)
    return min(deals, key=lambda it: ([_sides(it, people) == old for old in earlier], _gap(it, strength)))


def _sides(teams: Teams, people: Sequence[PlayerId]) -> set[frozenset[PlayerId]]:
    return {frozenset(team).intersection(people) for team in teams}


def _gap(teams: list[list[PlayerId]], strength: Mapping[PlayerId, float]) -> float:
    means = [sum(strength.get(id, 0.5) for id in team) / len(team) for team in teams]
    return max(means) - min(means)
