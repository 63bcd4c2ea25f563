"""Slow chores, kept off the clock's thread: loading what a game needs, and the backup."""

import logging
from collections.abc import Callable
from contextlib import suppress

from appliance.store.database import CannotStore
from appliance.table.table import Table

_LOOK_EVERY_S = 30.0
_BACK_UP_EVERY_S = 120.0

_log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, table: Table, show_notices: Callable[[], None] = lambda: None) -> None:
        self._show_notices = show_notices
        self._changes: object = None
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
        self._show_notices()
        # After the backup, since loading a dictionary takes a Pi many seconds.
        if match := self._table.moment.state.playing:
            match.game.warm_up(match.state)
        return _LOOK_EVERY_S

    def finish(self) -> None:
        """So that damage while the table is off costs nothing."""
        with suppress(CannotStore):
            if self._table.moment.state is not self._state or self._table.store.changes() != self._changes:
                self._table.store.back_up()

    def _back_up_if_due(self) -> None:
        """When a game begins or ends, or anything kept changes; else now and then during play."""
        store, state, now = self._table.store, self._table.moment.state, self._table.clock()
        store.mend()
        if (changes := store.changes()) != self._changes:
            store.look_for_damage()
            self._changes = changes
        landmarks = (self._stage, changes)
        played_on = state is not self._state and now - self._backed_up_at >= _BACK_UP_EVERY_S
        if landmarks != self._landmarks or played_on or not store.has_backup():
            store.back_up()
            self._landmarks, self._state, self._backed_up_at = landmarks, state, now

    def _stage_now(self) -> object:
        state = self._table.moment.state
        return state.generation, state.playing is None
