"""What a player's score would be after a move, from the Scoring Zones alone."""

from collections.abc import Mapping
from itertools import product
from typing import Protocol

from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import PICKLED, PILE, Card, Cards, Color
from appliance.games.just_chillin.rules.standing import Standing, standing
from appliance.games.just_chillin.rules.state import Options
from appliance.games.just_chillin.rules.zone import land
from appliance.kit.rules import PlayerId


class Zones(Protocol):
    """The state, or the public view."""

    @property
    def taken(self) -> Mapping[PlayerId, Cards]: ...
    @property
    def options(self) -> Options: ...
    @property
    def fewest_bonus(self) -> bool: ...


def taken_by(zone: Cards, card: Card) -> Cards:
    """What playing this card makes its own player take."""
    landing = land(zone, card)
    return () if landing.forked else landing.won


def after_taking(table: Zones, player: PlayerId, cards: Cards) -> Standing:
    taken = {**table.taken, player: table.taken[player] + cards}
    return standing(taken, table.options.simple, table.fewest_bonus)


def scores_with(table: Zones, player: PlayerId, colors: tuple[Color, ...]) -> list[int]:
    """The final scores that this choice for Pickled Chilies can give, lowest first.

    There are several only where a rival's secret choice decides it.
    """
    ways = {
        rival: [(scoring.longest_column(cards),) * cards.count(PICKLED)]
        if rival == PILE
        else scoring.ways_to_assign(cards)
        for rival, cards in table.taken.items()
        if PICKLED in cards
    } | {player: [colors]}
    outcomes = (
        scoring.score(
            table.taken,
            dict(zip(ways, choices, strict=True)),
            majorities=True,
            fewest_bonus=table.fewest_bonus,
        )
        for choices in product(*ways.values())
    )
    return sorted({workings[player].score for workings in outcomes})
