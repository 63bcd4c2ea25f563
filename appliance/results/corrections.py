"""Mending the record books: striking a result, merging two people who are one, and numbering the nights."""

import sqlite3
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import Result
from appliance.kit.messages import _
from appliance.kit.rules import NotNow, PlayerId
from appliance.results.regulars import Regular, Regulars
from appliance.store.database import Database
from appliance.store.stored_results import read_result


class Corrections:
    def __init__(self, database: Database, regulars: Regulars) -> None:
        self._database = database
        self._regulars = regulars

    def result(self, id: str) -> Result:
        with self._database.reading() as db:
            return _find(db, id)[1]

    def strike(self, id: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM results WHERE id = ?", [_find(db, id)[0]])

    def has_gaps(self, tonight: int) -> bool:
        """Some night before tonight has no result."""
        with self._database.reading() as db:
            return len(_nights(db, tonight)) < tonight - 1

    def close_gaps(self, tonight: int) -> int:
        """Number the nights that have a result from 1. Returns the number that tonight has then."""
        with self._database.writing() as db:
            numbers = {old: new for new, old in enumerate([*_nights(db, tonight), tonight], 1)}
            for old, new in ((old, new) for old, new in numbers.items() if old != new):
                query = "SELECT id, CAST(json AS BLOB) FROM results WHERE night = ?"
                for row, stored in db.execute(query, [old]).fetchall():
                    result = read_result(stored)
                    json = codec.encode(replace(result, night=new)) if result else stored
                    db.execute("UPDATE results SET night = ?, json = ? WHERE id = ?", [new, json, row])
        return numbers[tonight]

    def could_be(self, player: PlayerId) -> list[tuple[Regular, int]]:
        """By name, those who never played in a game with this person, and how many games each has."""
        games: Counter[PlayerId] = Counter()
        met = {player}
        with self._database.reading() as db:
            rows = db.execute("SELECT CAST(json AS BLOB) FROM results").fetchall()
        for result in filter(None, (read_result(stored) for [stored] in rows)):
            ids = {id for place in result.places for id in place.players}
            games.update(ids)
            met |= ids if player in ids else set()
        others = (self._regulars.get(id) for id in self._regulars.names().keys() - met)
        return sorted(((it, games[it.id]) for it in others if it), key=lambda it: it[0].name.casefold())

    def mergeable(self, player: PlayerId, into: PlayerId) -> tuple[Regular, Regular, int]:
        """Both people, and how many games would move. Refuses two who cannot be one."""
        one, other = self._regulars.get(player), self._regulars.get(into)
        if one is None or other is None:
            raise NotNow(_("The table does not remember that person."))
        if player == into:
            raise NotNow(_("Choose two different people."))
        with self._database.reading() as db:
            games = [result for _row, result in _played_by(db, player)]
        if any(into in place.players for result in games for place in result.places):
            raise NotNow(
                _(
                    "{one} and {other} have played in one game, so they are two people.",
                    one=one.name,
                    other=other.name,
                )
            )
        return one, other, len(games)

    def merge(self, player: PlayerId, into: PlayerId) -> None:
        name = self.mergeable(player, into)[1].name
        with self._database.writing() as db:
            for row, result in list(_played_by(db, player)):
                places = tuple(
                    replace(
                        it, players=dict((into, name) if p[0] == player else p for p in it.players.items())
                    )
                    for it in result.places
                )
                db.execute(
                    "UPDATE results SET json = ? WHERE id = ?",
                    [codec.encode(replace(result, places=places)), row],
                )
            db.execute("UPDATE known_phones SET regular = ? WHERE regular = ?", [into, player])
            db.execute("DELETE FROM regulars WHERE id = ?", [player])


def _nights(db: sqlite3.Connection, before: int) -> list[int]:
    query = "SELECT DISTINCT night FROM results WHERE night BETWEEN 1 AND ? ORDER BY night"
    return [night for [night] in db.execute(query, [before - 1])]


def _find(db: sqlite3.Connection, id: str) -> tuple[int, Result]:
    for row, result in _mentioning(db, id):
        if result.id == id:
            return row, result
    raise NotNow(_("There is no such result."))


def _played_by(db: sqlite3.Connection, id: PlayerId) -> Iterator[tuple[int, Result]]:
    return (it for it in _mentioning(db, id) if any(id in place.players for place in it[1].places))


def _mentioning(db: sqlite3.Connection, text: str) -> Iterator[tuple[int, Result]]:
    query = "SELECT id, CAST(json AS BLOB) FROM results WHERE instr(CAST(json AS BLOB), ?)"
    for row, stored in db.execute(query, [codec.encode(text)]).fetchall():
        if result := read_result(stored):
            yield row, result
