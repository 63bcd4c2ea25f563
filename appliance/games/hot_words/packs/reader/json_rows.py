"""From JSON to rows. Each card is a row, and the name of a group of cards is a heading."""

import json
import re
from collections.abc import Iterator
from typing import Any

from appliance.games.hot_words.packs.reader.names import course_named, role
from appliance.games.hot_words.packs.reader.tables import Row, Table, Wanted
from appliance.kit.messages import _
from appliance.kit.rules import Malformed

# "[citation needed]" and "{{7*7}}" are words.
START = re.compile(r'\s*(?:[\[{]\s*){1,9}["\]}]|\s*\[\s*(?:[\[{]|[\d.]+\s*,)')
# A card has a few fields, and forbids a few words. A longer list is a group of answers.
_FEW = 8


def json_table(text: str, wanted: Wanted) -> Table:
    try:
        # One object a line is a list of them.
        values = json.loads("[" + re.sub(r"(?<=\})[ \t]*(?=\n+\{)", ",", text) + "]")
        value = values[0] if len(values) == 1 else values
        if isinstance(value, list) and all(isinstance(row, list) for row in value):
            nested = any(isinstance(cell, list) for row in value for cell in row)
            return Table([Row(at, [*map(_cell, row)]) for at, row in enumerate(value, 1)], flashcards=nested)
        found = list(_cards(value, wanted, None))
    except (ValueError, RecursionError) as fault:
        refusal = _("This JSON is damaged or cut short at line {line}.", line=getattr(fault, "lineno", 1))
        raise Malformed(refusal) from None
    cards = [card for card in found if isinstance(card, dict)]
    is_list = {name: isinstance(it, list) for card in cards for name, it in card.items() if name}
    header = sorted(is_list, key=is_list.__getitem__)[:50] or [""]
    # A bare word among cards belongs with their words.
    main = next(filter(wanted, header), header[0])
    rows = (
        Row(at, [_cell({main: card.get(""), **card}.get(name)) for name in header])
        for at, card in enumerate(cards, 1)
    )
    return Table([Row(0, [it], heading=True) if isinstance(it, str) else next(rows) for it in found], header)


def _cards(value: Any, wanted: Wanted, parent: type | None) -> Iterator[dict[str, Any] | str]:
    if not isinstance(value, dict):
        for item in value if isinstance(value, list) else [value]:
            yield from _cards(item, wanted, list) if isinstance(item, list | dict) else [{"": item}]
        return
    inner = {name: it for name, it in value.items() if isinstance(it, list | dict)}
    plain = value.keys() - inner.keys()
    if any(map(wanted, plain)):
        yield value
    elif groups := _groups(inner, wanted):
        for name, group in groups.items():
            yield f"Course {value['course']}" if "course" in plain else name
            yield from _cards(group, wanted, dict)
    elif plain and len(value) > 1 and (parent is list or (parent and "likely" in map(role, plain))):
        yield value
    else:
        yield from _keys_and_values(value, 1 if parent is None and len(inner) < 3 else _FEW)


def _groups(inner: dict[str, Any], wanted: Wanted) -> dict[str, Any]:
    """The fields that hold cards. There are none if the fields' own names are the answers."""
    named = {name: it for name, it in inner.items() if wanted(name) or role(name) in ("group", "likely")}
    if named and len(inner) <= 2 * len(named) + 2:
        return inner if all(role(name) == "group" or course_named(name) for name in named) else named
    return {name: it for name, it in inner.items() if _holds_cards(it, wanted)}


def _holds_cards(value: Any, wanted: Wanted) -> bool:
    if isinstance(value, list):
        return any(isinstance(it, dict) for it in value)
    return any(map(wanted, value)) or "other" not in map(role, value)


def _keys_and_values(value: dict[str, Any], few: int) -> Iterator[dict[str, Any]]:
    """Answers with what they forbid, or groups with their answers. The likelier reading comes first."""
    lists = {name: it for name, it in value.items() if isinstance(it, list)}
    grouped = any(len(items) > few for items in lists.values())
    for name, items in (lists or {name: [it] for name, it in value.items()}).items():
        for at, item in enumerate(items or [None]):
            key = None if at else name
            yield {"values": item, "keys": key} if grouped else {"keys": key, "values": item}


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "".join(f"{_cell(item)}, " for item in value if not isinstance(item, list))
    return "" if value is None or isinstance(value, dict) else str(value).strip()
