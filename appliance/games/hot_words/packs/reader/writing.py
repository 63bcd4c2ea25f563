"""A pack as a CSV file, and the guard that keeps a spreadsheet from running a cell."""

import csv
import io
import re
from collections.abc import Iterable

from appliance.games.hot_words.packs.reader.entries import Entry

# Apostrophes already there are guarded too, so that taking one off always gives the word back.
_FORMULA = re.compile(r"[\t\r\n]|['\s]*[-=+@－＝＋＠]")


def write(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(("Word", "Course"))
    rows.writerows((as_text(entry.word), entry.course) for entry in entries)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
