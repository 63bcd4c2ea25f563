"""From a file to tables. The content decides how it is read, whatever its name."""

import io
import re
from collections.abc import Sequence

from appliance.games.hot_words.packs.reader.json_rows import START, json_table
from appliance.games.hot_words.packs.reader.tables import Row, Source, Table, Wanted
from appliance.games.hot_words.packs.reader.text_rows import text_table
from appliance.kit.messages import _
from appliance.kit.rules import Malformed

# What comes along when a list is copied: a chat's code block, or a terminal's colours.
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[\d;]*m", re.M)
_CODE = re.compile(
    r"\s*(?://|<!doctype\s|<\?xml\s|\{\\rtf|<(\w+)\b[^<>]*>\s*<.*</\1>\s*\Z)"
    r"|(?:[^\n]*\n){0,20}?(?:(?:export|const|let|var) ){0,2}[\w.]+ ?= ?[\[{] *[\n'\"{]",
    re.I | re.S,
)
_NO_LIST = _("This is neither text nor a workbook that can be opened. Paste its words instead.")
_REFUSALS = {
    "image": _("This is a picture, not a word list: type or paste its words."),
    "application/pdf": _("This is a PDF, not a word list: copy its words and paste them."),
}


def tables(source: Source, wanted: Wanted) -> list[Table]:
    if isinstance(source, bytes):
        import chardet

        era = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
        found = chardet.detect(source, encoding_era=era, prefer_superset=True, max_bytes=len(source) + 1)
        if found["encoding"] is None:
            return _workbook(source, found["mime_type"] or "")
        source = source.decode(found["encoding"], "replace")
    text = _WRAPPING.sub("", "\n".join(source.lstrip("\ufeff").splitlines()))
    if _CODE.match(text):
        raise Malformed(
            _("This is code, XML or formatted text, not a list. Copy its words, and paste them one a line.")
        )
    return [(json_table if START.match(text) else text_table)(text, wanted)]


def _workbook(data: bytes, mime_type: str) -> list[Table]:
    import python_calamine as calamine

    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [it.name for it in book.sheets_metadata if it.visible == calamine.SheetVisibleEnum.Visible]
        return [_sheet(name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in shown]
    except calamine.CalamineError:
        raise Malformed(
            _REFUSALS.get(mime_type.partition("/")[0]) or _REFUSALS.get(mime_type, _NO_LIST)
        ) from None


def _sheet(name: str, values: Sequence[Sequence[object]]) -> Table:
    rows = [Row(0, [name], heading=True)]
    for number, row in enumerate(values, 1):
        cells = [f"{value:.15g}" if isinstance(value, float) else str(value).strip() for value in row]
        if any(cells):
            rows.append(Row(number, cells))
    return Table(rows)
