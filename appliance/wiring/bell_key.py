"""The secret with which this machine's display rings the bell."""

import secrets
from contextlib import suppress
from pathlib import Path

from appliance.store.atomic import replacing

FILE = "bell.key"


def load(path: Path, shared_with_group: bool) -> str:
    """Read the key, or make one. With a full disk it is not kept, and only the space bar is lost."""
    with suppress(OSError, UnicodeError):
        if key := path.read_text().strip():
            return key
    key = secrets.token_urlsafe(32)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, 0o640 if shared_with_group else 0o600) as file:
            file.write(key.encode())
    return key
