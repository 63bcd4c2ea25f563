"""The talking points are found a moment after each change, so one that may no longer be true is held back."""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.kit.history import History
from appliance.kit.messages import Message
from appliance.kit.rules import PlayerId
from appliance.results.talking_points import Point
from appliance.table.state import Match, Player


class TalkingPoints(NamedTuple):
    points: tuple[Point, ...] = ()
    # What they were found for.
    history: History | None = None
    ending: bool = False

    def shown(
        self, history: History, match: Match | None, players: Mapping[PlayerId, Player]
    ) -> tuple[Message, ...]:
        if history is not self.history or self.ending != (match is not None):
            return ()
        if match and (not match.over or match.ending == "reveal"):
            return ()
        return tuple(
            point.text
            for point in self.points
            if all(id in players and players[id].label == name for id, name in point.about.items())
        )
