"""A list in plain text: a table if it has a header, and otherwise notes."""

import re
from collections.abc import Iterable
from itertools import islice

from appliance.games.hot_words.packs.reader.basket import Basket, Why
from appliance.games.hot_words.packs.reader.cells import ANY_SEPARATOR, lines_of, split
from appliance.games.hot_words.packs.reader.notes import RULE, read_notes, unmarked
from appliance.games.hot_words.packs.reader.tables import TOP_ROWS, Row, course_named, find_header, read_table
from appliance.games.hot_words.packs.reader.writing import unguarded

_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[\t;,]*\n', re.I)
_LONGEST_HEADER = 5000
_SAMPLE = 200


def read_text(text: str, basket: Basket) -> None:
    declared = _DECLARED.match(text)
    lines = lines_of((text[declared.end() :] if declared else text).lstrip("\n"))
    headers = []
    for separator in declared[1] if declared else "\t;,|，":
        top = list(_rows((line[:_LONGEST_HEADER] for line in lines[:TOP_ROWS]), separator))
        if (at := find_header(top)) is not None:
            headers.append((len(top[at]), separator in lines[at], at, separator, top))
    if not headers:
        read_notes(lines, declared[1] if declared else _separators(lines), basket)
        return
    width, has_columns, at, separator, top = max(headers, key=lambda header: header[:2])
    body = lines[at + 1 :]
    if width > 1 or has_columns:
        read_table(top[:at], top[at], _rows(filter(None, body), separator), basket, None)
        return
    for title in filter(None, top[:at]):
        basket.leave_out(Why.TITLE, " ".join(title.values()))
    if any(map(course_named, top[at].values())):
        read_notes(lines[at:], _separators(body), basket)
        return
    # Under "Word", each line is one word, commas and all, unless commas are the rule.
    sample = _sample(body)
    lists = sum(len(split(line, ANY_SEPARATOR)) > 1 for line in sample)
    one_a_line = "s" not in lines[at].lower() and lists <= len(sample) / 2
    if one_a_line:
        body = [line.rstrip(ANY_SEPARATOR) for line in body]
    read_notes(body, "\t" if one_a_line else _separators(body), basket)


def _rows(lines: Iterable[str], separator: str) -> Iterable[Row]:
    for line in lines:
        if separator != "|":
            heading = line.startswith(("# ", "## ", "### ")) and separator not in line
            yield {} if heading else {at: unguarded(cell) for at, cell in split(line, separator).items()}
        elif RULE.fullmatch(line) or "|" not in line:
            yield {}
        else:
            yield {at: unmarked(cell) for at, cell in split(line, separator).items()}


def _separators(lines: list[str]) -> str:
    """Where tabs or semicolons part the cells of nearly every line, a comma is part of a word."""
    sample = _sample(lines)
    for separator in "\t;":
        if len(sample) == 1:
            if sample[0].count(separator) > sum(map(sample[0].count, ANY_SEPARATOR)) / 2:
                return separator + "\t"
        elif sum(len(split(line, separator)) > 1 or line.endswith(separator) for line in sample) > 0.6 * len(
            sample
        ):
            return separator + "\t"
    return ANY_SEPARATOR


def _sample(lines: list[str]) -> list[str]:
    return [line[:_LONGEST_HEADER] for line in islice(filter(str.strip, lines), _SAMPLE)]
