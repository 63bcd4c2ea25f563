"""The one way to write a file: a power cut leaves the old one or the new one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

# In the name of a file that is still being written.
DRAFT = ".new-"


@contextmanager
def replacing(path: Path, mode: int = 0o600) -> Iterator[IO[bytes]]:
    """A new file, which takes the place of `path` and is on the disk when the block ends without an error."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f"{path.name}{DRAFT}", delete=False) as file:
        try:
            os.fchmod(file.fileno(), mode)
            # Under sudo, the file stays the table's own.
            with suppress(OSError):
                owner = path.parent.stat()
                os.fchown(file.fileno(), owner.st_uid, owner.st_gid)
            yield file
            file.flush()
            os.fsync(file.fileno())
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
