"""What the table keeps in its database: the snapshot, results and words seen, and the way to the rest."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import History, Result
from appliance.kit.messages import Message
from appliance.kit.rules import PlayerId
from appliance.results.corrections import Corrections
from appliance.results.ledger import Ledger, Played, renamed
from appliance.results.regulars import Regulars
from appliance.results.seasons import Seasons
from appliance.store import copies, recovery
from appliance.store.backups import Backups
from appliance.store.database import BACKUP, FILE, CannotStore, Database, disk_faults
from appliance.store.folder_lock import FolderLock
from appliance.store.shelves import Shelves
from appliance.table import snapshot
from appliance.table.state import TableState

# After a recovery the count of writes skips this many, in case nothing tells of the last ones.
_UNNOTED_WRITES = 500
# Bots are not remembered, but their ids are in the results.
_IDS_SKIPPED = 1000
# More than one write can raise the reserved_version by.
_VERSIONS_A_WRITE = 2000
_PAGE_BYTES = 4096


class FolderTrouble(Exception):
    """One line on why the data folder cannot be used."""


class _Snapshot(Struct, frozen=True):
    state: TableState = TableState()
    # No version above this has been published, though chatter is published without being saved.
    reserved_version: int = 0
    # By the wall clock, which may be wrong: it only ever suggests that a new night has begun.
    saved_at: float = 0


class Found(NamedTuple):
    state: TableState
    version: int
    idle_s: float
    notices: tuple[Message, ...]


class Store:
    def __init__(self, folder: Path) -> None:
        """Open the folder for this table alone. Raises FolderTrouble."""
        self._folder = folder
        self._history: tuple[tuple[int, int], History] | None = None
        with ExitStack() as opened:
            try:
                lock = FolderLock(folder)
                opened.callback(lock.release)
                with disk_faults():
                    recovered = recovery.recover(folder, read_snapshot)
                self._database = Database(folder / FILE, lock, read_snapshot)
                opened.callback(self._database.close)
                self.shelves = Shelves(self._database)
                self.regulars = Regulars(self._database)
                self.seasons = Seasons(self._database, self.regulars)
                self.corrections = Corrections(self._database, self.regulars)
                self.backups = Backups(self._database)
                self.found = self._load(recovered)
                self.recount()
            except BlockingIOError:
                raise FolderTrouble(
                    f"Another table is using {folder}. Stop it, or give this one --data DIR."
                ) from None
            except (OSError, CannotStore) as error:
                raise FolderTrouble(_unwritable(folder, error.__cause__ or error)) from error
            self._opened = opened.pop_all()

    def save(
        self,
        state: TableState,
        reserved_version: int,
        result: Result | None = None,
        seen: tuple[str, Sequence[str]] | None = None,
    ) -> None:
        """`seen` is a game's name and the words that it has just used."""
        encoded = codec.encode(_Snapshot(state, reserved_version, time.time()))
        # Over a row of the same size SQLite writes only the pages that differ, so not a game's whole deck.
        encoded += b" " * (-len(encoded) % _PAGE_BYTES)
        with self._database.writing(routine=result is None) as db:
            db.execute(
                "INSERT INTO snapshot VALUES (1, :json) ON CONFLICT (id) DO UPDATE SET json = :json",
                {"json": encoded},
            )
            if result:
                db.execute(
                    "INSERT INTO results (season, night, json) VALUES (?, ?, ?)",
                    [self.seasons.current, result.night, codec.encode(result)],
                )
            if seen:
                game, words = seen
                [turn] = db.execute(
                    "SELECT coalesce(max(turn), 0) + 1 FROM seen WHERE game = ?", [game]
                ).fetchone()
                db.executemany(
                    "INSERT OR REPLACE INTO seen VALUES (?, ?, ?)",
                    [(game, w.casefold(), turn) for w in words],
                )
        if result:
            self._ledger.add(result)
            self._history = None

    def history(self, night: int) -> History:
        """Asked for at every move, and worked out only when a result, a name or the night has changed."""
        key = (night, self.regulars.renames)
        if self._history is None or self._history[0] != key:
            self._history = key, self._ledger.history(night, self.regulars.naming())
        return self._history[1]

    def played(self, id: PlayerId) -> Played:
        return self._ledger.played.get(id, Played())

    def last_teams(self) -> list[frozenset[PlayerId]]:
        return self._ledger.last_teams

    def recount(self) -> None:
        """After results have been changed other than by `save`."""
        self._ledger, self._history = Ledger(self.seasons.results()), None

    def seen(self, game: str) -> dict[str, int]:
        """Each word that the game has used, with a number that is higher the more lately it did."""
        with self._database.reading() as db:
            return dict(db.execute("SELECT word, turn FROM seen WHERE game = ?", [game]))

    def results(self) -> Iterator[Result]:
        """Oldest first, with the names that people have now."""
        naming = self.regulars.naming()
        return (renamed(result, naming) for result in self.seasons.results())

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
        idle_s = time.time() - saved.saved_at if saved.saved_at else 0
        # A kill just after a restore leaves results from nights that the snapshot has not reached.
        state = replace(saved.state, night=max(saved.state.night, self.seasons.last_night()))
        return Found(state, saved.reserved_version, idle_s, (recovered.notice,) if recovered else ())

    def _skip_lost_writes(self, latest: int) -> None:
        """So that this copy counts as the newest, and no version that phones have seen is used again."""
        with self._database.writing() as db:
            skipped = max(0, latest - copies.writes_in(db)) + _UNNOTED_WRITES
            db.execute("UPDATE counters SET value = value + ? WHERE name = 'writes'", [skipped])
            fields = _readable_part(copies.snapshot_in(db), self.regulars.names())
            # A snapshot that is lost takes its reserved_version with it.
            reserved_version = fields.get("reserved_version", latest * _VERSIONS_A_WRITE)
            fields["reserved_version"] = reserved_version + skipped * _VERSIONS_A_WRITE
            db.execute("UPDATE snapshot SET json = ?", [msgspec.json.encode(fields)])


def read_snapshot(stored: bytes) -> _Snapshot:
    """Raises ValueError if it is damaged."""
    try:
        saved = codec.decode(stored, _Snapshot)
        return replace(saved, state=snapshot.awake(saved.state))
    except Exception as error:
        # A game's own `upgrade` may raise anything.
        raise ValueError("The snapshot cannot be read") from error


def _readable_part(stored: bytes, people: Iterable[PlayerId]) -> dict[str, Any]:
    """All of a snapshot, or else all but its match, or else an empty table that reuses nobody's id."""
    for dropped in ({}, {"match": None, "set_aside": None, "question": None}):
        with suppress(msgspec.DecodeError, ValueError, TypeError):
            fields = msgspec.json.decode(stored, type=dict[str, Any])
            fields["state"] = fields.get("state", {}) | dropped
            read_snapshot(msgspec.json.encode(fields))
            return fields
    numbers = (int(id[1:]) for id in people if id[1:].isdecimal())
    return {"state": {"players_seated": max(numbers, default=0) + _IDS_SKIPPED}}


def _unwritable(folder: Path, error: BaseException | None) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    return f"Cannot keep games in {folder}: {cause}. Choose another folder with --data DIR."
