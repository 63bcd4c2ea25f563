"""What happens by itself as time passes: time-up, clock saves and lapsed questions."""

from appliance.table.table import NEW_NIGHT_AFTER_S, Table

_QUESTION_LASTS_S = 45.0
_SAVE_CLOCK_EVERY_S = 3.0
_LONGEST_NAP_S = 2.0
_RETRY_S = 0.5


class Timekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._state = table.moment.state
        self._changed_at = self._saved_at = table.clock()

    def tick(self) -> float:
        """Do what is due. Returns how many seconds may pass before the next tick."""
        table = self._table
        table.catch_up()
        now, state = table.clock(), table.moment.state
        if state is not self._state:
            self._state, self._changed_at = state, now
        if state.question and now - table.ring_timing.asked_at >= _QUESTION_LASTS_S:
            table.drop_question(state.question.number)
        if now - self._changed_at > NEW_NIGHT_AFTER_S and table.moment.memory.standings and not state.playing:
            table.begin_night()
        match = state.playing
        if match is None or state.paused or not match.game.racing(match.state):
            self._saved_at = now
            return _LONGEST_NAP_S
        if now - self._saved_at >= _SAVE_CLOCK_EVERY_S:
            table.save_clock()
            self._saved_at = now
        nap = min(_LONGEST_NAP_S, self._saved_at + _SAVE_CLOCK_EVERY_S - now)
        if (due := match.game.due(match.state)) is not None:
            nap = min(nap, (due - table.moment.game_time(table.clock())) / 1000)
        return max(nap, _RETRY_S if table.moment.trouble else 0.001)
