"""A list in JSON: of words, of rows or of objects, alone or inside an object."""

import json
import re
from contextlib import suppress
from itertools import islice

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.columns import MOST_COLUMNS, SAMPLE, Column, likeliest
from appliance.games.hot_words.packs.reader.entries import Unreadable
from appliance.games.hot_words.packs.reader.json_fields import KEYS, VALUES, WORD, Fields, too_deep
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.names import Role, role
from appliance.games.hot_words.packs.reader.shapes import find_shape, read_shape
from appliance.games.hot_words.packs.reader.tables import course_given, course_named, find_header, read_table
from appliance.kit.messages import _

_MEANT_AS_JSON = re.compile(r"""\s*+(?:\[[\s\[]*+["'{]|\[\s*+\[\s*+\[|\{\s*+["'])""")
# Lists that hold a group's answers, where the group's own name is beside them.
_CONTENTS = ("items", "cards", "entries", "list", "prompts", "data", "values")
_COMMENTS = re.compile(r"\A(?:(?://|#).*\n){0,30}\s*")
_NO_LIST = _('This JSON has no list of words and no field named "word".')
_loads = json.JSONDecoder(parse_int=str, parse_float=str, strict=False).decode


def read_json(text: str, basket: Basket) -> bool:
    """Gather the words, or return False if this is not JSON, as "[x] volcano" is not."""
    # Blank lines take the place of opening comments, so that a fault is told with its own line.
    text = _COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    if not text.lstrip().startswith(("[", "{")):
        return False
    try:
        value = _parsed(text.rstrip())
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        if not _MEANT_AS_JSON.match(text):
            return False
        raise Unreadable(
            _(
                "This JSON is broken at line {line}, column {column}: "
                "check its commas, double quotes and brackets.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    if not _read_as_table(value, basket):
        _read_fields(value, basket)
    return True


def _parsed(text: str) -> object:
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        # JSON Lines has one object a line.
        if error.msg == "Extra data" and text.lstrip().startswith("{"):
            with suppress(json.JSONDecodeError):
                return [_loads(line) for line in text.split("\n") if line.strip()]
        raise


def _read_fields(value: object, basket: Basket) -> None:
    fields = Fields(value)
    if not fields.by_name:
        if value and isinstance(value, dict) and not any(isinstance(item, list) for item in value.values()):
            raise Unreadable(_NO_LIST)
        return
    columns = [
        Column(number, name, [text for text, _course in field.cells[:SAMPLE]], _bonus(name, fields))
        for number, (name, field) in enumerate(islice(fields.by_name.items(), 10 * MOST_COLUMNS), 1)
    ]
    best, toss_up = likeliest(columns)
    flat = isinstance(value, dict) and not any(isinstance(item, list | dict) for item in value.values())
    if flat and len(best.values) == 1 and role(best.name) is not Role.ANSWER:
        raise Unreadable(_NO_LIST)
    # Lists side by side in one object, such as "animals" and "others" beside a title, are all answers.
    together = [column for column in columns if _is_loose_list(column.name, value)]
    if len(together) < 2 or best not in together or role(best.name) is Role.ANSWER:
        together = []
    toss_up = not together and (toss_up or fields.toss_up)
    chosen = basket.chooser.choose(columns, None if together else best, toss_up=toss_up, together=together)
    taken = {column.name for column in ([chosen] if chosen else together)}
    for name, field in fields.by_name.items():
        if name not in taken:
            basket.leave_out(Why.FIELD, name)
            continue
        for text, course in field.cells:
            basket.add(text, course_given(course, basket) if course else None)


def _is_loose_list(name: str, value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get(name), list) and role(name) is not Role.OTHER


def _bonus(name: str, fields: Fields) -> float:
    """What a field's place says for it, beside its name and contents."""
    field = fields.by_name[name]
    if name == KEYS:
        return 12 if fields.keys_are_answers else -8
    if name == WORD:
        # A list of "words" beside an "answer" is what may not be said. Beside a "title", it may be either.
        beside = {
            role(other)
            for other, found in fields.by_name.items()
            if not found.in_lists and len(found.cells) > 1
        }
        if field.in_lists and Role.ANSWER in beside:
            return -1
        return -4.5 if field.in_lists and Role.MAYBE in beside else 12
    if field.in_lists:
        if name == VALUES or name.lower() in _CONTENTS:
            return 2
        return -2
    # A field that comes once is the list's title.
    return -6 if len(field.cells) == 1 and role(name) is not Role.ANSWER else 0


def _read_as_table(value: object, basket: Basket) -> bool:
    """Gather a list of rows, which may be inside an object."""
    if isinstance(value, dict):
        inside = [item for item in value.values() if isinstance(item, list | dict)]
        value = inside[0] if len(inside) == 1 and not any(map(course_named, value)) else None
    if not isinstance(value, list) or len(value) < 2 or not all(isinstance(row, list) for row in value):
        return False
    rows = [
        {at: cell for at, cell in enumerate(row) if isinstance(cell, str) and cell} for row in value if row
    ]
    top = rows[:SAMPLE]
    if (at := find_header(top)) is not None:
        read_table(rows[:at], rows[at], rows[at + 1 :], basket, None)
        return True
    shape = find_shape(top)
    return shape is not None and read_shape(shape, top, rows[SAMPLE:], basket, None)
