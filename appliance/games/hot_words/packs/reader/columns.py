"""From a table to the cells that hold its words: the column asked for, or else the likeliest."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from appliance.games.hot_words.packs.reader import names
from appliance.games.hot_words.packs.reader.tables import LONGEST_WORD, Row, Table
from appliance.games.hot_words.packs.reader.text_rows import COMMA, split
from appliance.kit.text import tidy

# Besides one column, a host may choose all of them, or the lines uncut.
ALL, LINES = "all", "lines"
_SAMPLE = 200
_MOST_COLUMNS = 50
# Also a price, a date, a formula or an id.
_NUMBER = re.compile(r"=.*|[^\W\d]{0,2}[\W_]*\d[\d\W]*")
# As in "Word 1, Word 2".
_NUMBERED = re.compile(r"(?<![^\t])(?P<name>[^\d\t]{3,20})1\t(?P=name)2\b")
# Two phrases and a comma, as in "waste not, want not".
_SAYING = re.compile(r"[^\s,;]+(?: [^\s,;]+)+,(?: [^\s,;]+){2,}")


class Column(NamedTuple):
    at: int
    name: str
    sample: list[str]


class Layout:
    """A table's titles, header and body, and the ways to read it."""

    def __init__(self, table: Table) -> None:
        filled = [row for row in table.rows if any(row.cells) and not row.heading]
        found = _header(filled) if table.header is None else None
        self.header = [tidy(name[:60]) for name in (found.cells if found else table.header or ())]
        self._course_at = next((at for at, it in enumerate(self.header) if names.heads_courses(it)), None)
        # A header of one cell might have been meant as a word, so it is told of as a title is.
        self.titles = filled[: filled.index(found) + (not any(found.cells[1:]))] if found else []
        self.totals = [row for row in filled[1:][-1:] if self._is_total(row)]
        # Tables that were pasted together repeat their header.
        dropped = {row.number for row in (*self.titles, *self.totals)}
        dropped |= {row.number for row in filled if found and row.cells == found.cells}
        self._rows = [row for row in table.rows if row.heading or row.number not in dropped]
        self.titles += [row for row in self._rows if row.heading and row.number and not self._course(row)]
        body = [row for row in self._rows if any(row.cells) and not row.heading and not self._course(row)]
        self.columns = _columns(self.header, body)
        # Hints and numbers do not stand in for a column of words that is empty.
        filled_names = (column.name for column in self.columns.values())
        if any(map(names.heads_words, self.header)) and not any(map(names.heads_words, filled_names)):
            self.columns = {}
        self._courses = {it.at: names.course_named(it.name) for it in self.columns.values()}
        self.keys = [*self.columns, *[ALL] * (len(self.columns) > 1)]
        self.likeliest, self.toss_up = self._likeliest(body[:_SAMPLE], table.flashcards)
        if not self.header and body and all(row.line for row in body):
            self._offer_lines(body)

    def cells(self, key: str) -> Iterator[tuple[str, str]]:
        """Each word as it is written, with what is said of its course."""
        course = ""
        for row in self._rows:
            if number := self._course(row):
                course = str(number)
            elif not row.heading:
                own = "" if self._course_at is None else "".join(row.cells[self._course_at :][:1])
                for at, cell in self._chosen(row, key):
                    yield cell, str(self._courses.get(at) or own or course)

    def _chosen(self, row: Row, key: str) -> list[tuple[int, str]]:
        if key == LINES:
            return [(0, row.line if any(row.cells[1:]) else row.cells[0])]
        if key != ALL:
            return [(at, cell) for at, cell in enumerate(row.cells) if at == self.columns[key].at]
        cells = enumerate(split(row.line, COMMA) if self.likeliest == LINES else row.cells)
        if any(self._courses.values()):
            return [(at, cell) for at, cell in cells if self._courses.get(at)]
        return [(at, cell) for at, cell in cells if at != self._course_at]

    def _likeliest(self, body: Sequence[Row], flashcards: bool) -> tuple[str, bool]:
        columns = self.columns
        roles = {key: names.role(column.name) for key, column in columns.items()}
        named = [key for key in columns if roles[key] == "answer"]
        wordy = [key for key in columns if roles[key] != "other" and _are_words(columns[key].sample)]
        if len(columns) < 2:
            return next(iter(columns), ALL), False
        numbered = named and _NUMBERED.match("\t".join(self.header))
        if numbered or any(self._courses.values()) or set(roles.values()) == {"group"}:
            return ALL, False
        if named:
            return named[0], False
        full = [key for key in columns if len(columns[key].sample) > len(body) / 2]
        is_grid = not flashcards and (set(full) <= set(wordy) or not wordy)
        if not self.header and (len(body) == 1 or is_grid):
            return ALL, len(body) > 1 and len(full) == len(columns)
        likely = [key for key in wordy if roles[key] == "likely"] or wordy
        others = [key for key in columns if not _are_numbers(columns[key].sample)]
        return (likely or others or [*columns])[0], len(likely) != 1

    def _offer_lines(self, body: Sequence[Row]) -> None:
        """A mark may part two words, or be part of a phrase."""
        uncut = (row.line for row in body if len(row.cells) == 1)
        if len(self.columns) == 1 and any(any(split(line, COMMA)[1:]) for line in uncut):
            self.keys, self.likeliest = [LINES, ALL], LINES
        elif len(body) == 1 and len(self.columns) > 1:
            self.keys = [ALL, LINES] if len(self.columns) == 2 and " " in body[0].cells[0] else [ALL]
            if LINES in self.keys and _SAYING.fullmatch(body[0].line):
                self.likeliest, self.toss_up = LINES, True
        elif len(self.columns) > 1 and all(len(row.line) <= LONGEST_WORD for row in body):
            self.keys.append(LINES)

    def _course(self, row: Row) -> int | None:
        """The course that a row sets for those below it."""
        lone = row.heading or (self._course_at is None and not any(row.cells[1:]))
        return names.course_named(row.cells[0]) if lone and row.cells else None

    def _is_total(self, row: Row) -> bool:
        sums = [it for at, it in enumerate(row.cells) if at != self._course_at or not names.course_in(it)]
        label = [cell for cell in sums if cell and not _NUMBER.fullmatch(cell)][:1]
        return any(map(names.TOTAL.fullmatch, label)) and any(map(_NUMBER.fullmatch, sums))


