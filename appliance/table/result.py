"""Turns a finished match into its result."""

from datetime import datetime

from appliance.kit.history import Place, Result
from appliance.kit.rules import Outcome
from appliance.table.state import Match


def write_down(match: Match, outcome: Outcome, night: int) -> Result:
    game = match.game
    return Result(
        night=night,
        ended=datetime.now().isoformat(" ", "minutes"),
        game=game.name,
        mode=outcome.mode,
        places=tuple(
            Place({id: match.roster[id].label for id in it.players}, it.score, it.won, it.team)
            for it in outcome.finishes
        ),
        rank=outcome.rank,
        record=None if match.helped else outcome.record,
        title=game.title,
        lowest_wins=game.lowest_wins,
        feat=outcome.feat,
        race=outcome.race[0] if outcome.race and outcome.record is not None else (),
    )
