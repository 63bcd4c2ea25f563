"""Database files as copies of each other: how new one is, whether it is whole, and making another."""

import itertools
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

import msgspec

from appliance.store import checksums, migrations, schema
from appliance.store.atomic import DRAFT, replacing
from appliance.store.migrations import format_1

FILE = "dinnerbell.sqlite3"
BACKUP = "backup.sqlite3"
# What the data folder keeps of earlier times.
OLDER = ("dinnerbell-*-*.sqlite3*", "format-*.sqlite3*", "before-restore.sqlite3*", "replaced-*.json*")
UNFINISHED = (f"{FILE}{DRAFT}*", f"{BACKUP}{DRAFT}*", f"replaced-*.json{DRAFT}*", "*backup.sqlite3.new*")

# Raises ValueError if a table could not start from the snapshot in this database.
SnapshotCheck = Callable[[sqlite3.Connection], object]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Unusable(Exception):
    """The file is `missing`, `damaged` or `newer`."""


class Copy(NamedTuple):
    """Looking at one changes neither the file nor its log. Each method raises Unusable."""

    path: Path
    # With the moves that are still in its write-ahead log.
    with_log: bool = False
    # An open connection still reads a deleted file, and may hold in memory what was damaged on disk.
    connection: sqlite3.Connection | None = None

    def writes(self) -> int:
        """How many transactions it has seen: the newer copy has more."""
        with self.opened() as db:
            return format_1.writes_in_format_1(db) if format_of(db) == 1 else schema.counter(db, "writes")

    def format(self) -> int:
        with self.opened() as db:
            return format_of(db)

    def is_of_another_table(self, other: "Copy") -> bool:
        with self.opened() as one, other.opened() as two:
            return schema.counter(one, "identity") != schema.counter(two, "identity")

    def check(self, check_snapshot: SnapshotCheck | None = None, *, rows: bool = True) -> None:
        """Passes if it is whole. Without `rows`, if the file holds together whatever is in its rows."""
        with self.opened() as db, closing(sqlite3.connect("")) as trial:
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Unusable("damaged")
            if is_old := format_of(db) < schema.FORMAT:
                db.backup(trial)
                migrations.to_today(trial, format_of(db))
            elif not checksums.are_right(db) and rows:
                raise Unusable("damaged")
            if check_snapshot:
                check_snapshot(trial if is_old else db)

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        # SQLite takes an empty file for a new database, and deletes its log.
        if not self.connection and not (self.path.exists() and self.path.stat().st_size):
            raise Unusable("damaged" if self.path.exists() else "missing")
        address = f"{self.path.absolute().as_uri()}?{'mode=ro' if self.with_log else 'immutable=1'}"
        try:
            with nullcontext(self.connection) if self.connection else closing(connect(address)) as db:
                if format_of(db) > schema.FORMAT:
                    raise Unusable("newer")
                yield db
        except sqlite3.DatabaseError as error:
            # The errors of a bad disk pass through.
            if is_damage(error):
                raise Unusable("damaged") from error
            raise
        except (ValueError, TypeError, msgspec.DecodeError) as error:
            raise Unusable("damaged") from error


def connect(address: str) -> sqlite3.Connection:
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False, timeout=3)
    # A damaged name must not stop the rest of its table from being read.
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


@contextmanager
def copying(source: Copy | None, path: Path) -> Iterator[sqlite3.Connection]:
    """A copy, or a new database, which takes the place of `path` if the block ends without an error."""
    with replacing(path) as draft:
        with closing(connect(Path(draft.name).absolute().as_uri())) as db:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA synchronous = OFF")
            if source:
                with source.opened() as original:
                    original.backup(db)
                # Or what is written next could stay behind in a log of the draft's own.
                db.execute("PRAGMA journal_mode = OFF")
            else:
                schema.create(db)
                checksums.start(db)
            yield db
        # Another file's log would be played into this one.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def set_aside(path: Path, why: str) -> str:
    """Rename a file and its log, if either is there, to a name that is free. Returns that name."""
    names = (path.with_name(f"dinnerbell-{why}-{number}.sqlite3") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists() and not log_of(name).exists())
    parts = [(path, aside), (log_of(path), log_of(aside))]
    return next(iter([old.rename(new).name for old, new in parts if old.exists()]), "")


def remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in folder.glob(pattern):
            path.unlink(missing_ok=True)


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    # A short read is of a log that was cut while it was open.
    return code & 0xFF in _DAMAGE or code == sqlite3.SQLITE_IOERR_SHORT_READ
