"""The people who have played here, and the phones that they came with."""

import itertools
import re
import sqlite3
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from appliance.kit.rules import PlayerId
from appliance.store.database import Database
from appliance.store.schema import folded

_NUMBER = re.compile(r" \d+")


class Regular(NamedTuple):
    id: PlayerId
    name: str


class Regulars:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Rises with each new name, so that what shows names can tell when it is stale.
        self.renames = 0

    def remember(self, id: PlayerId, name: str, phone_key: str | None = None) -> None:
        """Note a visit or a new name. A phone belongs to the one person that it last joined as."""
        with self._database.writing(routine=True) as db:
            if (before := self.get(id)) != (id, name):
                db.execute("UPDATE counters SET value = value + 1 WHERE name = 'changes'")
                self.renames += before is not None
            db.execute(
                "INSERT OR REPLACE INTO regulars SELECT ?, ?, ?, coalesce(max(visit), 0) + 1 FROM regulars",
                [id, name, folded(name)],
            )
            if phone_key is not None:
                db.execute("INSERT OR REPLACE INTO known_phones VALUES (?, ?)", [phone_key, id])

    def get(self, id: PlayerId) -> Regular | None:
        return next(iter(self._select("WHERE id = ?", id)), None)

    def by_phone(self, key: str) -> Regular | None:
        return next(iter(self._select("JOIN known_phones ON regular = id WHERE key = ?", key)), None)

    def recent(self, limit: int = 80) -> list[Regular]:
        """Most recently seen first."""
        return self._select("ORDER BY visit DESC LIMIT ?", limit)

    def named(self, name: str) -> list[Regular]:
        """Whatever the capitals. Most recently seen first."""
        return self._select("WHERE folded = ? ORDER BY visit DESC", folded(name))

    def has_namesake(self, id: PlayerId) -> bool:
        return len(self._select("WHERE folded = (SELECT folded FROM regulars WHERE id = ?) LIMIT 2", id)) > 1

    def names(self) -> dict[PlayerId, str]:
        with self._database.reading() as db:
            return dict(db.execute("SELECT id, name FROM regulars"))

    def labels(self, ids: Iterable[PlayerId]) -> dict[PlayerId, str]:
        """For the regulars among these, names that all differ: the later of two Robins is "Robin 2"."""
        names, labels, taken = self.names(), {}, set[str]()
        for id in sorted(names.keys() & ids, key=lambda id: (len(id), id)):
            labels[id] = numbered(names[id], taken)
            taken.add(folded(labels[id]))
        return labels

    def naming(self) -> Callable[[PlayerId, str], str]:
        """What to call someone now, given their label in a result. "Sam 2" stands while they are a Sam."""
        names = self.names()

        def name_now(id: PlayerId, label: str) -> str:
            name = names.get(id, label)
            return label if label.startswith(name) and _NUMBER.fullmatch(label, len(name)) else name

        return name_now

    def _select(self, clause: str, value: object) -> list[Regular]:
        with self._database.reading() as db:
            return [Regular(*row) for row in db.execute(f"SELECT id, name FROM regulars {clause}", [value])]


def numbered(name: str, taken: Container[str]) -> str:
    """The name, with a number if it is among the folded names that are taken."""
    labels = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(label for label in labels if folded(label) not in taken)


def erase(db: sqlite3.Connection, id: PlayerId) -> None:
    """Inside the caller's transaction."""
    db.execute("DELETE FROM regulars WHERE id = ?", [id])
    db.execute("DELETE FROM known_phones WHERE regular = ?", [id])
