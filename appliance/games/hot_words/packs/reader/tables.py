"""The rows that every kind of file is turned into, and the limits on a list."""

from collections.abc import Callable
from typing import NamedTuple

from appliance.kit.messages import _
from appliance.kit.rules import Malformed

MOST_BYTES = 1024 * 1024
MOST_WORDS = 20_000
# Repeats do not count as words, but they take time to read.
MOST_ROWS = 3 * MOST_WORDS
LONGEST_WORD = 60

# A file's bytes, or text that someone typed.
Source = bytes | str
# Whether a column or field of this name holds what is wanted: the words, or the cards' texts.
Wanted = Callable[[str], bool]


class Row(NamedTuple):
    number: int
    cells: list[str]
    # The line before it was cut into cells, if it was text with no header.
    line: str = ""
    heading: bool = False


class Table(NamedTuple):
    rows: list[Row]
    # The columns' names, if the format says for certain which they are.
    header: list[str] | None = None
    # A term and its meaning on each row, rather than words side by side.
    flashcards: bool = False


class TooBig(Malformed):
    pass


def too_many() -> TooBig:
    return TooBig(
        _("This list has more than {most} words: split it into smaller lists.", most=f"{MOST_WORDS:,}")
    )
