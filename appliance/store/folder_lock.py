"""The file that keeps a second table out of the data folder, and notes how far the saving has got."""

import fcntl
import os
from contextlib import suppress
from pathlib import Path

FILE = "table.lock"
_DIGITS = 15


class FolderLock:
    def __init__(self, folder: Path) -> None:
        """Raises BlockingIOError if another table has the folder, or OSError."""
        self._path = folder / FILE
        self._file = self._take()

    def renew(self) -> None:
        """Make the folder and the file again, if they have gone."""
        if not (self._path.exists() and os.path.samestat(self._path.stat(), os.fstat(self._file))):
            old, self._file = self._file, self._take()
            os.close(old)

    def note(self, writes: int) -> None:
        """Called after a commit and never synced, so the note may lag but is never ahead."""
        with suppress(OSError):
            os.pwrite(self._file, b"%0*d\n" % (_DIGITS, writes), 0)

    def release(self) -> None:
        if self._file >= 0:
            os.close(self._file)
        self._file = -1

    def _take(self) -> int:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644)
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(file)
            raise
        return file


def noted_writes(folder: Path) -> int:
    """A database with fewer writes than this has lost some. SQLite drops a damaged log without a word."""
    try:
        note = (folder / FILE).read_bytes()[:_DIGITS]
    except FileNotFoundError:
        return 0
    return int(note) if note.isdigit() else 0


def is_taken(folder: Path) -> bool:
    try:
        with (folder / FILE).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False
