"""The file that an owner downloads: JSON that ends with its checksum. Earlier releases gzipped it.

It is built from these fields alone, so no seat, hand, cookie, key or Wi-Fi password can get into it.
"""

import zlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, PlayerId
from appliance.store.schema import FORMAT
from appliance.store.stored_results import UNREADABLE, read_result

MOST_MB = 200
MOST_BYTES = MOST_MB * 1024 * 1024
_MOST_UNPACKED = 32 * 1024 * 1024
_KIND = "Dinner Bell backup"
_BEGINNING = f'{{"kind":"{_KIND}"'.encode()
_ENDING = b',"checksum":"%08x"}'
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


class Replaced(Struct, frozen=True):
    """What a numbered copy is of."""

    by: Literal["restore", "wipe"]
    # The night's number before and after, and how many nights had been begun.
    night: _Count
    night_after: _Count
    nights_begun: _Count
    # The ids of the results that took its place. Any others have been played since.
    brought: frozenset[str] = frozenset()

    def night_for(self, later_night: int) -> int:
        """The number that a night since then has, once this is put back."""
        return self.night + max(0, later_night - self.night_after)


class Backup(Struct, frozen=True, kw_only=True):
    kind: str = _KIND
    format: int = FORMAT
    # Which table made it.
    identity: _Count
    season: _Count
    results: list[SavedResult]
    # Each game's words, with how lately each was used.
    seen: dict[_Name, dict[str, _Count]]
    # Longest absent first.
    regulars: dict[PlayerId, _Name]
    settings: dict[str, Any]
    replaced: Replaced | None = None
    # Last, so that it can be written an item at a time.
    shelves: list[SavedItem]


class _Label(Struct):
    kind: str
    format: int


def write(backup: Backup) -> Iterator[bytes]:
    """In pieces, since a Pi has no room for large packs twice."""
    checksum = 0
    for piece in _pieces(backup):
        checksum = zlib.crc32(piece, checksum)
        yield piece
    yield _ENDING % checksum


def read(data: memoryview) -> Backup:
    """Raises Malformed unless all of it can be restored. Its results and items are views of `data`."""
    stranger = Malformed(_("That file is not a Dinner Bell backup. Nothing has changed."))
    damaged = Malformed(_("That backup is damaged. Nothing has changed."))
    if is_gzipped := bytes(data[:2]) == b"\x1f\x8b":
        data = _unpacked(data, damaged)
    try:
        label = codec.decode(Raw(data), _Label)
    except UNREADABLE:
        raise damaged if data[: len(_BEGINNING)] == _BEGINNING else stranger from None
    if label.kind != _KIND:
        raise stranger
    if label.format > FORMAT:
        raise Malformed(
            _("That backup is from a newer Dinner Bell. Update this table first. Nothing has changed.")
        )
    end = -len(_ENDING % 0)
    if not is_gzipped and data[end:] != _ENDING % zlib.crc32(data[:end]):
        raise damaged
    try:
        backup = codec.decode(Raw(data), Backup)
    except UNREADABLE:
        raise damaged from None
    if not _is_sound(backup):
        raise damaged
    return backup


def _pieces(backup: Backup) -> Iterator[bytes]:
    yield codec.encode(replace(backup, shelves=[])).removesuffix(b"]}")
    for at, item in enumerate(backup.shelves):
        yield b"," * bool(at) + codec.encode(item)
    yield b"]"


def _unpacked(data: memoryview, damaged: Malformed) -> memoryview:
    unpacker = zlib.decompressobj(_GZIP)
    try:
        plain = unpacker.decompress(data, _MOST_UNPACKED + 1)
    except zlib.error:
        raise damaged from None
    if len(plain) > _MOST_UNPACKED:
        raise Malformed(_("That file is too big to be a backup. Nothing has changed."))
    if not unpacker.eof or unpacker.unused_data:
        raise damaged
    return memoryview(plain)


def _is_sound(backup: Backup) -> bool:
    """Everything reads, and no id is used twice. An old result gets its id as it is read."""
    results = (read_result(it.json) for it in backup.results if 1 <= it.season <= backup.season)
    ids = {result.id for result in results if result}
    return len(ids) == len(backup.results) and len({it.id for it in backup.shelves}) == len(backup.shelves)
