"""Jalapeños in a file: read from any list's rows, and written as CSV."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from appliance.games.hot_words.packs.jalapenos.box import MOST_CARDS, JalapenoBox, house_card
from appliance.games.hot_words.packs.jalapenos.card import LISTS, OwnCard, heat_named, written
from appliance.games.hot_words.packs.reader.files import tables
from appliance.games.hot_words.packs.reader.process import within_limits
from appliance.games.hot_words.packs.reader.tables import Row, Source, Table
from appliance.kit.messages import _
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
_NO = ("no", "off", "false", "0", "nein", "non", "falsch", "faux", "falso")
_HEAT_FIRST = re.compile(r"[\[(]?(?P<heat>\w{3,12})(?:[\])]|\s?[:,;|\t]|\s[-–—])\s*(?P<text>.+)")
_HEAT_LAST = re.compile(r"(?P<text>.+)(?:[:,;|\t\[(]|\s[-–—])\s?(?P<heat>\w{3,12})[\])]?")


class Brought(NamedTuple):
    cards: list[OwnCard]
    # Whether each is on, where the file says: built-in cards by id, and the file's own by text.
    switches: dict[str, bool]
    own_switches: dict[str, bool]


def read(data: bytes) -> Brought:
    """Raises Malformed, naming the first bad card, unless every card is good."""
    return within_limits(read_here, data)


def read_here(source: Source) -> Brought:
    cards: dict[str, OwnCard] = {}
    switches: dict[str, bool] = {}
    own_switches: dict[str, bool] = {}
    for table in tables(source, lambda name: _field(name) == "text")[:1]:
        for row, fields in _records(table):
            on = fields.get("on", "").lower()
            try:
                if fields.get("beyond the header"):
                    raise Malformed(
                        _("It has more cells than the header. Put quotes round a cell that has commas in it.")
                    )
                if id := fields.get("house card"):
                    if house_card(id) is None:
                        raise Malformed(_("There is no Jalapeño with the id “{id}”.", id=id[:40]))
                    switches[id] = on not in _NO
                else:
                    card = written(fields)
                    cards[card.text.casefold()] = card
                    own_switches |= {card.text: on not in _NO} if on else {}
            except Malformed as fault:
                where = _("Card {number}: {cause}") if table.header else _("Line {number}: {cause}")
                raise Malformed(where.filled(number=row.number, cause=fault.message)) from None
            if len(cards) > MOST_CARDS:
                raise Malformed(
                    _("This file is too long: the table holds {most} of your own Jalapeños.", most=MOST_CARDS)
                )
    if not cards and not switches:
        raise Malformed(_("There are no Jalapeños in this file."))
    return Brought(list(cards.values()), switches, own_switches)


def write(box: JalapenoBox) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_ALL)
    rows.writerow(_HEADER)
    for own in box.own():
        lists = (", ".join(getattr(own, name)) for name in LISTS)
        rows.writerow(map(as_text, (own.text, own.heat, *lists, "yes" if own.on else "no", "")))
    for card in filter(None, map(house_card, sorted(box.off()))):
        rows.writerow((as_text(card.text), card.heat, *("" for _list in LISTS), "no", card.id))
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _field(name: str) -> str:
    name = name.strip().lower().replace("_", " ")
    return _FIELDS.get(name, name)


def _records(table: Table) -> Iterator[tuple[Row, dict[str, str]]]:
    """Each card's fields. It names its heat, or stands under a heading that does."""
    top = next((row for row in table.rows[:10] if {"text", "heat"} <= set(map(_field, row.cells))), None)
    names = [_field(name or "text") for name in table.header or ()] or [
        *map(_field, top.cells if top else ())
    ]
    heat = ""
    for row in table.rows[table.rows.index(top) + 1 if top else 0 :]:
        cells = [unguarded(cell) for cell in row.cells]
        if named := heat_named("".join(cells).strip("*:[] ")):
            heat = named
        elif any(cells) and not row.heading:
            # Of two columns that mean the same, the first is read.
            fields = (
                dict(reversed([it for it in zip(names, cells, strict=False) if it[1]]))
                if names
                else _unnamed(row.line, cells)
            )
            beyond = "".join(cells[len(names) :]) if names else ""
            yield row, fields | {"heat": fields.get("heat") or heat, "beyond the header": beyond}


def _unnamed(line: str, cells: list[str]) -> dict[str, str]:
    if len(cells) > 1 and heat_named(cells[1]):
        return {"text": cells[0], "heat": cells[1], "words": ",".join(filter(None, cells[2:]))}
    if len(cells) == 2 and heat_named(cells[0]):
        return {"heat": cells[0], "text": cells[1]}
    line = line or "\t".join(filter(None, cells))
    matches = (pattern.fullmatch(line[:400]) for pattern in (_HEAT_FIRST, _HEAT_LAST))
    return next((it.groupdict() for it in matches if it and heat_named(it["heat"])), {"text": line})
