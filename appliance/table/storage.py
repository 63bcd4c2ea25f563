"""What the table keeps in its database: the snapshot, results and words seen, and the way to the rest."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import History, Result
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.rules import PlayerId
from appliance.results.corrections import Corrections
from appliance.results.ledger import Ledger, Played, renamed
from appliance.results.regulars import Regulars
from appliance.results.seasons import Seasons
from appliance.store.backups import Backups
from appliance.store.database import BACKUP, FILE, CannotStore, Database
from appliance.store.folder_lock import FolderLock
from appliance.store.shelves import Shelves, damaged
from appliance.table import snapshot
from appliance.table.snapshot import Snapshot
from appliance.table.state import TableState

_NO_BACKUP = _("The table cannot renew its own backup: the disk is nearly full. Free some space.")


class FolderTrouble(Exception):
    """One line on why the data folder cannot be used."""


class Found(NamedTuple):
    state: TableState
    version: int
    idle_s: float


class Store:
    def __init__(self, folder: Path) -> None:
        """Open the folder for this table alone. Raises FolderTrouble."""
        self._folder = folder
        self._history: tuple[tuple[int, int], History] | None = None
        # What was last written, from which a recovery during play goes on.
        self._saved: Snapshot | None = None
        self._checked: Snapshot | None = None
        self._damage: list[Message] = []
        self._backup_failed = False
        with ExitStack() as opened:
            try:
                lock = FolderLock(folder)
                opened.callback(lock.release)
                self._database = Database(folder / FILE, lock, self._check_snapshot, self._repair_snapshot)
                opened.callback(self._database.close)
                self.shelves = Shelves(self._database)
                self.regulars = Regulars(self._database)
                self.seasons = Seasons(self._database, self.regulars)
                self.corrections = Corrections(self._database, self.regulars)
                self.backups = Backups(self._database)
                self.found = self._load()
                self._recount()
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
        saved = Snapshot(state, reserved_version, time.time())
        with self._database.writing(routine=result is None) as db:
            snapshot.write(db, saved, self._saved)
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
        self._saved = saved
        if result:
            self._ledger.add(result)
            self._history = None

    @contextmanager
    def rewriting(self) -> Iterator[None]:
        """All that the block writes is one transaction. It may change any result, even on a full disk."""
        saved = self._saved
        try:
            with self._database.writing(freeing=True, checked=True):
                yield
        except BaseException:
            self._saved = saved
            raise
        self.backups.tidy()
        self._recount()

    @property
    def reserved_version(self) -> int:
        return self._saved.reserved_version if self._saved else self.found.version

    def history(self, night: int) -> History:
        """Asked for at every move, and worked out only when a result, a name or the night has changed."""
        if self._counted_after != self._database.recoveries:
            self._recount()
        key = (night, self.regulars.renames)
        if self._history is None or self._history[0] != key:
            self._history = key, self._ledger.history(night, self.regulars.naming())
        return self._history[1]

    def played(self, id: PlayerId) -> Played:
        return self._ledger.played.get(id, Played())

    def last_teams(self) -> list[frozenset[PlayerId]]:
        return self._ledger.last_teams

    def seen(self, game: str) -> dict[str, int]:
        """Each word that the game has used, with a number that is higher the more lately it did."""
        with self._database.reading() as db:
            return dict(db.execute("SELECT word, turn FROM seen WHERE game = ?", [game]))

    def results(self) -> Iterator[Result]:
        """Oldest first, with the names that people have now."""
        naming = self.regulars.naming()
        return (renamed(result, naming) for result in self.seasons.results())

    @property
    def notices(self) -> tuple[Message, ...]:
        """For the screens: what has been recovered, what cannot be read, and a backup that fails."""
        return (*self._database.notices, *self._damage, *[_NO_BACKUP] * self._backup_failed)

    def watch(self, watcher: Callable[[], None]) -> None:
        """It is called after a write that wants a backup, and must only signal."""
        self._database.on_change = watcher

    def back_up(self) -> None:
        try:
            self._database.back_up()
        except CannotStore:
            self._backup_failed = True
            raise
        self._backup_failed = False

    def look_for_damage(self) -> None:
        """Rows that were unreadable when they were stored or rescued are kept, and named."""
        self._damage = [damaged(name) for name in self.shelves.unreadable()]
        if count := self._unreadable_results:
            self._damage.append(
                ngettext(
                    "{count} result is damaged, and is left out.",
                    "{count} results are damaged, and are left out.",
                    count,
                )
            )

    def has_backup(self) -> bool:
        return (self._folder / BACKUP).exists() and not self._backup_failed

    def changes(self) -> tuple[int, int]:
        """Differs whenever anything but the snapshot has been written, by this process or another."""
        return self._database.counter("changes"), self._database.recoveries

    def mend(self) -> None:
        self._database.mend()

    def close(self) -> None:
        self._opened.close()

    def _load(self) -> Found:
        with self._database.reading() as db:
            saved = self._checked if self._checked and not self._database.recoveries else snapshot.read(db)
        # A snapshot that was lost took the night's number with it.
        state = replace(saved.state, night=max(saved.state.night, self.seasons.last_night()))
        return Found(state, saved.reserved_version, time.time() - saved.saved_at if saved.saved_at else 0)

    def _recount(self) -> None:
        self._counted_after = self._database.recoveries
        ledger, unreadable = Ledger(), self.seasons.count()
        for result in self.seasons.results():
            ledger.add(result)
            unreadable -= 1
        self._ledger, self._history, self._unreadable_results = ledger, None, unreadable

    def _check_snapshot(self, db: sqlite3.Connection) -> None:
        """Kept, so that an ordinary start decodes it only once."""
        self._checked = snapshot.read(db)

    def _repair_snapshot(self, db: sqlite3.Connection, skipped_writes: int) -> Message | None:
        if self._saved is None:
            return snapshot.rescue(db, skipped_writes)
        snapshot.write(db, self._saved)
        return None


def _unwritable(folder: Path, error: BaseException | None) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    return f"Cannot keep games in {folder}: {cause}. Choose another folder with --data DIR."
