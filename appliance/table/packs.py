"""People's own word packs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.kit.rules import Malformed, NotNow
from appliance.kit.text import length, tidy
from appliance.table.database import FILE, CannotStore, Database, Unusable, is_lost

LONGEST_NAME = 40
_MOST_PACKS = 50

# A word and its course, if it has one. This is stored.
PackWord = tuple[str, int | None]


class Pack(NamedTuple):
    id: str
    name: str
    size: int


class Packs(Mapping[str, Sequence[PackWord]]):
    """Pack id to its words, read from the database when asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def shelf(self) -> list[Pack]:
        with self._database.reading() as db:
            rows = db.execute("SELECT id, name, size FROM packs ORDER BY id")
            return [Pack(str(id), name, size) for id, name, size in rows]

    def add(self, typed_name: str, words: Sequence[PackWord]) -> Pack:
        """Never replaces a pack: a name in use gets a number."""
        wanted = tidy(typed_name)
        if not 1 <= length(wanted) <= LONGEST_NAME:
            raise Malformed(f"A pack’s name needs 1 to {LONGEST_NAME} characters.")
        json = msgspec.json.encode(words)
        with self._database.writing() as db:
            taken = [name for [name] in db.execute("SELECT name FROM packs")]
            if len(taken) >= _MOST_PACKS:
                raise NotNow(f"The table holds {_MOST_PACKS} packs. Delete one first.")
            names = (wanted, *(f"{wanted} {number}" for number in range(2, _MOST_PACKS + 2)))
            name = next(name for name in names if name not in taken)
            row = db.execute(
                "INSERT INTO packs (name, size, json) VALUES (?, ?, ?)", [name, len(words), json]
            )
            return Pack(str(row.lastrowid), name, len(words))

    def delete(self, id: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM packs WHERE id = ?", [id])

    def __getitem__(self, id: str) -> list[PackWord]:
        with self._database.reading() as db:
            row = db.execute("SELECT json FROM packs WHERE CAST(id AS TEXT) = ?", [id]).fetchone()
        if row is None:
            raise KeyError(id)
        try:
            return msgspec.json.decode(row[0], type=list[PackWord])
        except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
            raise NotNow("That word pack is damaged. Delete it, and add the list again.") from None

    def __contains__(self, id: object) -> bool:
        return any(pack.id == id for pack in self.shelf())

    def __iter__(self) -> Iterator[str]:
        return (pack.id for pack in self.shelf())

    def __len__(self) -> int:
        return len(self.shelf())


def add_to_folder(folder: Path, name: str, words: Sequence[PackWord]) -> Pack:
    """Add a pack from outside the table, which may be running."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if is_lost(folder / FILE):
            raise Unusable("damaged")
        with closing(Database(folder / FILE)) as database:
            return Packs(database).add(name, words)
    except OSError as error:
        raise CannotStore(f"Cannot keep packs in {folder}: {error.strerror}.") from error
    except Unusable as fault:
        raise CannotStore(
            f"The database in {folder} is {fault}. Start the table once to recover it."
        ) from fault
