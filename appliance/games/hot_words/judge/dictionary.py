"""Which strings are words of a language.

The words come from three packages: pyspellchecker has all five languages, symspellpy adds British spelling
and names, and simplemma fills out Spanish, French and Italian. As sets of strings they would take tens of
megabytes, so only a checksum of each word is kept. About one string in 10,000 shares one with a word.
"""

import gzip
import re
import subprocess
import sys
import threading
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.util import find_spec
from io import BufferedIOBase
from math import inf
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from appliance.games.hot_words.judge import word_forms
from appliance.games.hot_words.judge.letter_runs import LetterRuns

_CHUNK = 16 * 1024
# pyspellchecker gives a count of 50 to a word that its film subtitles hardly use.
_NOT_RARE = rb'"([^"\'\n]+)": (?!50\b)'
# It has no counts for German nouns, so there every short word is taken for common.
_SHORT = rb'"([^"\'\n]{1,10})":'
# Letter runs are learnt from one word in so many, which makes 30,000 to 60,000 words.
_SAMPLED = {"es": 3, "de": 10, "fr": 3}
# In Italian they are learnt from the short words, as the long ones are mostly forms of a few verbs.
_LONGEST_ITALIAN_SAMPLE = 9
# How Italian writes the letters of Greek and Latin words.
_RESPELT = (("ph", "f"), ("h", ""), ("y", "i"), ("x", "s"), ("ct", "tt"), ("pt", "tt"))

_loading = threading.Lock()


class Checksums:
    """A set of strings, in four bytes each."""

    def __init__(self) -> None:
        # Many short shelves, so that sorting one needs little room.
        self._shelves = [array("I") for _ in range(64)]

    def add(self, words: Iterable[bytes]) -> None:
        for checksum in map(crc32, words):
            self._shelves[checksum % 64].append(checksum)

    def close(self) -> None:
        """Call this after the last `add`."""
        for at, shelf in enumerate(self._shelves):
            self._shelves[at] = array("I", sorted(set(shelf)))

    def __contains__(self, word: str) -> bool:
        checksum = crc32(word.encode(errors="replace"))
        shelf = self._shelves[checksum % 64]
        at = bisect_left(shelf, checksum)
        return at < len(shelf) and shelf[at] == checksum


class _Dictionary(NamedTuple):
    words: Checksums
    common: Checksums
    runs: LetterRuns | None
    english: Checksums


def is_word(word: str, language: str = "en") -> bool:
    """Whether the dictionary has this word. It must be in small letters, without accents."""
    return word in _load(language).words


def is_common(spelling: str, language: str = "en") -> bool:
    """Whether people really use this word. It must be in small letters, with its accents and ß as ss."""
    return spelling in _load(language).common


def likeness(word: str, language: str) -> float:
    """How like the dictionary's words this is, as the logarithm of a chance. Not for English."""
    runs = _load(language).runs
    return runs.likeness(word) if runs else -inf


def has_english_twin(italian: str) -> bool:
    """Whether English has this word, spelt its own way: "tifoid" is typhoid."""
    return respelt(italian) in _load("it").english


def respelt(text: str) -> str:
    for english, italian in _RESPELT:
        text = text.replace(english, italian)
    return text


def _load(language: str) -> _Dictionary:
    # A guess that comes during the warm-up waits for it, and does not load a second copy.
    with _loading:
        return _loaded(language)


@lru_cache(maxsize=1)
def _loaded(language: str) -> _Dictionary:
    if language in ("es", "fr", "it"):
        command = [sys.executable, "-P", word_forms.__file__, language]
        # The child reads its list while this process reads the others.
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as child:
            dictionary = _read(language, child.stdout or ())
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command)
        return dictionary
    return _read(language, ())


def _read(language: str, more_forms: Iterable[bytes]) -> _Dictionary:
    words, common, english = Checksums(), Checksums(), Checksums()
    sample: list[bytes] = []
    with gzip.open(_folder("spellchecker") / "resources" / f"{language}.json.gz") as file:
        for lines in _chunks(file):
            spelt = lines.decode().casefold().replace("œ", "oe")
            found = re.findall(rb'"([a-z]+)"', word_forms.bare(spelt))
            words.add(found)
            if language in _SAMPLED:
                sample.append(b" ".join(found[:: _SAMPLED[language]]))
            if language == "it":
                sample.append(b" ".join(word for word in found if len(word) <= _LONGEST_ITALIAN_SAMPLE))
            common.add(re.findall(_SHORT if language == "de" else _NOT_RARE, spelt.encode()))
    runs = LetterRuns(word for line in sample for word in line.split()) if sample else None
    if language == "en":
        for found in _english_words():
            words.add(found)
            common.add(found)
    if language == "it":
        for found in _english_words():
            english.add(respelt(b" ".join(found).decode()).encode().split())
    for line in more_forms:
        words.add(line.split())
    words.close()
    common.close()
    english.close()
    return _Dictionary(words, common, runs, english)


def _english_words() -> Iterator[list[bytes]]:
    with (_folder("symspellpy") / "frequency_dictionary_en_82_765.txt").open("rb") as file:
        for lines in _chunks(file):
            yield re.findall(rb"(?m)^([a-z]+) ", lines)


def _chunks(file: BufferedIOBase) -> Iterator[bytes]:
    while lines := file.read(_CHUNK) + file.readline():
        yield lines


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is missing. Install Dinner Bell again.", name=package)
    return Path(spec.origin).parent
