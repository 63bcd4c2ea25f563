"""The cookie by which the table knows this display, kept over a restart."""

import fcntl
import os
from contextlib import suppress
from itertools import count
from pathlib import Path


class SeatFile:
    """Each display locks a file of its own, so two that share a folder never share their secrets.

    With no folder, or one that cannot be written, the seat lasts as long as the process.
    """

    def __init__(self, folder: Path | None, table: str) -> None:
        self._folder, self._table = folder, table
        self._file: int | None = None
        self.cookie = ""
        with suppress(OSError, ValueError):
            stored = os.pread(self._locked(0), 256, 0).decode("ascii").strip()
            self.cookie = stored if stored.isprintable() else ""

    def keep(self, cookie: str) -> None:
        self.cookie = cookie
        with suppress(OSError):
            file = self._locked(os.O_CREAT)
            os.ftruncate(file, os.pwrite(file, cookie.encode(), 0))
            os.fsync(file)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None

    def _locked(self, create: int) -> int:
        """This display's file, or else the first that no other display holds."""
        if self._folder is None:
            raise FileNotFoundError
        if create:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
        numbers = count(1)
        while self._file is None:
            path = self._folder / f"display-{self._table}-{next(numbers)}.seat"
            file = os.open(path, os.O_RDWR | create, 0o600)
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                self._file = file
            except BlockingIOError:
                os.close(file)
        return self._file
