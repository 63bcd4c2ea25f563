"""Looking back over the results: a season, past nights, and one person's bests. Read only when asked for."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import Result, Standing
from appliance.kit.rules import PlayerId
from appliance.results.ledger import count_wins, ranked, renamed
from appliance.results.regulars import Regulars, erase
from appliance.store.database import Database
from appliance.store.stored_results import FORGOTTEN, read_result


class Season(NamedTuple):
    number: int
    games: int
    # Each game's name to its title.
    titles: dict[str, str]
    # Most wins first. Bots and forgotten people are left out.
    standings: tuple[Standing, ...]
    by_game: dict[str, dict[PlayerId, Standing]]


class Night(NamedTuple):
    number: int
    standings: tuple[Standing, ...]
    # Newest first.
    results: list[Result]

    @property
    def date(self) -> str:
        return self.results[-1].ended[:10] if self.results else ""

    @property
    def winners(self) -> list[Standing]:
        return [it for it in self.standings if it.wins and it.wins == self.standings[0].wins]


class Best(NamedTuple):
    result: Result
    score: int


class Career(NamedTuple):
    """One person at one game, over all seasons."""

    game: str
    title: str
    standing: Standing
    # One for games against rivals, and one for each record book.
    bests: list[Best]


class Seasons:
    def __init__(self, database: Database, regulars: Regulars) -> None:
        self._database = database
        self._regulars = regulars
        self._last_season: tuple[int, Season] | None = None

    @property
    def current(self) -> int:
        return self._database.counter("season")

    def results(self) -> Iterator[Result]:
        """Oldest first, with the names that people had then."""
        return self._select("1")

    def for_export(self) -> Iterator[tuple[int, Result]]:
        """Oldest first, each with its season. Each regular has today's name, and one that no other has."""
        found = list(self._with_seasons("1"))
        labels = self._regulars.labels(id for _, it in found for place in it.places for id in place.players)
        return ((season, renamed(result, labels.get)) for season, result in found)

    def count(self) -> int:
        with self._database.reading() as db:
            return int(db.execute("SELECT count(*) FROM results").fetchone()[0])

    def last_night(self) -> int:
        with self._database.reading() as db:
            return int(db.execute("SELECT coalesce(max(night), 0) FROM results").fetchone()[0])

    def season(self, number: int) -> Season:
        changes, kept = self._database.counter("changes"), self._last_season
        if kept is None or (kept[0], kept[1].number) != (changes, number):
            kept = self._last_season = changes, self._tally(number)
        return kept[1]

    def nights(self, before: int, most: int) -> list[Night]:
        """Newest first, from the latest of all if `before` is zero."""
        with self._database.reading() as db:
            latest = "SELECT DISTINCT night FROM results WHERE night < ? ORDER BY night DESC LIMIT ?"
            numbers = [number for [number] in db.execute(latest, [before or self.last_night() + 1, most])]
        return [night for night in map(self.night, numbers) if night.results]

    def night(self, number: int) -> Night:
        results, naming = list(self._select("night = ?", number)), self._regulars.naming()
        standings: dict[PlayerId, Standing] = {}
        for result in results:
            if result.is_contest:
                count_wins(standings, result)
        newest_first = [renamed(result, naming) for result in reversed(results)]
        return Night(number, ranked(standings.values(), naming), newest_first)

    def career(self, id: PlayerId) -> list[Career]:
        by_game: dict[str, list[Result]] = defaultdict(list)
        for result in self._select("instr(CAST(json AS BLOB), ?)", codec.encode(id)):
            if any(id in place.players for place in result.places):
                by_game[result.game].append(result)
        return [_career(id, results) for results in by_game.values()]

    def begin_season(self) -> None:
        """Earlier seasons, records and personal bests stay."""
        with self._database.writing() as db:
            db.execute("UPDATE counters SET value = value + 1 WHERE name = 'season'")

    def forget(self, id: PlayerId) -> None:
        """Their name and phones go, and the games that they played alone. Others keep their wins."""
        with self._database.writing() as db:
            # A result that cannot be read may have lost their id and kept their name.
            mentions = "SELECT id, CAST(json AS BLOB) AS it FROM results WHERE instr(it, ?) OR instr(it, ?)"
            traces = [codec.encode(id), codec.encode(self._regulars.names().get(id, id))]
            for row, stored in db.execute(mentions, traces).fetchall():
                _forget_in(db, row, read_result(stored), id)
            erase(db, id)
            self._database.erase_traces()

    def _tally(self, number: int) -> Season:
        games, titles = 0, {}
        overall: dict[PlayerId, Standing] = {}
        by_game: dict[str, dict[PlayerId, Standing]] = defaultdict(dict)
        for result in self._select("season = ?", number):
            games += 1
            titles[result.game] = result.title
            count_wins(overall, result)
            count_wins(by_game[result.game], result)
        people = self._regulars.names()
        standings = ranked((it for id, it in overall.items() if id in people), self._regulars.naming())
        return Season(number, games, titles, standings, dict(by_game))

    def _select(self, condition: str, *values: object) -> Iterator[Result]:
        return (result for _season, result in self._with_seasons(condition, *values))

    def _with_seasons(self, condition: str, *values: object) -> Iterator[tuple[int, Result]]:
        with self._database.reading() as db:
            query = f"SELECT season, CAST(json AS BLOB) FROM results WHERE {condition} ORDER BY id"
            rows = db.execute(query, values).fetchall()
        for season, stored in rows:
            if result := read_result(stored):
                yield season, result


def _career(id: PlayerId, results: list[Result]) -> Career:
    standings: dict[PlayerId, Standing] = {}
    bests: dict[str | None, Best] = {}
    for result in results:
        count_wins(standings, result)
        score = next(place.score for place in result.places if id in place.players)
        best = bests.get(result.record)
        # A lone game with no record book was played with help.
        counts = result.is_contest or result.record is not None
        if counts and (best is None or result.merit(score) > result.merit(best.score)):
            bests[result.record] = Best(result, score)
    return Career(results[-1].game, results[-1].title, standings[id], list(bests.values()))


def _forget_in(db: sqlite3.Connection, row: int, result: Result | None, id: PlayerId) -> None:
    everyone = {it for place in result.places for it in place.players} if result else {id}
    if id not in everyone:
        return
    if result is None or all(it == id or it.startswith(FORGOTTEN) for it in everyone):
        db.execute("DELETE FROM results WHERE id = ?", [row])
        return
    nobody = (f"{FORGOTTEN}{sum(it.startswith(FORGOTTEN) for it in everyone)}", FORGOTTEN)
    places = (
        replace(
            place, players=dict(nobody if player[0] == id else player for player in place.players.items())
        )
        for place in result.places
    )
    stored = codec.encode(replace(result, places=tuple(places)))
    db.execute("UPDATE results SET json = ? WHERE id = ?", [stored, row])
