"""Which strings are English words, in US or British spelling.

The words come from two spelling packages, since each lacks what the other has: pyspellchecker has
no "colour" and symspellpy no "theater". Loading them as they intend would take tens of megabytes,
so their files are read directly, a little at a time, into a few runs of bytes.
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

_SHELVES = 512
_CHUNK = 16 * 1024


def is_word(word: str) -> bool:
    """Whether this is an English word. It must be in small letters, without accents."""
    if not (word.isascii() and word.isalpha()):
        return False
    letters = word.encode()
    return b" %b " % letters in _shelves()[crc32(letters) % _SHELVES]


@cache
def _shelves() -> list[bytearray]:
    shelves = [bytearray(b" ") for _ in range(_SHELVES)]
    for words in _batches():
        for word in words:
            shelves[crc32(word) % _SHELVES] += word + b" "
    return shelves


def _batches() -> Iterator[list[bytes]]:
    with gzip.open(_folder("spellchecker") / "resources" / "en.json.gz") as file:
        while lines := file.read(_CHUNK) + file.readline():
            yield re.findall(rb'"([a-z]+)"', lines)
    with (_folder("symspellpy") / "frequency_dictionary_en_82_765.txt").open("rb") as plain:
        while lines := plain.read(_CHUNK) + plain.readline():
            yield re.findall(rb"(?m)^([a-z]+) ", lines)


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is missing. Install Dinner Bell again.", name=package)
    return Path(spec.origin).parent
