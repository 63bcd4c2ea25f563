"""How the game would be scored if it ended now, from the Scoring Zones alone.

Pickled Chilies are put where they would do their holder most good. What a player has really chosen is a
secret until the score, and is never looked at here.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import PICKLED, PILE, Cards, Color
from appliance.kit.rules import PlayerId


class Standing(NamedTuple):
    scores: dict[PlayerId, int]
    # Who alone has the most cards of each colour. Empty with simple scoring.
    leaders: dict[Color, PlayerId]
    # Who would get the bonus for the fewest cards.
    fewest: tuple[PlayerId, ...]


def standing(taken: Mapping[PlayerId, Cards], simple: bool, fewest_bonus: bool) -> Standing:
    return _standing(tuple(taken.items()), simple, fewest_bonus)


def summarised(workings: Mapping[PlayerId, scoring.Working]) -> Standing:
    return Standing(
        {player: working.score for player, working in workings.items() if player != PILE},
        {
            column.color: player
            for player, working in workings.items()
            for column in working.columns
            if column.majority in ("won", "held")
        },
        tuple(player for player, working in workings.items() if working.fewest and player != PILE),
    )


# Most moves change no Scoring Zone, and every phone asks about the same few takes.
@lru_cache(maxsize=64)
def _standing(zones: tuple[tuple[PlayerId, Cards], ...], simple: bool, fewest_bonus: bool) -> Standing:
    taken = dict(zones)
    choices = {} if simple else _likely_choices(taken)
    return summarised(scoring.score(taken, choices, majorities=not simple, fewest_bonus=fewest_bonus))


def _likely_choices(taken: dict[PlayerId, Cards]) -> dict[PlayerId, tuple[Color, ...]]:
    choices = {
        player: (scoring.longest_column(cards),) * cards.count(PICKLED)
        for player, cards in taken.items()
        if PICKLED in cards
    }

    def score_with(player: PlayerId, way: tuple[Color, ...]) -> int:
        workings = scoring.score(taken, {**choices, player: way}, majorities=True, fewest_bonus=False)
        return workings[player].score

    for player in [player for player in choices if player != PILE]:
        scores = {way: score_with(player, way) for way in scoring.ways_to_assign(taken[player])}
        choices[player] = min(scores, key=scores.__getitem__, default=())
    return choices
