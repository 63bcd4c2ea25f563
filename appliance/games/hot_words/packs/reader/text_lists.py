"""A list in plain text: a table or flashcards if it has that shape, and otherwise notes."""

import re
from collections.abc import Iterable
from itertools import islice

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.cells import ANY_SEPARATOR, lines_of, split
from appliance.games.hot_words.packs.reader.columns import SAMPLE, Holds
from appliance.games.hot_words.packs.reader.flashcards import cards_of, read_anki
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.names import Role, role
from appliance.games.hot_words.packs.reader.notes import RULE, read_notes, unbulleted, unmarked
from appliance.games.hot_words.packs.reader.shapes import Shape, find_shape, read_shape
from appliance.games.hot_words.packs.reader.tables import TOP_ROWS, Row, course_named, find_header, read_table
from appliance.kit.spreadsheet import unguarded

_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[\t;,]*\n', re.I)
_LONGEST_HEADER = 5000


def read_text(text: str, basket: Basket) -> None:
    declared = _DECLARED.match(text)
    lines = lines_of((text[declared.end() :] if declared else text).lstrip("\n"))
    if read_anki(lines, basket):
        return
    headers = []
    # In a download, no word is to be taken for a header under another separator.
    likely = "," if lines[0] == '"Word","Course"' else "\t;,|，"
    for separator in declared[1] if declared else likely:
        top = list(_rows((line[:_LONGEST_HEADER] for line in lines[:TOP_ROWS]), separator))
        if (at := find_header(top)) is not None:
            headers.append((len(top[at]), separator in lines[at], at, separator, top))
    if not headers:
        if not _read_by_shape(lines, declared[1] if declared else "\t;|,，", basket):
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


def _read_by_shape(lines: list[str], separators: str, basket: Basket) -> bool:
    """Gather the words of a table or of flashcards, or return False if the lines are neither."""
    start = [line[:_LONGEST_HEADER] for line in lines[:SAMPLE]]
    sample = _sample(start)
    bulleted = sum(unbulleted(line) != line for line in sample) > len(sample) / 2
    ruled = any("|" in line and RULE.fullmatch(line) for line in start[:TOP_ROWS])
    counts = {separator: sum(separator in line for line in sample) for separator in separators}
    most = max(counts.values())
    separator = next(separator for separator, count in counts.items() if count >= 0.8 * most)
    shape = None
    if most >= len(sample) / 2 and not bulleted:
        shape = find_shape(list(_rows(start, separator)), ruled=ruled, pairs=separator == "\t")
    if shape and separator in ",;" and _is_by_hand(shape, sample, separator):
        shape = None
    # The commas in "term - one thing, or another" part no columns.
    if not shape or (separator in ",;" and not shape.header and not _is_labelled(shape)):
        cards = cards_of(lines) or []
        if card_shape := find_shape(cards[:SAMPLE], pairs=True):
            return read_shape(card_shape, cards[:SAMPLE], cards[SAMPLE:], basket, None)
    if not shape or (shape.is_grid and any(line.startswith("#") or ": " in line for line in sample)):
        return False
    rows = iter(_rows(lines, separator))
    return read_shape(shape, list(islice(rows, SAMPLE)), rows, basket, None)


def _is_by_hand(shape: Shape, sample: list[str], separator: str) -> bool:
    """Someone who types a space after each comma is listing words, unless more than that makes it a table."""
    spaced = sum(line.count(f"{separator} ") for line in sample) > 0.8 * sum(
        line.count(separator) for line in sample
    )
    named = any(role(name) in (Role.ANSWER, Role.OTHER) for name in shape.header.values())
    return spaced and not (named or shape.is_grid or _is_labelled(shape))


def _is_labelled(shape: Shape) -> bool:
    return any(column.holds in (Holds.CODES, Holds.LABELS) for column in shape.columns)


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
    return [line[:_LONGEST_HEADER] for line in islice(filter(str.strip, lines), SAMPLE)]
