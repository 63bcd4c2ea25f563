"""The games' own stored things, on a shelf for each game and kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from appliance.kit import codec
from appliance.kit.messages import Message, _, verbatim
from appliance.kit.rules import NotNow
from appliance.kit.shelf import Shelf, ShelfItem
from appliance.store import checksums, folder_lock, recovery
from appliance.store.copies import Copy, Unusable
from appliance.store.database import FILE, CannotStore, Database
from appliance.store.schema import FORMAT
from appliance.store.stored_results import is_json

# With room to spare for results, all of this fits a backup.
MOST_MB = 150

_Content = TypeVar("_Content")
# Compared as text, so that "01" and "1.0" are not taken for 1.
_THIS_ITEM = "game = ? AND kind = ? AND CAST(id AS TEXT) = ?"


class Shelves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str, kind: str) -> Shelf:
        return _StoredShelf(self._database, game, kind)

    def all(self) -> dict[tuple[str, str], list[ShelfItem]]:
        """By game and kind."""
        with self._database.reading() as db:
            places = db.execute("SELECT game, kind FROM shelves GROUP BY 1, 2 ORDER BY min(id)").fetchall()
        return {place: self.of(*place).items() for place in places}

    def unreadable(self) -> list[str]:
        """The names of items that are no JSON. One is read at a time, so that no move waits long."""
        names = []
        for item in (item for items in self.all().values() for item in items):
            with self._database.reading() as db:
                row = db.execute("SELECT CAST(json AS BLOB) FROM shelves WHERE id = ?", [item.id]).fetchone()
            if row and not is_json(row[0]):
                names.append(item.name)
        return names


def damaged(name: str) -> Message:
    return _("“{name}” is damaged. Delete it, and add it again.", name=name)


class _StoredShelf:
    def __init__(self, database: Database, game: str, kind: str) -> None:
        self._database = database
        self._place = (game, kind)

    def items(self) -> list[ShelfItem]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT id, name, size FROM shelves WHERE game = ? AND kind = ? ORDER BY id", self._place
            )
            return [ShelfItem(str(id), name, size) for id, name, size in rows]

    def read(self, id: str, type: type[_Content]) -> _Content:
        row = self._row(id)
        if row and row[2]:
            self._database.check()
            row = self._row(id)
        if row is None:
            raise KeyError(id)
        try:
            return codec.decode(row[1], type)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise NotNow(damaged(row[0])) from None

    def put(self, name: str, size: int, content: object, id: str | None = None) -> ShelfItem:
        stored = codec.encode(content)
        values = [name, size, stored, *self._place]
        with self._database.writing() as db:
            others = "SELECT total(length(json)) FROM shelves WHERE CAST(id AS TEXT) IS NOT ?"
            if db.execute(others, [id]).fetchone()[0] + len(stored) > MOST_MB * 1024 * 1024:
                raise NotNow(_("The table has no room for more. Delete something large first."))
            if id is None:
                added = db.execute(
                    "INSERT INTO shelves (name, size, json, game, kind) VALUES (?, ?, ?, ?, ?)", values
                )
                return ShelfItem(str(added.lastrowid), name, size)
            change = f"UPDATE shelves SET name = ?, size = ?, json = ? WHERE {_THIS_ITEM}"
            if not db.execute(change, [*values, id]).rowcount:
                raise KeyError(id)
            return ShelfItem(id, name, size)

    def delete(self, id: str) -> None:
        with self._database.writing(freeing=True) as db:
            db.execute(f"DELETE FROM shelves WHERE {_THIS_ITEM}", [*self._place, id])

    def _row(self, id: str) -> Any:
        with self._database.reading() as db:
            columns = f"name, CAST(json AS BLOB), {checksums.is_damaged(db, 'shelves')}"
            return db.execute(
                f"SELECT {columns} FROM shelves AS it WHERE {_THIS_ITEM}", [*self._place, id]
            ).fetchone()


@contextmanager
def shelves_in(folder: Path) -> Iterator[Shelves]:
    """For a command run beside the table, which may be running. Raises CannotStore."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        fault = _why_not_now(folder)
    except (OSError, sqlite3.Error) as error:
        fault = f"Cannot keep anything in {folder}: {getattr(error, 'strerror', error)}."
    if fault:
        raise CannotStore(verbatim(fault))
    with closing(Database(folder / FILE)) as database:
        yield Shelves(database)


def _why_not_now(folder: Path) -> str | None:
    """Recovery is left to the table, which can tell people of it."""
    if not folder_lock.is_taken(folder):
        fault = recovery.survey(folder).fault
        return fault and f"The database in {folder} is {fault}. Start the table once to recover it."
    with suppress(Unusable):
        if Copy(folder / FILE, with_log=True).format() == FORMAT:
            return None
    return f"The running table’s database in {folder} cannot be shared. Restart the table, and try again."
