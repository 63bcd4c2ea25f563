"""Jalapeños in a file: a table, JSON or plain lines are read, and CSV is written."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from appliance.games.hot_words.packs.jalapenos.box import MOST_CARDS, JalapenoBox, house_card
from appliance.games.hot_words.packs.jalapenos.card import LISTS, OwnCard, heat_named, written
from appliance.games.hot_words.packs.reader import Unreadable
from appliance.games.hot_words.packs.reader.decoding import decode
from appliance.games.hot_words.packs.reader.workbooks import first_sheet
from appliance.kit.messages import Message, _
from appliance.kit.rules import Malformed
from appliance.kit.spreadsheet import as_text, unguarded

_HEADER = ("Text", "Heat", "Words", "Letters", "Starts", "Ends", "On", "House card")
_OTHER_NAMES = {
    "text": "rule, card, jalapeno, jalapeño, description, texto, texte, testo, regla, regel, règle, regola",
    "heat": "level, spice, difficulty, picor, schärfe, force, piccantezza",
    "words": "word, hot words, banned words, forbidden words, forbidden, palabras, wörter, mots, parole",
    "letters": "letter, contains, letras, buchstaben, lettres, lettere",
    "starts": "starts with, first letters",
    "ends": "ends with, last letters",
}
_FIELDS = {other: name for name, others in _OTHER_NAMES.items() for other in others.split(", ")}
_NO = ("no", "off", "false", "0")
_MOST_ROWS = 10 * MOST_CARDS
_MOST_COLUMNS = 30
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_HEAT_FIRST = re.compile(r"[\[(]?(?P<heat>\w{3,12})(?:[\])]|\s?[:,;|]|\s[-–—])\s*(?P<text>.+)")
_HEAT_LAST = re.compile(r"(?P<text>.+)(?:[:,;|\[(]|\s[-–—])\s?(?P<heat>\w{3,12})[\])]?")

_Fields = Mapping[str, object]
# Where in the file it is, counting from 1, and what it says.
_Record = tuple[int, _Fields]


class Brought(NamedTuple):
    cards: list[OwnCard]
    # Built-in cards by id, with whether each is on.
    switches: dict[str, bool]


def read(data: bytes) -> Brought:
    """Raises Malformed, naming the first bad card, unless every card is good."""
    records, is_json = _records(data)
    cards: dict[str, OwnCard] = {}
    switches = {}
    for number, fields in records:
        on = str(fields.get("on", "")).strip().lower() not in _NO
        try:
            if id := str(fields.get("house card") or "").strip():
                if house_card(id) is None:
                    raise Malformed(_("There is no Jalapeño with the id “{id}”.", id=id[:40]))
                switches[id] = on
            else:
                card = replace(written(fields), on=on)
                cards[card.text.casefold()] = card
        except Malformed as fault:
            where = _("Card {number}: {cause}") if is_json else _("Line {number}: {cause}")
            raise Malformed(where.filled(number=number, cause=fault.message)) from None
        if len(cards) > MOST_CARDS:
            raise Malformed(_too_many())
    if not cards and not switches:
        raise Malformed(_("There are no Jalapeños in this file."))
    return Brought(list(cards.values()), switches)


def write(box: JalapenoBox) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(_HEADER)
    for own in box.own():
        lists = (", ".join(getattr(own, name)) for name in LISTS)
        rows.writerow(map(as_text, (own.text, own.heat, *lists, "yes" if own.on else "no", "")))
    for card in filter(None, map(house_card, sorted(box.off()))):
        rows.writerow((as_text(card.text), card.heat, *("" for _list in LISTS), "no", card.id))
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _records(data: bytes) -> tuple[Iterable[_Record], bool]:
    """The cards as they are written, and whether the file is JSON."""
    try:
        if data.startswith(b"PK\3\4"):
            return _from_rows(list(islice(first_sheet(data, _MOST_COLUMNS), _MOST_ROWS + 1))), False
        text = decode(data)
    except Unreadable:
        raise Malformed(
            _("This file cannot be read as Jalapeños. Save it as CSV, xlsx, JSON or plain text, in UTF-8.")
        ) from None
    if re.match(r'\s*(?:\{|\[\s*[{"\]\[])', text):
        return _from_json(text), True
    tables = [_rows(text, mark) for mark in ",;\t|"]
    headed = next((rows for rows in tables if _header_at(rows) is not None), None)
    if headed:
        return _from_rows(headed), False
    # With no header, the mark that sets a heat apart most often is the one between the columns.
    rows = max(tables, key=lambda rows: sum(map(_is_a_bare_row, rows)))
    if all(_is_a_bare_row(row) for row in rows if any(row)):
        return _from_rows(rows), False
    return _from_lines(text.split("\n")), False


def _rows(text: str, mark: str) -> list[list[str]]:
    try:
        rows = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
        return [[cell.strip() for cell in row] for row in islice(rows, _MOST_ROWS + 1)]
    except csv.Error:
        return [[text]]


def _field(name: str) -> str:
    name = name.strip().lower().replace("_", " ")
    return _FIELDS.get(name, name)


def _header_at(rows: Sequence[Sequence[str]]) -> int | None:
    return next((at for at, row in enumerate(rows[:10]) if {"text", "heat"} <= set(map(_field, row))), None)


def _is_a_bare_row(row: Sequence[str]) -> bool:
    """A text, a heat and perhaps words. A heat in front may be followed by a text with commas in it."""
    return len(row) > 1 and bool(heat_named(row[1]) or (len(row) == 2 and heat_named(row[0])))


def _from_rows(rows: Sequence[Sequence[str]]) -> Iterator[_Record]:
    if len(rows) > _MOST_ROWS:
        raise Malformed(_too_many())
    at = _header_at(rows)
    start = 0 if at is None else at + 1
    for number, row in enumerate(rows[start:], start + 1):
        cells = [unguarded(cell) for cell in row]
        # A Markdown table has a row of dashes.
        if not any(cell.strip("-: ") for cell in row):
            continue
        if at is not None:
            names = [_field(name) for name in rows[at]]
            if any(cells[len(names) :]):
                cause = _("It has more cells than the header. Put quotes round a cell that has commas in it.")
                raise Malformed(_("Line {number}: {cause}", number=number, cause=cause))
            # Of two columns that mean the same, the first is read.
            yield number, dict(reversed(list(zip(names, cells, strict=False))))
        else:
            first, second, *words = (*cells, "")
            text, heat = (second, first) if heat_named(first) and not heat_named(second) else (first, second)
            yield number, {"text": text, "heat": heat, "words": ",".join(filter(None, words))}


def _from_lines(lines: Sequence[str]) -> Iterator[_Record]:
    """Each line names its heat, or stands under a heading that does."""
    if len(lines) > _MOST_ROWS:
        raise Malformed(_too_many())
    heading = ""
    for number, whole in enumerate(lines, 1):
        line = _BULLET.sub("", whole.strip()[:400])
        if heat := heat_named(line.strip("#*:[] ")):
            heading = heat
        elif line and not line.startswith("#"):
            matches = (pattern.fullmatch(line) for pattern in (_HEAT_FIRST, _HEAT_LAST))
            named = next((match for match in matches if match and heat_named(match["heat"])), None)
            yield number, named.groupdict() if named else {"text": line, "heat": heading}


def _from_json(text: str) -> Iterator[_Record]:
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Malformed(_("This JSON is damaged or cut short.")) from None
    if isinstance(value, list):
        groups = {"": value}
    elif "text" in map(_field, value):
        groups = {"": [value]}
    else:
        groups = {key: cards for key, cards in value.items() if isinstance(cards, list)}
    cards = ((heat_named(key), card) for key, group in groups.items() for card in group)
    for number, (heat, card) in enumerate(cards, 1):
        if number > _MOST_ROWS:
            raise Malformed(_too_many())
        fields = card if isinstance(card, dict) else {"text": card}
        yield number, {"heat": heat} | {_field(name): each for name, each in fields.items()}


def _too_many() -> Message:
    return _("This file is too long: the table holds {most} of your own Jalapeños.", most=MOST_CARDS)