def _header(rows: Sequence[Row]) -> Row | None:
    """The first row with several cells, if they are names. One column needs a name like Word."""
    first = " ".join(filter(None, rows[0].cells)) if rows else ""
    lone = (
        rows[0]
        if names.role(first) == "answer" and " " not in first and first not in names.ORDINARY
        else None
    )
    at = next((at for at, row in enumerate(rows[:10]) if sum(map(bool, row.cells)) > 1), None)
    if at is None:
        return lone
    # A title may have a date or a name beside it.
    for row in rows[at + 1 : at + 4]:
        if _all_names(row) and not _all_names(rows[at]):
            return row
    row, below = rows[at], [row.cells for row in rows[at + 1 : at + _SAMPLE]]
    if _all_names(row) and (below or any(map(names.heads_words, row.cells))):
        return row
    # Text over a column of numbers is a name, in any language.
    over_numbers = len(below) > 1 and any(
        cell and not _NUMBER.fullmatch(cell) and all(_NUMBER.fullmatch("".join(it[at:][:1])) for it in below)
        for at, cell in enumerate(row.cells[:_MOST_COLUMNS])
    )
    named = "answer" in map(names.role, row.cells) or _NUMBERED.search("\t".join(row.cells[:9]))
    return row if over_numbers or (named and below) else lone


def _all_names(row: Row) -> bool:
    cells = [cell for cell in row.cells[:_MOST_COLUMNS] if cell]
    roles = [names.role(cell) or names.heads_courses(cell) or names.heads_words(cell) for cell in cells]
    # "Kettle, Noun, Easy" is a word with its labels.
    known = len(cells) if all(roles) else sum(role not in (False, "group") for role in roles)
    return len(cells) > 1 and known > len(cells) / 2


def _columns(header: Sequence[str], rows: Sequence[Row]) -> dict[str, Column]:
    columns: dict[str, Column] = {}
    for at in range(min(_MOST_COLUMNS, max((len(row.cells) for row in rows), default=0))):
        name = header[at] if at < len(header) else ""
        if sample := [*islice((row.cells[at] for row in rows if any(row.cells[at : at + 1])), _SAMPLE)]:
            usable = name and not name.isdigit() and name not in (ALL, LINES, *columns)
            columns[name if usable else str(at + 1)] = Column(at, name, sample)
    return columns


def _are_numbers(cells: Sequence[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell[:40])) for cell in cells) > len(cells) / 2


def _are_words(cells: Sequence[str]) -> bool:
    """Not numbers, labels that repeat, or sentences."""
    varied = len(set(cells)) > 0.6 * len(cells)
    return varied and not _are_numbers(cells) and sum(it.count(" ") > 3 for it in cells) <= len(cells) / 2
