"""Keeping count of finished games: tonight's standings, the latest results and the records."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from appliance.kit.history import Feat, History, Place, Record, Result, Standing
from appliance.kit.rules import PlayerId
from appliance.store.stored_results import FORGOTTEN

# A History is sent with every move, so each part has a limit, and keeps whatever was played last.
_RECENT = 8
_MOST_STANDINGS = 40
_MOST_RECORDS = 24
_MOST_FEATS = 8

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
# What to call someone today, given their id and what a result called them.
Naming = Callable[[PlayerId, str], str]


class Played(NamedTuple):
    """One person's games over all seasons, and the date of the last."""

    games: int = 0
    last: str | None = None


class Ledger:
    """Running totals over all results, oldest first, from which a History is cut."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._night = 0
        self._standings: dict[PlayerId, Standing] = {}
        self._recent: deque[Result] = deque(maxlen=_RECENT)
        self._records: dict[tuple[str, str], Result] = {}
        self._feats: dict[tuple[str, frozenset[PlayerId]], tuple[Result, int]] = {}
        self._new_record = False
        self.played: dict[PlayerId, Played] = {}
        # The sides in the last game that teams played against each other.
        self.last_teams: list[frozenset[PlayerId]] = []
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        if result.night != self._night:
            self._night, self._standings = result.night, {}
        self._recent.appendleft(result)
        for id in (id for place in result.places for id in place.players):
            self.played[id] = Played(self.played.get(id, Played()).games + 1, result.ended[:10])
        if result.is_contest and all(place.team for place in result.places):
            self.last_teams = [frozenset(place.players) for place in result.places]
        self._new_record = False
        if result.is_contest:
            count_wins(self._standings, result)
            return
        [place] = result.places
        if result.record is not None:
            best = self._records.pop((result.game, result.record), None)
            if best is None or result.merit(place.score) > result.merit(best.places[0].score):
                best, self._new_record = result, True
            self._records[result.game, result.record] = best
            if result.feat:
                doer = (result.game, frozenset(place.players))
                self._feats[doer] = (result, self._feats.pop(doer, (result, 0))[1] + 1)

    def history(self, night: int, naming: Naming) -> History:
        def holder(result: Result) -> Place:
            return renamed(result, naming).places[0]

        def record(best: Result) -> Record:
            place = holder(best)
            return Record(
                best.game,
                best.mode,
                place.who,
                place.score,
                best.record or "",
                best.title,
                best.lowest_wins,
                best.race,
            )

        tonight = _latest(self._standings, _MOST_STANDINGS) if night == self._night else []
        feats = tuple(
            Feat(result.game, holder(result).who, count)
            for result, count in _latest(self._feats, _MOST_FEATS)
        )
        return History(
            night=night,
            standings=ranked(tonight, naming),
            recent=tuple(renamed(result, naming) for result in self._recent),
            records=tuple(map(record, _latest(self._records, _MOST_RECORDS))),
            feats=feats,
            new_record=self._new_record,
        )


def count_wins(standings: dict[PlayerId, Standing], result: Result) -> None:
    """Everyone in a team shares its win. Whoever played last ends up last in `standings`."""
    for place in result.places:
        for id, name in place.players.items():
            if not id.startswith(FORGOTTEN):
                old = standings.pop(id, None) or Standing(id, name, 0, 0)
                standings[id] = Standing(
                    id, name, old.wins + (place.won and result.is_contest), old.games + 1
                )


def ranked(standings: Iterable[Standing], naming: Naming) -> tuple[Standing, ...]:
    named = (replace(it, name=naming(it.player, it.name)) for it in standings)
    return tuple(sorted(named, key=lambda it: (-it.wins, it.games)))


def renamed(result: Result, naming: Naming) -> Result:
    places = (
        replace(place, players={id: naming(id, name) for id, name in place.players.items()})
        for place in result.places
    )
    return replace(result, places=tuple(places))


def _latest(entries: dict[_Key, _Value], most: int) -> list[_Value]:
    return list(entries.values())[-most:]
