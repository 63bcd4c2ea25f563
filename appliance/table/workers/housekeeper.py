"""Slow chores, kept off the clock's thread: loading what a game needs, and the backup."""

import logging

from appliance.store.database import CannotStore
from appliance.table.table import Table

_LOOK_EVERY_S = 30.0
_BACK_UP_EVERY_S = 120.0

_log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._stage: object = None
        self._landmarks: object = None
        self._state = table.moment.state
        self._backed_up_at = table.clock()

    def is_wanted(self) -> bool:
        return self._stage != self._stage_now()

    def tick(self) -> float:
        self._stage = self._stage_now()
        try:
            self._back_up_if_due()
        except CannotStore as fault:
            _log.warning("No backup was made: %s", fault)
        # After the backup, since loading a dictionary takes a Pi many seconds.
        if match := self._table.moment.state.playing:
            match.game.warm_up(match.state)
        return _LOOK_EVERY_S

    def _back_up_if_due(self) -> None:
        """When a game begins or ends, or anything kept changes; else now and then during play."""
        store, state, now = self._table.store, self._table.moment.state, self._table.clock()
        store.mend()
        landmarks = (self._stage, store.changes())
        played_on = state is not self._state and now - self._backed_up_at >= _BACK_UP_EVERY_S
        if landmarks != self._landmarks or played_on or not store.has_backup():
            store.back_up()
            self._landmarks, self._state, self._backed_up_at = landmarks, state, now

    def _stage_now(self) -> object:
        state = self._table.moment.state
        return state.generation, state.playing is None
