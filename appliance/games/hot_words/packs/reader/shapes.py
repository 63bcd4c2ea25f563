"""Tables with no Word header: whether the first row is a header, and where the answers are."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from appliance.games.hot_words.packs.reader import second_header
from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.columns import (
    MOST_COLUMNS,
    Column,
    Holds,
    is_code,
    likeliest,
    word_count,
)
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.names import Role, bare_role, promises_numbers, role
from appliance.games.hot_words.packs.reader.tables import (
    TOP_ROWS,
    Row,
    columns_of,
    course_named,
    read_columns,
)


@dataclass
class Shape:
    # Where the header, or else the first row of answers, is.
    start: int
    header: Row
    columns: list[Column]
    # None where every column holds answers.
    best: Column | None
    toss_up: bool

    @property
    def is_grid(self) -> bool:
        """Nothing but words, set out in rows."""
        return not self.header and self.best is None


def find_shape(top: Sequence[Row], *, ruled: bool = False, pairs: bool = False) -> Shape | None:
    """The shape of a table from its first rows, or None if they make no table.

    `ruled` says that the header is underlined, and `pairs` that two columns are likely to be flashcards.
    """
    widths = Counter(len(row) for row in top if len(row) > 1)
    if not widths or max(map(max, filter(None, top))) >= MOST_COLUMNS:
        return None
    usual = max(widths, key=lambda width: (widths[width], width))
    start = next(at for at, row in enumerate(top) if len(row) >= usual or (len(row) > 1 and _is_named(row)))
    first, body = top[start], list(filter(None, top[start + 1 :]))
    above = sum(map(bool, top[:start]))
    if not body or start >= TOP_ROWS or above > len(body):
        return None
    for at in range(max(start - 1, 0), start + 1):
        below = list(filter(None, top[at + 2 :]))
        if below and (header := _two_row_header(top[at], top[at + 1])):
            return _headed(at + 1, header, below)
    regular = sum(len(row) == usual for row in body) >= 0.7 * len(body)
    fits = sum(max(row) <= max(first) for row in body) >= 0.7 * len(body)
    named = _is_named(first) and not _belied(first, body)
    if fits and (named or (ruled and len(body) > 1) or (regular and _stands_out(first, body))):
        return _headed(start, first, body)
    rows = [first, *body]
    if sum(len(row) > 1 for row in rows) < 0.75 * len(rows) or any(map(_names_a_course, top)):
        return None
    # Short rows above the first full one are answers with a label missing, unless they read as titles.
    while start and top[start - 1] and (len(top[start - 1]) > 1 or _fits_in(top[start - 1], rows)):
        start -= 1
        rows.insert(0, top[start])
    return _bare(start, rows, regular, pairs)


def read_shape(
    shape: Shape, top: Sequence[Row], rest: Iterable[Row], basket: Basket, course: int | None
) -> bool:
    """Gather the answers, or return False for a grid, which is to be read cell by cell."""
    plain = [column for column in shape.columns if column.holds is not Holds.CODES]
    together = [column for column in plain if role(column.name) is not Role.OTHER]
    if shape.best is None:
        together = together if shape.header and together else shape.columns
    elif len(together) < 2:
        together = []
    chosen = basket.chooser.choose(shape.columns, shape.best, toss_up=shape.toss_up, together=together)
    if chosen is None and shape.is_grid:
        return False
    for title in filter(None, top[: shape.start]):
        basket.leave_out(Why.TITLE, " ".join(title.values()))
    taken = dict.fromkeys(column.number - 1 for column in ([chosen] if chosen else together))
    rows = chain(top[shape.start + bool(shape.header) :], rest)
    read_columns(shape.header, taken, rows, basket, course)
    return True


def _headed(start: int, header: Row, body: list[Row]) -> Shape:
    columns = columns_of(header, body)
    stems = Counter(map(_stem, header.values()))
    for column in columns:
        # Numbered columns beside one that is not are its forbidden words or hints.
        if stems[_stem(column.name)] > 1:
            column.bonus = -9 if len(stems) > 1 else 0
        elif not column.name or len(column.values) < len(body) / 2:
            column.bonus = -2
    best, toss_up = likeliest(columns)
    wordy = [column for column in columns if column.name and column.holds is not Holds.CODES]
    roles = [role(column.name) for column in wordy]
    groups = roles.count(Role.GROUP)
    if len(wordy) > 1 and Role.OTHER not in roles:
        if groups >= len(wordy) / 2 and Role.ANSWER not in roles:
            return Shape(start, header, columns, None, False)
        alike = len(wordy) == len(columns) and all(column.holds is Holds.WORDS for column in wordy)
        if alike and (len(stems) == 1 or (groups and Role.ANSWER not in roles)):
            return Shape(start, header, columns, None, True)
    return Shape(start, header, columns, best, toss_up)


def _bare(start: int, rows: list[Row], regular: bool, pairs: bool) -> Shape | None:
    columns = columns_of({}, rows)
    full = [column for column in columns if len(column.values) >= 0.7 * len(rows)]
    if len(full) < 2:
        return None
    best, toss_up = likeliest(full)
    if best.holds in (Holds.WORDS, Holds.SENTENCES):
        beside = [column for column in full if column is not best]
        marked = any(column.holds in (Holds.CODES, Holds.LABELS) for column in beside)
        defined = any(
            column.holds is Holds.SENTENCES and column.wordiness >= 1.7 * best.wordiness for column in beside
        )
        if marked or (defined and (pairs or len(rows) > 2)):
            return Shape(start, {}, columns, best, toss_up)
        if len(rows) > 2 and regular and ((pairs and len(columns) == 2) or _leads(full)):
            return Shape(start, {}, columns, full[0], True)
    return Shape(start, {}, columns, None, True) if regular and len(rows) > 2 else None


def _leads(columns: list[Column]) -> bool:
    """Whether the first column is written unlike the rest, or is the only one not to repeat itself."""
    first, rest = columns[0].values, [value for column in columns[1:] for value in column.values]
    style = _usual_style(first)
    if style and sum(_style(value) == style for value in rest) < 0.25 * len(rest):
        return True
    if (
        style
        and "caseless" in (styles := {_usual_style(column.values) for column in columns})
        and len(styles - {""}) > 1
    ):
        return True
    return len(first) >= 30 and len(set(first)) > 0.97 * len(first) and len(set(rest)) < 0.9 * len(rest)


def _is_named(row: Row) -> bool:
    if len(row) > MOST_COLUMNS or any(word_count(cell) > 4 for cell in row.values()):
        return False
    roles = [bare_role(cell) for cell in row.values()]
    known = len(roles) - roles.count(Role.UNKNOWN)
    if any(map(str.isdigit, row.values())):
        return False
    if Role.ANSWER in roles or row[min(row)].lower() in ("id", "#"):
        return known >= len(roles) / 3
    # "Kettle, Noun, Easy" is a row of answers, and "Easy, Medium, Hard" is a header.
    if Role.GROUP in roles:
        return roles.count(Role.GROUP) == len(roles)
    return known >= max(2, 0.6 * len(roles))


def _two_row_header(upper: Row, lower: Row) -> Row | None:
    if not upper or not lower:
        return None
    named = _is_named(upper)
    if named and second_header.are_remarks(lower):
        return upper
    # A cell that is merged over the later columns leaves the first one empty.
    groups = named or second_header.repeats(upper) or min(upper) > min(lower)
    if (groups and second_header.names_again(upper, lower)) or (
        named and second_header.subdivides(upper, lower)
    ):
        return second_header.joined(upper, lower)
    return None


def _belied(first: Row, body: list[Row]) -> bool:
    """Whether ordinary words only look like a header: "time" stands over a column with no figure in it."""
    columns = columns_of(first, body)
    if any(role(it.name) is Role.ANSWER or it.holds is not Holds.WORDS for it in columns):
        return False
    return any(promises_numbers(it.name) and not re.search(r"\d", "".join(it.values)) for it in columns)


def _stands_out(first: Row, body: list[Row]) -> bool:
    """Whether a row is unlike the rows below it, as a header in any language is."""
    if any(map(str.isdigit, first.values())) or _names_a_course(first):
        return False
    numbered = Counter(_stem(cell) for cell in first.values() if cell[-1].isdigit())
    if max(numbered.values(), default=0) > 1 and not any(cell[-1].isdigit() for cell in body[0].values()):
        return True
    columns = [column for column in columns_of(first, body) if column.name and column.values]
    labels = [column for column in columns if column.holds is Holds.LABELS]
    if any(column.name in column.values or role(column.name) is Role.GROUP for column in labels):
        return False
    for column in columns:
        if len(body) > 1 and all(map(is_code, column.values)) and not is_code(column.name):
            return True
        if (
            column.holds is not Holds.WORDS
            and role(column.name) is Role.OTHER
            and word_count(column.name) <= 2
        ):
            return True
    # A label that is used once only, in the first row, where all the others come often.
    if labels and all(min(Counter(column.values).values()) > 1 for column in labels):
        return True
    if len(columns) > 2 and all(bare_role(column.name) is Role.UNKNOWN for column in columns):
        return False
    if len(body) < 2 or not columns or any(word_count(column.name) > 3 for column in columns):
        return False
    return all(_usual_style(column.values) not in ("", _style(column.name)) for column in columns)


def _fits_in(row: Row, rows: list[Row]) -> bool:
    at, cell = next(iter(row.items()))
    below = [other[at] for other in rows if at in other]
    return bool(below) and not is_code(below[0]) and word_count(cell) <= min(2, max(map(word_count, below)))


def _names_a_course(row: Row) -> bool:
    return any(map(course_named, row.values()))


def _stem(name: str) -> str:
    return re.sub(r"[\d\s_#-]+", "", name[:60].lower())


def _style(cell: str) -> str:
    if cell[0] > "\u036f" and not cell[0].isupper() and not cell[0].islower():
        return "caseless"
    return "capitals" if cell.isupper() else "capital" if cell[0].isupper() else "small"


def _usual_style(values: Sequence[str]) -> str:
    style, count = Counter(map(_style, values)).most_common(1)[0]
    return style if count >= 0.9 * len(values) else ""
