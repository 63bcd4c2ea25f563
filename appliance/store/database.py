"""The open SQLite file: transactions, its backup, and writing it again if it vanishes."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.kit.messages import Message, _
from appliance.store import copies, migrations, schema
from appliance.store.copies import Copy, SnapshotCheck, Unusable
from appliance.store.folder_lock import FolderLock

FILE = "dinnerbell.sqlite3"
BACKUP = "backup.sqlite3"

_log = logging.getLogger(__name__)


class CannotStore(Exception):
    """Nothing has changed. `message` is for whoever asked, and `notice` for the screens."""

    def __init__(self, message: Message, notice: Message | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.notice = notice or message


class Database:
    def __init__(
        self, path: Path, folder_lock: FolderLock | None = None, check_snapshot: SnapshotCheck = len
    ) -> None:
        """Open a file that is known to be whole, or make one. Only the table holds the folder's lock."""
        self.path = path
        self._folder_lock = folder_lock
        self._check_snapshot = check_snapshot
        self._lock = threading.RLock()
        self._backup_lock = threading.Lock()
        self._is_damaged = self._is_closed = False
        with disk_faults():
            if not path.exists():
                _create(path)
            self._connect()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, disk_faults():
            yield self._db

    @contextmanager
    def writing(self, *, routine: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the block ends. A `routine` one can wait for its backup."""
        with self._lock, disk_faults():
            if self._is_damaged or not self._is_in_place():
                self._write_again()
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
                count = "UPDATE counters SET value = value + 1 WHERE name = ? RETURNING value"
                [[writes]] = self._db.execute(count, ["writes"])
                if not routine:
                    self._db.execute(count, ["changes"]).fetchall()
            if self._folder_lock:
                self._folder_lock.note(writes)

    def counter(self, name: str) -> int:
        with self.reading() as db:
            return int(db.execute("SELECT value FROM counters WHERE name = ?", [name]).fetchone()[0])

    def mend(self) -> None:
        """Write again whatever has vanished from the folder, or has been found damaged."""
        with self._lock, disk_faults():
            if self._is_damaged or not self._is_in_place():
                self._write_again()
            elif self._folder_lock and not self._is_closed:
                self._folder_lock.renew()

    def back_up(self) -> None:
        """Replace the backup, but only ever with a whole copy that is at least as new."""
        backup = self.path.with_name(BACKUP)
        with self._backup_lock, disk_faults(), copies.draft_of(backup) as draft:
            self.mend()
            try:
                self._copy_from_disk(draft)
            except Unusable:
                self._is_damaged = True
                self.mend()
                self._copy_from_disk(draft)
            if _is_ahead(Copy(backup), Copy(draft)):
                _log.warning("The backup is newer, and is kept as %s.", copies.set_aside(backup, "backup"))
            copies.put_in_place(draft, backup)

    def keep_copy(self, name: str) -> None:
        with self._backup_lock, self.reading() as db:
            copies.keep_copy(db, self.path.with_name(name))

    def close(self) -> None:
        with self._lock:
            with suppress(CannotStore):
                self.mend()
            self._is_closed = True
            self._db.close()

    def _connect(self) -> None:
        self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False, timeout=3)
        try:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # A short log is soon reused in place, which syncs faster than one that grows.
            self._db.execute("PRAGMA wal_autocheckpoint = 200")
            if (found := copies.format_of(self._db)) < schema.FORMAT:
                self._migrate(found)
            self._files = self._files_on_disk()
        except BaseException:
            self._db.close()
            raise

    def _migrate(self, found: int) -> None:
        """One transaction, so that a kill leaves the old format whole."""
        copies.keep_copy(self._db, self.path.with_name(f"format-{found}.sqlite3"))
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            migrations.to_today(self._db, found)

    def _files_on_disk(self) -> tuple[int, int] | None:
        try:
            file, log = self.path.stat(), copies.log_of(self.path).stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return (file.st_ino, log.st_ino) if file.st_size else None

    def _is_in_place(self) -> bool:
        """SQLite goes on writing to a file that has been deleted, and reports no error."""
        return self._files_on_disk() == self._files

    def _write_again(self) -> None:
        """The connection still reads a deleted file, and may hold in memory what was damaged on disk."""
        if self._folder_lock is None or self._is_closed:
            raise Unusable("damaged")
        self._folder_lock.renew()
        with copies.draft_of(self.path) as draft:
            try:
                copies.write_copy(self._db, draft)
            except sqlite3.ProgrammingError:
                # The last try closed the connection, and then the disk failed it.
                Copy(self.path, with_log=True).write_to(draft)
            Copy(draft).check(self._check_snapshot)
            is_ours = self._files and self.path.exists() and self.path.stat().st_ino == self._files[0]
            self._db.close()
            if self.path.exists() and not is_ours:
                copies.remove_log(self.path)
                copies.set_aside(self.path, "other")
            copies.put_in_place(draft, self.path)
        self._connect()
        self._is_damaged = False
        _log.warning("%s was missing or damaged, and has been written again.", self.path)

    def _copy_from_disk(self, draft: Path) -> None:
        """Through a connection of its own, so that moves do not wait for it."""
        saved = self.counter("writes")
        Copy(self.path, with_log=True).write_to(draft)
        Copy(draft).check(self._check_snapshot)
        if Copy(draft).writes() < saved:
            raise Unusable("damaged")


def _create(path: Path) -> None:
    """Whole or not at all, so that an empty file always means damage."""
    db = sqlite3.connect(":memory:")
    with db:
        schema.create(db)
    copies.keep_copy(db, path)
    db.close()


def _is_ahead(backup: Copy, fresh: Copy) -> bool:
    try:
        return backup.writes() > fresh.writes()
    except Unusable as fault:
        return str(fault) == "newer"


@contextmanager
def disk_faults() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, Unusable) as error:
        if isinstance(error, Unusable) or (isinstance(error, sqlite3.Error) and copies.is_damage(error)):
            raise CannotStore(
                _("Nothing is being saved: the file is damaged. Restart the table to open its backup.")
            ) from error
        raise CannotStore(
            _(
                "That could not be saved, so nothing has changed. The disk may be full ({cause}). Try again.",
                cause=error.strerror if isinstance(error, OSError) else str(error),
            ),
            _("The table cannot save: the disk may be full. Free some space to play on."),
        ) from error
