"""The cookie by which the table knows this display, kept over a restart."""

import fcntl
import os
from contextlib import suppress
from itertools import count
from pathlib import Path


class SeatFile:
    """Each display holds a file of its own, so two that share a folder never share their secrets.

    With no folder, or one that cannot be written, the seat lasts as long as the process.
    """

    def __init__(self, folder: Path | None, table: str) -> None:
        self._file: int | None = None
        self.cookie = ""
        with suppress(OSError, ValueError):
            if folder:
                self._file = _first_free(folder, table)
                stored = os.pread(self._file, 256, 0).decode("ascii").strip()
                self.cookie = stored if stored.isprintable() else ""

    def keep(self, cookie: str) -> None:
        self.cookie = cookie
        with suppress(OSError):
            if self._file is not None:
                os.ftruncate(self._file, os.pwrite(self._file, cookie.encode(), 0))
                os.fsync(self._file)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None


def _first_free(folder: Path, table: str) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        file = os.open(folder / f"display-{table}-{number}.seat", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            break
        except BlockingIOError:
            os.close(file)
    return file
