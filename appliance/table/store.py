"""What the table keeps in its database: the snapshot, results, and the words seen."""

import fcntl
import logging
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from appliance import codec
from appliance.table.database import (
    BACKUP,
    FILE,
    CannotStore,
    Database,
    Unusable,
    is_lost,
    restore_backup,
    set_aside,
)
from appliance.table.packs import Packs
from appliance.table.regulars import Regulars
from appliance.table.results import History, Result
from appliance.table.shelves import Shelves
from appliance.table.state import TableState

# Far more versions than can pass between two backups.
_VERSIONS_SINCE_BACKUP = 1_000_000

_log = logging.getLogger(__name__)


class FolderTrouble(Exception):
    """One line on why the data folder cannot be used."""


class _Snapshot(Struct, frozen=True):
    state: TableState = TableState()
    # No version above this has been published, though chatter is published without being saved.
    ceiling: int = 0
    # By the wall clock, which may be wrong: it only ever suggests that a new night has begun.
    saved_at: float = 0


class Found(NamedTuple):
    state: TableState
    version: int
    memory: History
    idle_s: float
    notices: tuple[str, ...]


class Store:
    def __init__(self, folder: Path) -> None:
        """Open the folder for this table alone. Raises FolderTrouble."""
        self._path = folder / FILE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._claim = (folder / "table.lock").open("a")
        except OSError as error:
            raise FolderTrouble(_unwritable(folder, error)) from error
        try:
            fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self.found = self._open_or_recover()
        except BlockingIOError:
            self._claim.close()
            raise FolderTrouble(
                f"Another table is using {folder}. Stop it, or give this one --data DIR."
            ) from None
        except CannotStore as error:
            self._claim.close()
            raise FolderTrouble(_unwritable(folder, error.__cause__)) from error
        self.shelves = Shelves(self._database)
        self.regulars = Regulars(self._database)
        self.packs = Packs(self.shelves.of("hot-words", "packs"))

    def save(
        self,
        state: TableState,
        ceiling: int,
        result: Result | None = None,
        seen: tuple[str, Sequence[str]] | None = None,
    ) -> None:
        """`seen` is a game's name and the words that it has just used."""
        snapshot = codec.encode(_Snapshot(state, ceiling, time.time()))
        with self._database.writing() as db:
            db.execute("INSERT OR REPLACE INTO snapshot VALUES (1, ?)", [snapshot])
            if result:
                db.execute("INSERT INTO results (json) VALUES (?)", [codec.encode(result)])
            if seen:
                game, words = seen
                [turn] = db.execute(
                    "SELECT coalesce(max(turn), 0) + 1 FROM seen WHERE game = ?", [game]
                ).fetchone()
                db.executemany(
                    "INSERT OR REPLACE INTO seen VALUES (?, ?, ?)",
                    [(game, w.casefold(), turn) for w in words],
                )

    def seen(self, game: str) -> dict[str, int]:
        """Each word that the game has used, with a number that is higher the more lately it did."""
        with self._database.reading() as db:
            return dict(db.execute("SELECT word, turn FROM seen WHERE game = ?", [game]))

    def results(self) -> Iterator[Result]:
        with self._database.reading() as db:
            rows = db.execute("SELECT json FROM results ORDER BY id").fetchall()
        for [json] in rows:
            try:
                yield codec.decode(json, Result)
            except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
                # One bad line must not cost the seats, the packs and the game.
                _log.warning("A stored result is damaged, and is left out.")

    def wipe_results(self) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM results")

    def back_up(self) -> None:
        self._database.back_up()

    def close(self) -> None:
        self._database.close()
        self._claim.close()

    def _open_or_recover(self) -> Found:
        backup = self._path.with_name(BACKUP)
        try:
            if not is_lost(self._path):
                return self._open()
            # An empty file, or a log with no file, is kept like any other damage.
            if self._path.exists() or Path(f"{self._path}-wal").exists():
                raise Unusable("damaged")
            notice = "The saved games were missing."
        except Unusable as fault:
            kind = "from a newer version" if str(fault) == "newer" else "damaged"
            notice = f"The saved games were {kind}, and are kept as {set_aside(self._path, str(fault)).name}."
        if backup.exists():
            restore_backup(self._path)
            try:
                found = self._open()
                version = found.version + _VERSIONS_SINCE_BACKUP
                return found._replace(version=version, notices=(f"{notice} The last backup is open.",))
            except Unusable as fault:
                set_aside(self._path, f"backup-{fault}")
        return self._open()._replace(version=_VERSIONS_SINCE_BACKUP, notices=(f"{notice} Starting afresh.",))

    def _open(self) -> Found:
        self._database = Database(self._path)
        try:
            with self._database.reading() as db:
                row = db.execute("SELECT json FROM snapshot").fetchone()
            snapshot = codec.decode(row[0], _Snapshot) if row else _Snapshot()
            memory = History()
            for result in self.results():
                memory = memory.after(result)
        except (msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
            self._database.close()
            raise Unusable("damaged") from error
        idle_s = time.time() - snapshot.saved_at if row else 0
        return Found(snapshot.state, snapshot.ceiling, memory, idle_s, ())


def _unwritable(folder: Path, error: BaseException | None) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    return f"Cannot keep games in {folder}: {cause}. Choose another folder with --data DIR."
