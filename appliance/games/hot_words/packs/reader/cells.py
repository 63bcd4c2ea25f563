"""Cuts lines of text into cells.

The csv module takes one separator, and lets one stray quote swallow the rest of the file.
"""

import re
from functools import cache

from appliance.games.hot_words.packs.reader.basket import MOST_CELLS, too_many
from appliance.games.hot_words.packs.reader.tables import Row

ANY_SEPARATOR = "\t;,，；、،؛"
# Atomic groups, not possessive ones: Python 3.11.2, which Bookworm has, matches those wrongly.
# Each repeat inside one costs memory, so they stop at 500, far past the longest word.
_QUOTED = r'"(?P<straight>(?>(?:[^"]++|""){0,500}))"|“(?P<curly>[^“”]*+)”'
# A separator is part of the word in "bat (animal, not sport)", "10,000 steps" and "&amp;".
_UNBROKEN = r"\([^()\t]{0,80}+\)|(?<!\d)\d{1,3}(?:,\d{3}){1,3} (?=\w)|&#?\w{2,6};|;</"
_TALL_CELL = re.compile(r'(?<![^\n\t;,|])"(?>(?:[^"]++|""){0,500})"(?![^\n\t;,|])')


def lines_of(text: str) -> list[str]:
    """The lines, where a line break inside a quoted cell is only a space."""
    return _TALL_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")


def split(line: str, separators: str, *, by_hand: bool = False) -> Row:
    """The filled cells of a line. One written by hand may hold separators that separate nothing."""
    if separators == "|":
        line = line.strip().removeprefix("|")
    row = {}
    at = 0
    for match in _cell(separators, by_hand).finditer(line):
        straight, curly, plain, gap = match.groups()
        if cell := (straight.replace('""', '"') if straight else curly or plain or "").strip():
            row[at] = cell
        at += len(gap)
        if len(row) > MOST_CELLS:
            raise too_many()
    return row


@cache
def _cell(separators: str, by_hand: bool) -> re.Pattern[str]:
    among = re.escape(separators)
    plain = f"(?>(?:{_UNBROKEN}|[^{among}]){{0,500}})[^{among}]*+" if by_hand else f"[^{among}]*+"
    return re.compile(f" *+(?:(?:{_QUOTED}) *+(?![^{among}])|(?P<plain>{plain}))(?P<gap>[{among}]*+)")
