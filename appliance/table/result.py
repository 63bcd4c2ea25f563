"""Turns a finished match into its result."""

from datetime import datetime

from appliance.kit.history import Place, Result
from appliance.kit.rules import Outcome, PlayerId
from appliance.store.stored_results import FORGOTTEN
from appliance.table.state import Match, Player


def write_down(match: Match, outcome: Outcome, night: int) -> Result:
    game = match.game
    return Result(
        night=night,
        ended=datetime.now().isoformat(" ", "minutes"),
        game=game.name,
        mode=outcome.mode,
        places=tuple(
            Place(dict(_entry(match.roster[id]) for id in it.players), it.score, it.won, it.team)
            for it in outcome.finishes
        ),
        rank=outcome.rank,
        record=None if match.helped else outcome.record,
        title=game.title,
        lowest_wins=game.lowest_wins,
        feat=outcome.feat,
        race=outcome.race[0] if outcome.race and outcome.record is not None else (),
    )


def _entry(player: Player) -> tuple[PlayerId, str]:
    """Someone may have been forgotten since they left this game."""
    return (player.id if player.name else f"{FORGOTTEN}{player.id}"), player.label
