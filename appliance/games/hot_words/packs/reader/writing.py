"""A pack as a CSV file."""

import csv
import io
from collections.abc import Iterable

from appliance.games.hot_words.packs.reader.entries import Entry
from appliance.kit.spreadsheet import as_text


def write(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(("Word", "Course"))
    rows.writerows((as_text(entry.word), entry.course) for entry in entries)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
