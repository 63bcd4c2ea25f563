"""A pack as a CSV file."""

import csv
import io
from collections.abc import Iterable

from appliance.games.hot_words.packs.shelf import PackWord
from appliance.kit.spreadsheet import as_text


def as_csv(words: Iterable[PackWord]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(("Word", "Course"))
    rows.writerows((as_text(word), course) for word, course in words)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
