"""Ways to harm a data folder, and what its copies still hold."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from appliance.store import checksums

MAIN, LOG, BACKUP, LOCK = "dinnerbell.sqlite3", "dinnerbell.sqlite3-wal", "backup.sqlite3", "table.lock"
# A snapshot's reserved_version is this far above the version that it holds.
_RESERVED = 1000


@contextmanager
def as_if_the_table_wrote(path):
    """A connection whose changes keep their checksums, so that they do not count as damage."""
    with closing(sqlite3.connect(path)) as db, db:
        checksums.keep_up(db)
        yield db


def _flip(name, at=None):
    def harm(folder, random):
        data = bytearray((folder / name).read_bytes())
        data[random.randrange(len(data)) if at is None else at] ^= 0xFF
        (folder / name).write_bytes(data)

    return harm


def _cut(name, share):
    def harm(folder, random):
        data = (folder / name).read_bytes()
        (folder / name).write_bytes(data[: int(len(data) * share)])

    return harm


def _delete(*names):
    def harm(folder, random):
        for name in names:
            (folder / name).unlink()

    return harm


def _both(*harms):
    return lambda folder, random: [harm(folder, random) for harm in harms]


HARMS = {
    "the log's first byte flipped": _flip(LOG, 0),
    "the database deleted": _delete(MAIN),
    "any byte of the log flipped": _flip(LOG),
    "the log cut short": _cut(LOG, 0.5),
    "the log deleted": _delete(LOG),
    "the log's first byte flipped, and the lock deleted": _both(_flip(LOG, 0), _delete(LOCK)),
    "the database and its log deleted": _delete(MAIN, LOG),
    "the database emptied": _cut(MAIN, 0),
    "the database cut short": _cut(MAIN, 0.5),
    "the database's first byte flipped": _flip(MAIN, 0),
    "the backup deleted": _delete(BACKUP),
    "the backup cut short": _cut(BACKUP, 0.5),
    "the backup and the log deleted": _delete(BACKUP, LOG),
    "the backup and the database cut short": _both(_cut(BACKUP, 0.5), _cut(MAIN, 0.1)),
}


class Held(NamedTuple):
    version: int
    last_note: int
    results: int
    seated: tuple[str, ...]


def _held(folder, name, *log):
    unreadable = suppress(OSError, sqlite3.Error, ValueError, KeyError)
    with tempfile.TemporaryDirectory() as scratch, unreadable:
        for part in (name, *log):
            shutil.copy(folder / part, scratch)
        with closing(sqlite3.connect(Path(scratch, name))) as db:
            if db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
                [[stored]] = db.execute("SELECT json FROM snapshot")
                [[results]] = db.execute("SELECT count(*) FROM results")
                snapshot = json.loads(stored)
                notes = [note["number"] for note in snapshot["state"].get("notes", ())]
                seated = tuple(player["id"] for player in snapshot["state"].get("players", ()))
                return Held(snapshot["reserved_version"] - _RESERVED, max(notes, default=0), results, seated)
    return None


def held_by_backup(folder):
    return _held(folder, BACKUP)


def held_by_best_copy(folder):
    held = (_held(folder, MAIN, LOG), _held(folder, MAIN), held_by_backup(folder))
    return max(filter(None, held), default=None)
