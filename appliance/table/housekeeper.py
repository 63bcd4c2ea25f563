"""Slow chores, kept off the clock's thread: loading what a game needs, and the backup."""

import logging

from appliance.table.database import CannotStore
from appliance.table.table import Table

_LOOK_EVERY_S = 30.0

_log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._stage: object = None
        self._backed_up: object = None

    def is_wanted(self) -> bool:
        return self._stage != self._stage_now()

    def tick(self) -> float:
        table = self._table
        self._stage = self._stage_now()
        if match := table.moment.state.playing:
            match.game.warm_up()
        # Only when a game begins or ends, or packs or results change: an idle table writes nothing.
        worth_keeping = (self._stage, list(table.store.packs), table.moment.memory.recent[:1])
        if worth_keeping != self._backed_up:
            self._backed_up = worth_keeping
            try:
                table.store.back_up()
            except CannotStore as fault:
                _log.warning("No backup was made: %s", fault.__cause__)
        return _LOOK_EVERY_S

    def _stage_now(self) -> object:
        state = self._table.moment.state
        return state.era, state.playing is None
