"""A list in JSON: of words, of rows or of objects, alone or inside an object."""

import json
import re

from appliance.games.hot_words.packs.reader.basket import Basket, Why
from appliance.games.hot_words.packs.reader.entries import Unreadable
from appliance.games.hot_words.packs.reader.tables import (
    TOP_ROWS,
    course_given,
    course_named,
    find_header,
    names_courses,
    names_words,
    read_table,
)

_DEEPEST = 8
_TOO_DEEP = 'This JSON is nested too deeply to be a word list: write it as ["volcano", "ice cream"].'
_MEANT_AS_JSON = re.compile(r"""\s*+(?:\[[\s\[]*+["'{]|\[\s*+\[\s*+\[|\{\s*+["'])""")
_OTHER_NAMES = ("answer", "term", "text", "name")


def read_json(text: str, basket: Basket) -> bool:
    """Gather the words, or return False if this is not JSON, as "[x] volcano" is not."""
    if not text.lstrip().startswith(("[", "{")):
        return False
    try:
        value = json.loads(text.strip(), parse_int=str, parse_float=str, strict=False)
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        if not _MEANT_AS_JSON.match(text):
            return False
        raise Unreadable(
            f"This JSON is broken at line {error.lineno}, column {error.colno}: "
            "check its commas, double quotes and brackets."
        ) from None
    _gather(value, None, 0, basket)
    return True


def _gather(value: object, course: int | None, depth: int, basket: Basket) -> None:
    if depth > _DEEPEST:
        raise Unreadable(_TOO_DEEP)
    if isinstance(value, str):
        basket.add(value, course)
    elif isinstance(value, dict):
        _gather_fields(value, course, depth, basket)
    elif isinstance(value, list) and not _read_as_table(value, course, basket):
        for item in value:
            _gather(item, course, depth + 1, basket)


def _gather_fields(fields: dict[str, object], course: int | None, depth: int, basket: Basket) -> None:
    chosen = (
        {key for key in fields if names_words(key) or course_named(key)}
        or set([key for name in _OTHER_NAMES for key in fields if key.lower() == name and depth][:1])
        or {key for key, value in fields.items() if isinstance(value, list | dict)}
    )
    if fields and not chosen:
        raise Unreadable('This JSON has no list of words and no field named "word".')
    for key, value in fields.items():
        if names_courses(key) and isinstance(value, str):
            course = course_given(value, basket)
        elif key not in chosen:
            basket.leave_out(Why.FIELD, key)
    for key, value in fields.items():
        if key in chosen:
            _gather(value, course_named(key) or course, depth + 1, basket)


def _read_as_table(items: list[object], course: int | None, basket: Basket) -> bool:
    lists = [item for item in items if isinstance(item, list)]
    if len(lists) < max(2, len(items)):
        return False
    rows = [
        {at: cell for at, cell in enumerate(row) if isinstance(cell, str) and cell} for row in lists if row
    ]
    at = find_header(rows[:TOP_ROWS])
    if at is not None:
        read_table(rows[:at], rows[at], rows[at + 1 :], basket, course)
    return at is not None
