"""Looks through the results for something to say about those who are here, off the move path."""

from appliance.kit.history import History, Result
from appliance.kit.rules import PlayerId
from appliance.results import talking_points
from appliance.table.host.points import TalkingPoints
from appliance.table.moment import Moment
from appliance.table.table import Table

_NAP_S = 60.0


class Historian:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen: object = None
        # The results are read again only when the history has changed.
        self._read: tuple[History, list[Result], list[Result]] | None = None

    def is_wanted(self) -> bool:
        moment = self._table.moment
        return not moment.state.playing and self._seen != _occasion(moment)

    def tick(self) -> float:
        moment = self._table.moment
        if moment.state.playing:
            self._read = None
        elif self._seen != _occasion(moment):
            self._seen, ended = _occasion(moment), moment.state.match is not None
            find = talking_points.for_the_ending if ended else talking_points.for_the_lobby
            points = find(*self._results(moment.history), _here(moment))
            self._table.set_talking_points(TalkingPoints(points, moment.history, ended))
        return _NAP_S

    def _results(self, history: History) -> tuple[list[Result], list[Result]]:
        """The season's, and all."""
        if self._read is None or self._read[0] is not history:
            seasons = self._table.store.seasons
            ever, current = list(seasons.for_export()), seasons.current
            self._read = history, [it for season, it in ever if season == current], [it for _, it in ever]
        return self._read[1:]


def _here(moment: Moment) -> dict[PlayerId, str]:
    return {it.id: moment.players[it.id].label for it in moment.public.players if not (it.bot or it.absent)}


def _occasion(moment: Moment) -> object:
    return moment.history, moment.state.generation, _here(moment)
