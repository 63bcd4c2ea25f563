"""What the table keeps in its database: the snapshot, results, and the words seen."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from appliance import codec
from appliance.kit.messages import Message
from appliance.table import copies, recovery, snapshot
from appliance.table.database import BACKUP, FILE, CannotStore, Database, disk_faults
from appliance.table.folder_lock import FolderLock
from appliance.table.regulars import Regulars
from appliance.table.results import History, Result
from appliance.table.shelves import Shelves
from appliance.table.state import TableState

# After a recovery the count of writes skips this many, in case nothing tells of the last ones.
_UNNOTED_WRITES = 500
# More than one write can raise the ceiling by.
_VERSIONS_A_WRITE = 2000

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
    notices: tuple[Message, ...]


class Store:
    def __init__(self, folder: Path) -> None:
        """Open the folder for this table alone. Raises FolderTrouble."""
        self._folder = folder
        with ExitStack() as opened:
            try:
                lock = FolderLock(folder)
                opened.callback(lock.release)
                with disk_faults():
                    recovered = recovery.recover(folder, read_snapshot)
                self._database = Database(folder / FILE, lock, read_snapshot)
                opened.callback(self._database.close)
                self.found = self._load(recovered)
            except BlockingIOError:
                raise FolderTrouble(
                    f"Another table is using {folder}. Stop it, or give this one --data DIR."
                ) from None
            except (OSError, CannotStore) as error:
                raise FolderTrouble(_unwritable(folder, error.__cause__ or error)) from error
            self._opened = opened.pop_all()
        self.shelves = Shelves(self._database)
        self.regulars = Regulars(self._database)

    def save(
        self,
        state: TableState,
        ceiling: int,
        result: Result | None = None,
        seen: tuple[str, Sequence[str]] | None = None,
    ) -> None:
        """`seen` is a game's name and the words that it has just used."""
        encoded = codec.encode(_Snapshot(state, ceiling, time.time()))
        with self._database.writing(routine=result is None) as db:
            db.execute("INSERT OR REPLACE INTO snapshot VALUES (1, ?)", [encoded])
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

    def has_backup(self) -> bool:
        return (self._folder / BACKUP).exists()

    def changes(self) -> int:
        """Rises whenever anything but the snapshot is written, by this process or another."""
        return self._database.counter("changes")

    def mend(self) -> None:
        self._database.mend()

    def close(self) -> None:
        self._opened.close()

    def _load(self, recovered: recovery.Recovery | None) -> Found:
        if recovered:
            self._skip_lost_writes(recovered.latest)
        with self._database.reading() as db:
            saved = read_snapshot(copies.snapshot_in(db))
        memory = History()
        for result in self.results():
            memory = memory.after(result)
        idle_s = time.time() - saved.saved_at if saved.saved_at else 0
        return Found(saved.state, saved.ceiling, memory, idle_s, (recovered.notice,) if recovered else ())

    def _skip_lost_writes(self, latest: int) -> None:
        """So that this copy counts as the newest, and no version that phones have seen is used again."""
        with self._database.writing() as db:
            skipped = max(0, latest - copies.writes_in(db)) + _UNNOTED_WRITES
            db.execute("UPDATE counters SET value = value + ? WHERE name = 'writes'", [skipped])
            fields = msgspec.json.decode(copies.snapshot_in(db))
            fields["ceiling"] = fields.get("ceiling", 0) + skipped * _VERSIONS_A_WRITE
            db.execute("UPDATE snapshot SET json = ?", [msgspec.json.encode(fields)])


def read_snapshot(stored: bytes) -> _Snapshot:
    """Raises msgspec.DecodeError or ValueError if it is damaged."""
    saved = codec.decode(stored, _Snapshot)
    return replace(saved, state=snapshot.awake(saved.state))


def _unwritable(folder: Path, error: BaseException | None) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    return f"Cannot keep games in {folder}: {cause}. Choose another folder with --data DIR."
