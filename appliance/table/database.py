"""The SQLite file: its format, its backup, and what happens when it is damaged."""

import itertools
import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from appliance.kit.messages import Message, _
from appliance.table import migration, schema
from appliance.table.schema import FORMAT

FILE = "dinnerbell.sqlite3"
BACKUP = "backup.sqlite3"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class CannotStore(Exception):
    """A sentence for the player. Nothing has changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Unusable(Exception):
    """The file is `damaged` or `newer`."""


class Database:
    def __init__(self, path: Path) -> None:
        """Open or create the file. Raises Unusable, or CannotStore if the disk is at fault."""
        self.path = path
        self._lock = threading.Lock()
        self._backup_lock = threading.Lock()
        with _disk_faults():
            if not path.exists():
                path.touch(mode=0o600)
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=3)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _prepare(self) -> None:
        try:
            [found] = self._db.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise Unusable("newer")
            if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Unusable("damaged")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # A short log is soon reused in place, which syncs faster than one that grows.
            self._db.execute("PRAGMA wal_autocheckpoint = 200")
            if found < FORMAT:
                self._upgrade(found)
            for table in schema.TABLES:
                self._db.execute(f"SELECT 1 FROM {table} LIMIT 1")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in _DAMAGE:
                raise Unusable("damaged") from error
            raise
        except ValueError as error:
            raise Unusable("damaged") from error

    def _upgrade(self, found: int) -> None:
        """One transaction, so that a kill leaves the old format whole."""
        if found:
            kept, fresh = (self.path.with_name(f"format-{found}.sqlite3{end}") for end in ("", ".new"))
            fresh.unlink(missing_ok=True)
            fresh.touch(mode=0o600)
            with closing(sqlite3.connect(fresh)) as copy:
                self._db.backup(copy)
            fresh.replace(kept)
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            (migration.from_format_1 if found else schema.create)(self._db)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, _disk_faults():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the block ends."""
        with self._lock, _disk_faults(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db
            self._db.execute("UPDATE counters SET value = value + 1 WHERE name = 'writes'")

    def back_up(self) -> None:
        """Replace the backup, if the copy is sound. Has its own connection, so moves do not wait for it."""
        fresh = self.path.with_name(BACKUP + ".new")
        with self._backup_lock, _disk_faults():
            try:
                fresh.unlink(missing_ok=True)
                fresh.touch(mode=0o600)
                with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(fresh)) as copy:
                    source.backup(copy)
                    if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise sqlite3.DatabaseError("the database is damaged, so the last backup stays")
                fresh.replace(self.path.with_name(BACKUP))
            finally:
                fresh.unlink(missing_ok=True)

    def close(self) -> None:
        with self._lock:
            self._db.close()


def is_lost(path: Path) -> bool:
    """There was a database here, but it is gone or empty, which SQLite would take for a new one."""
    return path.with_name(BACKUP).exists() and not (path.exists() and path.stat().st_size)


def set_aside(path: Path, why: str) -> Path:
    """Rename a file and its log to a name that is free. Nothing is ever deleted."""
    free = (path.with_name(f"{path.stem}-{why}-{number}.sqlite3") for number in itertools.count(1))
    aside = next(name for name in free if not name.exists())
    with _disk_faults():
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{path}{suffix}")).exists():
                part.rename(f"{aside}{suffix}")
    return aside


def restore_backup(path: Path) -> None:
    with _disk_faults():
        # Copied under another name first, so that a power cut cannot leave half a file.
        partial = path.with_name(FILE + ".new")
        shutil.copy(path.with_name(BACKUP), partial)
        with partial.open("rb+") as copy:
            os.fsync(copy.fileno())
        partial.replace(path)


@contextmanager
def _disk_faults() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        raise CannotStore(
            _(
                "That could not be saved, so nothing has changed. The disk may be full ({cause}). Try again.",
                cause=cause,
            )
        ) from error
