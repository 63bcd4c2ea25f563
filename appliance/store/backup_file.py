"""The file that an owner downloads: gzipped JSON, whose checksum shows any damage.

It is built from these fields alone, so no seat, hand, cookie, key or Wi-Fi password can get into it.
"""

import gzip
import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from appliance.kit import codec
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, NotNow, PlayerId
from appliance.store.schema import FORMAT
from appliance.store.stored_results import UNREADABLE, read_result

MOST_MB = 7
MOST_BYTES = MOST_MB * 1024 * 1024
_MOST_UNPACKED = 32 * 1024 * 1024
_MOST_BYTES_A_RESULT = 16 * 1024
_KIND = "Dinner Bell backup"
_GZIP = 16 + zlib.MAX_WBITS

_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Name = Annotated[str, Meta(min_length=1, max_length=1000)]


class SavedResult(Struct, frozen=True, array_like=True):
    season: _Count
    json: Raw


class SavedItem(Struct, frozen=True):
    id: _Count
    game: _Name
    kind: _Name
    name: str
    size: _Count
    json: Raw


class Backup(Struct, frozen=True, kw_only=True):
    kind: str = _KIND
    format: int = FORMAT
    # Which table made it.
    identity: _Count
    season: _Count
    results: Annotated[list[SavedResult], Meta(max_length=100_000)]
    shelves: Annotated[list[SavedItem], Meta(max_length=5000)]
    # Each game's words, with how lately each was used.
    seen: dict[_Name, dict[str, _Count]]
    # Longest absent first.
    regulars: Annotated[dict[PlayerId, _Name], Meta(max_length=100_000)]
    settings: dict[str, Any]


class _Label(Struct):
    kind: str
    format: int


def write(backup: Backup) -> bytes:
    plain = codec.encode(backup)
    data = gzip.compress(plain, compresslevel=6, mtime=0)
    if len(plain) > _MOST_UNPACKED or len(data) > MOST_BYTES:
        raise NotNow(_("The backup would be too big to restore. Delete the largest packs, and try again."))
    return data


def read(data: bytes) -> Backup:
    """Raises Malformed unless all of it can be restored."""
    stranger = Malformed(_("That file is not a Dinner Bell backup. Nothing has changed."))
    damaged = Malformed(_("That backup is damaged. Nothing has changed."))
    if not data.startswith(b"\x1f\x8b"):
        raise stranger
    unpacker = zlib.decompressobj(_GZIP)
    try:
        plain = unpacker.decompress(data, _MOST_UNPACKED + 1)
    except zlib.error:
        raise damaged from None
    if len(plain) > _MOST_UNPACKED:
        raise Malformed(_("That file is too big to be a backup. Nothing has changed."))
    if not unpacker.eof or unpacker.unused_data:
        raise damaged
    try:
        label = codec.decode(plain, _Label)
    except UNREADABLE:
        raise stranger from None
    if label.kind != _KIND:
        raise stranger
    if label.format > FORMAT:
        raise Malformed(
            _("That backup is from a newer Dinner Bell. Update this table first. Nothing has changed.")
        )
    try:
        backup = codec.decode(plain, Backup)
    except UNREADABLE:
        raise damaged from None
    if not _is_sound(backup):
        raise damaged
    return backup


def _is_sound(backup: Backup) -> bool:
    return len({item.id for item in backup.shelves}) == len(backup.shelves) and all(
        len(saved.json) <= _MOST_BYTES_A_RESULT
        and 1 <= saved.season <= backup.season
        and read_result(saved.json)
        for saved in backup.results
    )


def is_json(stored: bytes) -> bool:
    try:
        msgspec.json.decode(stored, type=Raw)
        stored.decode()
    except UNREADABLE:
        return False
    return True
