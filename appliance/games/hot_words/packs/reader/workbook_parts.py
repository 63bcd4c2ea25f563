"""The XML files inside a workbook, read a little at a time and within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from appliance.games.hot_words.packs.reader.entries import TooBig, Unreadable
from appliance.kit.messages import _

_MOST_UNPACKED = 16 * 1024 * 1024
_MOST_TAGS = 1_000_000
_DEEPEST = 40
_CHUNK = 32 * 1024
# Excel's longest cell is 32,767 characters.
_MOST_CHUNKS_A_TAG = 8
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)

# An element that has closed: its parent's name, its own name, its attributes and its text.
Element = tuple[str, str, dict[str, str], str]


def damaged() -> Unreadable:
    return Unreadable(_("This workbook is damaged or locked: open it and save it again as .xlsx or CSV."))


class Parts:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            raise damaged() from None
        self.names = set(self._zip.namelist())
        self._tags = 0
        self._read: set[str] = set()

    def check_size(self) -> None:
        # zipfile unpacks no more than a part's stated size, except with bzip2 and LZMA.
        parts = self._zip.infolist()
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise damaged()
        if sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise TooBig(_("This workbook unpacks to more than 16 MB: save the words alone as CSV."))

    def elements(self, name: str) -> Iterator[Element]:
        # Reading a part twice would get round the limit on size.
        if name not in self.names or name in self._read:
            raise damaged()
        self._read.add(name)
        parser = _Parser()
        try:
            with self._zip.open(name) as part:
                while chunk := part.read(_CHUNK):
                    closed = parser.feed(chunk)
                    self._tags += len(closed)
                    if self._tags > _MOST_TAGS:
                        raise TooBig(_("This workbook has too many cells: save the words alone as CSV."))
                    yield from closed
                yield from parser.feed(b"")
        except (*_ZIP_FAULTS, expat.ExpatError, LookupError):
            raise damaged() from None


class _Parser:
    """Expat itself, since ElementTree cannot refuse entities and keeps what it has read."""

    def __init__(self) -> None:
        self._open: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]
        self._closed: list[Element] = []
        self._idle = 0
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartDoctypeDeclHandler = self._doctype
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text

    def feed(self, chunk: bytes) -> list[Element]:
        self._closed = []
        self._expat.Parse(chunk, not chunk)
        self._idle = 0 if self._closed else self._idle + 1
        if self._idle > _MOST_CHUNKS_A_TAG:
            raise damaged()
        return self._closed

    def _doctype(self, *_details: object) -> None:
        raise Unreadable(
            _("This workbook defines XML entities, which no spreadsheet does: save it again as CSV.")
        )

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > _DEEPEST:
            raise damaged()
        self._open.append((name.rpartition(":")[2], attributes, []))

    def _end(self, _name: str) -> None:
        name, attributes, text = self._open.pop()
        self._closed.append((self._open[-1][0], name, attributes, "".join(text)))

    def _text(self, text: str) -> None:
        self._open[-1][2].append(text)
