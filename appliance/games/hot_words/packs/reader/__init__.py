"""People's own word lists, read as they really save them and written back for a spreadsheet."""

from appliance.games.hot_words.packs.reader.entries import (
    LONGEST_WORD,
    MOST_BYTES,
    MOST_WORDS,
    Choice,
    Entry,
    Reading,
    TooBig,
    Unreadable,
)
from appliance.games.hot_words.packs.reader.reading import read
from appliance.games.hot_words.packs.reader.writing import write
from appliance.kit.spreadsheet import as_text

__all__ = [
    "LONGEST_WORD",
    "MOST_BYTES",
    "MOST_WORDS",
    "Choice",
    "Entry",
    "Reading",
    "TooBig",
    "Unreadable",
    "as_text",
    "read",
    "write",
]
