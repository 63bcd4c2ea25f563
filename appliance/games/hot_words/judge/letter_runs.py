"""How much a string looks like a word of a language, going by its short runs of letters."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from math import log
from zlib import crc32

_RUN = 4
# How many sightings it takes for a longer run to count as much as the shorter one within it.
_DOUBT = 8


class LetterRuns:
    """How often each run comes up in some words, in eight bytes a run."""

    def __init__(self, words: Iterable[bytes]) -> None:
        runs = Counter(run for word in words for run in _runs(word))
        counts: Counter[int] = Counter()
        while runs:
            run, count = runs.popitem()
            for start in range(_RUN):
                counts[crc32(run[start:])] += count
                counts[crc32(_any_after(run[start:]))] += count
        self._checksums = array("I", sorted(counts))
        self._counts = array("I", (counts[checksum] for checksum in self._checksums))

    def likeness(self, word: str) -> float:
        """The logarithm of the chance that a new word would be spelt so."""
        total = 0.0
        for run in _runs(word.encode(errors="replace")):
            chance = 1 / 27
            for size in range(1, _RUN + 1):
                end = run[-size:]
                chance = (self._count(end) + _DOUBT * chance) / (self._count(_any_after(end)) + _DOUBT)
            total += log(chance)
        return total

    def _count(self, run: bytes) -> int:
        checksum = crc32(run)
        at = bisect_left(self._checksums, checksum)
        return self._counts[at] if at < len(self._checksums) and self._checksums[at] == checksum else 0


def _runs(word: bytes) -> list[bytes]:
    """One for each letter, and one for the word's end."""
    text = b"^" * (_RUN - 1) + word + b"$"
    return [text[at : at + _RUN] for at in range(len(word) + 1)]


def _any_after(run: bytes) -> bytes:
    """Stands for all the runs that differ from this one only in the last letter."""
    return run[:-1] + b"?"
