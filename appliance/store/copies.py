"""Database files as copies of each other: how new one is, whether it is whole, and making another."""

import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.store import migrations, schema
from appliance.store.migrations import format_1

# Raises ValueError or msgspec.DecodeError if these bytes are no snapshot.
SnapshotCheck = Callable[[bytes], object]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Unusable(Exception):
    """The file is `damaged` or `newer`."""


class Copy(NamedTuple):
    """Looking at one changes neither the file nor its log."""

    path: Path
    # With the moves that are still in its write-ahead log.
    with_log: bool = False

    def writes(self) -> int:
        """How many transactions it has seen: the newer copy has more. Raises Unusable."""
        with self._opened() as db:
            return format_1.writes_in_format_1(db) if format_of(db) == 1 else writes_in(db)

    def format(self) -> int:
        with self._opened() as db:
            return format_of(db)

    def check(self, check_snapshot: SnapshotCheck) -> None:
        """Raises Unusable unless a table could start from it."""
        with self._opened() as db, closing(sqlite3.connect(":memory:")) as trial:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Unusable("damaged")
            if is_old := format_of(db) < schema.FORMAT:
                db.backup(trial)
                migrations.to_today(trial, format_of(db))
            today = trial if is_old else db
            for table in schema.TABLES:
                today.execute(f"SELECT 1 FROM {table} LIMIT 1")
            check_snapshot(snapshot_in(today))

    def write_to(self, path: Path) -> None:
        with self._opened() as db:
            write_copy(db, path)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        # SQLite takes an empty file for a new database, and deletes its log.
        if not self.path.exists() or not self.path.stat().st_size:
            raise Unusable("damaged")
        address = f"{self.path.absolute().as_uri()}?{'mode=ro' if self.with_log else 'immutable=1'}"
        with damage_as_unusable(), closing(sqlite3.connect(address, uri=True)) as db:
            if format_of(db) > schema.FORMAT:
                raise Unusable("newer")
            yield db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def writes_in(db: sqlite3.Connection) -> int:
    [[writes]] = db.execute("SELECT CAST(value AS INTEGER) FROM counters WHERE name = 'writes'")
    return int(writes)


def snapshot_in(db: sqlite3.Connection) -> bytes:
    [[snapshot]] = db.execute("SELECT CAST(json AS BLOB) FROM snapshot")
    return bytes(snapshot)


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def write_copy(db: sqlite3.Connection, path: Path) -> None:
    """A single file that only its owner can read, on the disk when this returns."""
    remove(path)
    path.touch(mode=0o600)
    with closing(sqlite3.connect(path)) as copy:
        db.backup(copy)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A name to write under first, so that a power cut cannot leave half a file at `path`."""
    draft = Path(f"{path}.new")
    try:
        yield draft
    finally:
        remove(draft)


def put_in_place(draft: Path, path: Path) -> None:
    # Another file's log would be played into this one.
    remove_log(path)
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def keep_copy(db: sqlite3.Connection, path: Path) -> None:
    with draft_of(path) as draft:
        write_copy(db, draft)
        put_in_place(draft, path)


def set_aside(path: Path, why: str) -> Path:
    """Rename a file and its log to a name that is free."""
    names = (path.with_name(f"dinnerbell-{why}-{number}.sqlite3") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists() and not log_of(name).exists())
    for suffix in ("", "-wal"):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    remove_log(path)
    return aside if aside.exists() else log_of(aside)


def remove_log(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def remove(path: Path) -> None:
    remove_log(path)
    path.unlink(missing_ok=True)


@contextmanager
def damage_as_unusable() -> Iterator[None]:
    """Tell a bad file from a bad disk, whose errors pass through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise Unusable("damaged") from error
        raise
    except (ValueError, TypeError, msgspec.DecodeError) as error:
        raise Unusable("damaged") from error


def is_damage(error: sqlite3.Error) -> bool:
    # An error with no code is Python's own, about text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", None)
    return isinstance(error, sqlite3.OperationalError) if code is None else code & 0xFF in _DAMAGE
