"""What the box remembers of its network across a power cut."""

import logging
import secrets
from pathlib import Path

import msgspec

from appliance.box.reach import Hotspot
from appliance.store.atomic import replacing

_log = logging.getLogger(__name__)
# Nothing that looks like another letter. None is a hex digit: an iPhone misreads an all-hex password.
_LETTERS = "ghjkmnpqrstuvwxyz"
_DIGITS = "23456789"


class _Kept(msgspec.Struct, frozen=True):
    hotspot: Hotspot
    forced: bool = False
    on_hotspot: bool = False


class SavedNetwork:
    """One small file, written only when something in it changes."""

    def __init__(self, data: Path) -> None:
        self._file = data / "network.json"
        try:
            self.kept = msgspec.json.decode(self._file.read_bytes(), type=_Kept)
        except (OSError, ValueError, msgspec.DecodeError):
            self.kept = _Kept(
                Hotspot(f"Dinner Bell {_pick(_DIGITS, 3)}", _pick(_LETTERS, 8) + _pick(_DIGITS, 4))
            )

    def keep(self, **changes: bool) -> None:
        kept = msgspec.structs.replace(self.kept, **changes)
        if kept == self.kept:
            return
        self.kept = kept
        try:
            with replacing(self._file) as file:
                file.write(msgspec.json.encode(kept))
        except OSError as error:
            _log.warning("Could not save %s: %s", self._file, error.strerror)


def _pick(alphabet: str, count: int) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(count))
