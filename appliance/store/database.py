"""The open SQLite file: transactions, its backup, and noticing when something else has touched it."""

import logging
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.kit.messages import Message, _
from appliance.store import checksums, copies, migrations, recovery, schema
from appliance.store.copies import BACKUP, FILE, Copy, SnapshotCheck, Unusable
from appliance.store.folder_lock import FolderLock
from appliance.store.recovery import SnapshotRepair

__all__ = ["BACKUP", "FILE", "CannotStore", "Database"]

# Deleting takes room too, so this file holds some back for it.
_RESERVE = "reserve"
_RESERVE_BYTES = 2 * 1024 * 1024

# The inode, size and time of change of the file and of its log.
_Stamp = list[tuple[int, int, int]]

_log = logging.getLogger(__name__)


class CannotStore(Exception):
    """Nothing has changed. `message` is for whoever asked, and `notice` for the screens."""

    def __init__(self, message: Message, notice: Message | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.notice = notice or message


class Database:
    _db: sqlite3.Connection

    def __init__(
        self,
        path: Path,
        folder_lock: FolderLock | None = None,
        check_snapshot: SnapshotCheck | None = None,
        repair_snapshot: SnapshotRepair = lambda db, skipped: None,
    ) -> None:
        """Open the file, or make one. Only the table holds the folder's lock, and only it recovers."""
        self.path, self._log_path = path, copies.log_of(path)
        # What recoveries have to tell, and how many there have been.
        self.notices: tuple[Message, ...] = ()
        self.recoveries = 0
        # Called after a recovery, and after a write whose backup should not wait.
        self.on_change: Callable[[], None] = lambda: None
        self._folder_lock, self._repair_snapshot = folder_lock, repair_snapshot
        self._lock, self._backup_lock = threading.RLock(), threading.Lock()
        self._is_suspect = False
        self._stamp: _Stamp = []
        with self._faults():
            if folder_lock:
                copies.remove(path.parent, copies.UNFINISHED)
                # Opening takes room too.
                if shutil.disk_usage(path.parent).free < _RESERVE_BYTES:
                    path.with_name(_RESERVE).unlink(missing_ok=True)
                if (found := recovery.survey(path.parent, check_snapshot)).fault:
                    self._recover(found)
            if not path.exists():
                # Whole or not at all, so that an empty file always means damage.
                with copies.copying(None, path):
                    pass
            self._connect()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._faults():
            if self._is_suspect:
                with suppress(CannotStore):
                    self.mend()
            yield self._db

    @contextmanager
    def writing(
        self, *, routine: bool = False, freeing: bool = False, checked: bool = False
    ) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk when the outermost block ends.

        A `routine` one can wait for its backup. A `freeing` one may use the room that is held back.
        A `checked` one reads every row first, so that it cannot write a damaged one back as whole.
        """
        with self._lock, self._faults():
            if self._db.in_transaction:
                yield self._db
                return
            self._is_suspect |= checked
            with self._touching(freeing) as db, db:
                db.execute("BEGIN IMMEDIATE")
                yield db
                writes = schema.count(db, "writes")
                if not routine:
                    schema.count(db, "changes")
            self._writes = writes
            if not routine:
                self.on_change()
            if self._folder_lock:
                self._folder_lock.note(writes)

    def counter(self, name: str) -> int:
        with self.reading() as db:
            return schema.counter(db, name)

    def check(self) -> None:
        """Read every row, and recover if one is not what was written."""
        with self._lock:
            self._is_suspect = True
            self.mend()

    def mend(self) -> None:
        """SQLite goes on writing to a file that was deleted or overwritten, and reports no error."""
        with self._lock, self._faults():
            stamp = self._stamp_now()
            if (stamp == self._stamp and not self._is_suspect) or self._db.in_transaction:
                return
            is_in_place = _inodes(stamp) == _inodes(self._stamp)
            if is_in_place and _is_whole(Copy(self.path, with_log=True), self._writes):
                if stamp != self._stamp:
                    # Whatever else was done to the log, begin a new one.
                    self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            elif self._folder_lock:
                self._folder_lock.renew()
                self._folder_lock.note(self._writes)
                old = self._db
                self._recover(recovery.survey(self.path.parent, in_use=old))
                self._connect()
                old.close()
                self.on_change()
            else:
                raise Unusable("damaged")
            self._stamp, self._is_suspect = self._stamp_now(), False

    def back_up(self) -> None:
        """Replace the backup, but only ever with a whole copy. Finishes what `erase_traces` asked for."""
        with self._backup_lock, self._faults(), self._reserving_afterwards():
            if to_erase := self.counter("to_erase"):
                copies.remove(self.path.parent, copies.OLDER)
                with self._touching(freeing=True) as db:
                    db.execute("VACUUM")
                    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                        raise sqlite3.OperationalError("database is locked")
            try:
                self._renew_backup()
            except Unusable:
                self.check()
                self._renew_backup()
            if to_erase:
                copies.remove(self.path.parent, copies.OLDER)
                with self.writing() as db:
                    schema.count(db, "to_erase", -to_erase)
                self._renew_backup()
            if self._folder_lock:
                self._folder_lock.renew()

    def erase_traces(self) -> None:
        """The next backup, even after a kill, leaves no trace in any file of what has been deleted."""
        with self.writing() as db:
            schema.count(db, "to_erase")

    def close(self) -> None:
        with self._lock:
            with suppress(CannotStore):
                self.mend()
            self._folder_lock = None
            self._db.close()

    def _connect(self) -> None:
        db = copies.connect(self.path.absolute().as_uri())
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            # A short log is soon reused in place, which syncs faster than one that grows.
            db.execute("PRAGMA wal_autocheckpoint = 200")
            # Overwriting a deleted pack would take as much room again in the log.
            db.execute("PRAGMA secure_delete = FAST")
            if (found := copies.format_of(db)) < schema.FORMAT:
                with copies.copying(
                    Copy(self.path, connection=db), self.path.with_name(f"format-{found}.sqlite3")
                ):
                    pass
                # One transaction, so that a kill leaves the old format whole.
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    migrations.to_today(db, found)
            checksums.keep_up(db)
            self._writes = schema.counter(db, "writes")
        except BaseException:
            db.close()
            raise
        self._db, self._stamp = db, self._stamp_now()

    def _recover(self, found: recovery.Survey) -> None:
        is_behind = found.best is None or found.best.writes() < found.latest
        notices = recovery.recover(self.path.parent, found, self._repair_snapshot)
        self.recoveries += 1
        for notice in notices:
            _log.warning("%s", notice)
        # A game that goes on from its own connection has lost nothing.
        if is_behind or not (found.is_whole and found.best and found.best.connection):
            self.notices = tuple(notices)

    def _renew_backup(self) -> None:
        """Through a connection of its own, so that moves do not wait for it."""
        self.mend()
        backup, writes = Copy(self.path.with_name(BACKUP)), self._writes
        with copies.copying(Copy(self.path, with_log=True), backup.path) as db:
            if not _is_whole(new := Copy(backup.path, connection=db), writes):
                raise Unusable("damaged")
            _keep_if_it_may_hold_more(backup, new)

    @contextmanager
    def _reserving_afterwards(self) -> Iterator[None]:
        """Also after a backup that had no room, since that is when the reserve will be needed."""
        try:
            yield
        finally:
            with suppress(OSError), self.path.with_name(_RESERVE).open("ab") as reserve:
                held, free = reserve.tell(), shutil.disk_usage(self.path.parent).free
                reserve.write(bytes(max(0, min(_RESERVE_BYTES, (held + free) // 2) - held)))

    def _stamp_now(self) -> _Stamp:
        try:
            files = self.path.stat(), self._log_path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return []
        return [(file.st_ino, file.st_size, file.st_mtime_ns) for file in files]

    @contextmanager
    def _touching(self, freeing: bool) -> Iterator[sqlite3.Connection]:
        """The files are found as they were left, and what this block does to them is our own doing."""
        with self._lock, self._faults():
            if freeing:
                self.path.with_name(_RESERVE).unlink(missing_ok=True)
            self.mend()
            try:
                if freeing:
                    # So that the log's own room is used again.
                    with suppress(sqlite3.OperationalError):
                        self._db.execute("PRAGMA wal_checkpoint").fetchall()
                yield self._db
            finally:
                if _inodes(stamp := self._stamp_now()) == _inodes(self._stamp):
                    self._stamp = stamp

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, Unusable) as error:
            if isinstance(error, Unusable) or (isinstance(error, sqlite3.Error) and copies.is_damage(error)):
                self._is_suspect = True
                raise CannotStore(_("The saved games are damaged. Try again in a moment.")) from error
            raise CannotStore(
                _(
                    "That could not be saved, so nothing has changed. "
                    "The disk may be full ({cause}). Try again.",
                    cause=error.strerror if isinstance(error, OSError) else str(error),
                ),
                _("The table cannot save: the disk may be full. Free some space to play on."),
            ) from error


def _inodes(stamp: _Stamp) -> list[int]:
    return [inode for inode, _size, _time in stamp]


def _is_whole(copy: Copy, writes: int) -> bool:
    try:
        copy.check()
        return copy.writes() >= writes
    except Unusable:
        return False


def _keep_if_it_may_hold_more(backup: Copy, new: Copy) -> None:
    try:
        # An earlier release's has no checksums, so it may be the only one with some row undamaged.
        if (format := backup.format()) < schema.FORMAT:
            backup.path.replace(backup.path.with_name(f"format-{format}-backup.sqlite3"))
        elif backup.writes() > new.writes() or backup.is_of_another_table(new):
            raise Unusable("newer")
    except Unusable as fault:
        if str(fault) == "newer":
            copies.set_aside(backup.path, "backup")
