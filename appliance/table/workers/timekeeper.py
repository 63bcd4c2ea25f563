"""What happens by itself as time passes: time-up, clock saves, lapsed questions, lessons and endings."""

import math

from appliance.table.host import pace
from appliance.table.moment import Moment
from appliance.table.moves import endings, nights
from appliance.table.people.presence import NIGHT_ENDS_AFTER_S
from appliance.table.table import Table

_QUESTION_LASTS_S = 45.0
_SAVE_CLOCK_EVERY_S = 3.0
_LONGEST_NAP_S = 2.0
_RETRY_S = 0.5


class Timekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._state = table.moment.state
        self._shown: object = None
        self._changed_at = self._saved_at = self._step_ends_at = table.clock()

    def tick(self) -> float:
        """Do what is due. Returns how many seconds may pass before the next tick."""
        table = self._table
        table.catch_up()
        now, state = table.clock(), table.moment.state
        if state is not self._state:
            self._state, self._changed_at = state, now
        if state.question and now - table.ring_timing.asked_at >= _QUESTION_LASTS_S:
            table.drop_question(state.question.number)
        if now - self._changed_at > NIGHT_ENDS_AFTER_S and nights.has_things_to_clear(table.moment):
            table.begin_night()
        nap = min(_LONGEST_NAP_S, self._run_the_show(now), self._mind_the_clock(now))
        return max(nap, _RETRY_S if table.moment.trouble else 0.001)

    def _run_the_show(self, now: float) -> float:
        moment = self._table.moment
        seconds = _seconds_of_step(moment)
        if seconds is None:
            self._shown = None
            return math.inf
        if moment.on_show != self._shown:
            self._shown, self._step_ends_at = moment.on_show, now + seconds
        if now >= self._step_ends_at:
            self._table.show_next(self._shown)
        return self._step_ends_at - now

    def _mind_the_clock(self, now: float) -> float:
        table, state = self._table, self._table.moment.state
        match = state.playing
        if match is None or not state.clock_runs:
            self._saved_at = now
            return math.inf
        if not match.game.racing(match.state):
            self._saved_at = now
        elif now - self._saved_at >= _SAVE_CLOCK_EVERY_S:
            table.save_clock()
            self._saved_at = now
        nap = self._saved_at + _SAVE_CLOCK_EVERY_S - now
        if (due := match.game.due(match.state)) is not None:
            nap = min(nap, (due - table.moment.game_time(table.clock())) / 1000)
        return nap


def _seconds_of_step(moment: Moment) -> float | None:
    """A lesson's slide and a place in the reveal each wait for the voice."""
    if (running := moment.state.lesson) and moment.lesson:
        return pace.slide_seconds(moment.lesson.slide(running.slide), moment.box)
    seconds, line, box = endings.seconds_of_step(moment), moment.said.latest, moment.box
    if seconds and line and moment.revealing and box.display and not (box.mute or box.no_speaker):
        return max(seconds, pace.speaking_seconds(line.text, box))
    return seconds
