"""A list in an Excel workbook (.xlsx)."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.columns import SAMPLE
from appliance.games.hot_words.packs.reader.entries import Unreadable
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.shapes import find_shape, read_shape
from appliance.games.hot_words.packs.reader.tables import (
    Row,
    course_named,
    find_header,
    read_cells,
    read_table,
)
from appliance.games.hot_words.packs.reader.workbook_parts import Parts, damaged
from appliance.kit.messages import _

_BOOK = "xl/workbook.xml"
_OTHER_ZIPS = {
    "word/document.xml": _("This is a Word document, not a word list: copy its words and paste them."),
    "ppt/presentation.xml": _("This is a slide show, not a word list: copy its words and paste them."),
    "content.xml": _("This is an OpenDocument file, not a word list: save it as .xlsx, CSV or plain text."),
    "Index/Document.iwa": _(
        "This is a Numbers or Pages file, not a word list: export it as .xlsx, CSV or plain text."
    ),
    "xl/workbook.bin": _("This is a binary workbook (.xlsb), not a word list: save it as .xlsx or CSV."),
    "collection.anki2": _("This is an Anki package, not a word list: export it as Notes in Plain Text."),
}
_DATE_FORMATS = {str(number) for number in (*range(14, 23), 45, 46, 47)}
# Far past the longest word. Many cells can share one string, so its length would multiply.
_LONGEST_CELL = 700
_MOST_SHEETS = 100


def read_workbook(data: bytes, basket: Basket) -> None:
    parts = Parts(data)
    for name, refusal in _OTHER_ZIPS.items():
        if name in parts.names:
            raise Unreadable(refusal)
    if _BOOK not in parts.names:
        raise Unreadable(_("This is a zip archive, not a word list: unpack it first."))
    parts.check_size()
    sheets = []
    for name, rows in _Workbook(parts, basket).sheets():
        top = list(islice(rows, SAMPLE))
        if any(top):
            sheets.append((name, top, find_header(top), rows))
    # Beside a sheet with a header, one without holds instructions or scores.
    headed = any(at is not None for _name, _top, at, _rows in sheets)
    for name, top, at, rows in sheets:
        course = course_named(name)
        if at is not None:
            read_table(top[:at], top[at], chain(top[at + 1 :], rows), basket, course)
        elif course or not headed:
            shape = find_shape(top)
            if not (shape and read_shape(shape, top, rows, basket, course)):
                read_cells(chain(top, rows), basket, course)
        else:
            basket.leave_out(Why.SHEET, name)


def first_sheet(data: bytes, columns: int) -> Iterator[list[str]]:
    """The rows of the first visible sheet, as they are."""
    parts = Parts(data)
    if _BOOK not in parts.names:
        raise damaged()
    parts.check_size()
    for _name, rows in islice(_Workbook(parts, Basket(None)).sheets(), 1):
        yield from ([row.get(at, "") for at in range(columns)] for row in rows)


class _Workbook:
    def __init__(self, parts: Parts, basket: Basket) -> None:
        self._parts = parts
        self._basket = basket
        self._paths: dict[str, str] = {}
        kinds = {}
        for _parent, _tag, link, _text in parts.elements("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")
            self._paths[link.get("Id", "")] = kinds[link.get("Type", "").rpartition("/")[2]] = path
        strings, styles = kinds.get("sharedStrings", ""), kinds.get("styles", "")
        self._strings = list(self._shared_strings(strings)) if strings in parts.names else []
        self._dates = self._date_styles(styles) if styles in parts.names else set()

    def sheets(self) -> Iterator[tuple[str, Iterator[Row]]]:
        sheets = [sheet for _parent, tag, sheet, _text in self._parts.elements(_BOOK) if tag == "sheet"]
        if len(sheets) > _MOST_SHEETS:
            raise Unreadable(
                _(
                    "This workbook has more than {most} sheets: save the words alone as CSV.",
                    most=_MOST_SHEETS,
                )
            )
        for sheet in sheets:
            name = sheet.get("name", "")
            link = next((value for key, value in sheet.items() if key.endswith(":id")), "")
            if sheet.get("state", "visible") == "visible":
                yield name, self._rows(self._paths.get(link, ""))
            else:
                self._basket.leave_out(Why.HIDDEN, name)

    def _shared_strings(self, path: str) -> Iterator[str]:
        runs = []
        for parent, tag, _attributes, text in self._parts.elements(path):
            # rPh holds how Japanese text is pronounced.
            if tag == "t" and parent != "rPh":
                runs.append(text)
            elif tag == "si":
                yield _joined(runs)
                runs = []

    def _date_styles(self, path: str) -> set[str]:
        formats, styles = set(_DATE_FORMATS), []
        for parent, tag, attributes, _text in self._parts.elements(path):
            if tag == "numFmt":
                code = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", attributes.get("formatCode", "")[:255])
                if re.search("[dmyh]", code, re.I):
                    formats.add(attributes.get("numFmtId", ""))
            elif (parent, tag) == ("cellXfs", "xf"):
                styles.append(attributes.get("numFmtId"))
        return {str(at) for at, style in enumerate(styles) if style in formats}

    def _rows(self, path: str) -> Iterator[Row]:
        """The filled rows, with one empty row for each gap between them."""
        row: Row = {}
        inside: dict[str, list[str]] = {}
        column, last = -1, 0
        for parent, tag, attributes, text in self._parts.elements(path):
            if tag in ("v", "f", "t") and parent != "rPh":
                inside.setdefault(tag, []).append(text)
            elif tag == "c":
                column = _column(attributes.get("r", ""), column + 1)
                if inside and (cell := self._cell(attributes, inside).strip()):
                    row[column] = cell
                inside = {}
            elif tag == "row":
                if row:
                    number = _whole(attributes.get("r", str(last + 1)))
                    if number > last + 1:
                        yield {}
                    yield row
                    last = number
                row, column = {}, -1

    def _cell(self, attributes: dict[str, str], inside: dict[str, list[str]]) -> str:
        kind, value = attributes.get("t", "n"), _joined(inside.get("v") or inside.get("t", []))
        # A word typed with = in front has no value, or an error for one.
        if (kind == "e" or not (value or kind == "str")) and (formula := _joined(inside.get("f", []))):
            return "=" + formula
        if not value:
            return ""
        if kind == "s":
            if _whole(value) >= len(self._strings):
                raise damaged()
            return self._strings[_whole(value)]
        if kind in ("e", "d") or (kind == "n" and attributes.get("s") in self._dates):
            self._basket.leave_out(Why.DATE, attributes.get("r", value))
            return ""
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind == "n":
            with suppress(ValueError):
                return f"{float(value):.15g}"
        return value


def _joined(runs: list[str]) -> str:
    text = "".join(runs)[:_LONGEST_CELL]
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _column(reference: str, otherwise: int) -> int:
    """0 for A7, 27 for AB7."""
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1 if number else otherwise


def _whole(digits: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", digits.strip()):
        raise damaged()
    return int(digits)
