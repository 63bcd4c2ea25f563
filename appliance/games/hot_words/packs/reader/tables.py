"""Rows and columns, from whatever file: which row is the header, and which cells it chooses."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.columns import MOST_COLUMNS, SAMPLE, Column, is_number
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.names import Role, bare_role, names_a_total
from appliance.games.hot_words.packs.reader.second_header import are_remarks, names_again
from appliance.kit.text import tidy

# The filled cells of a row, by column.
Row = dict[int, str]

# How far down a header may be, blank rows included.
TOP_ROWS = 30
_MOST_TITLES = 8
_TITLE_SIGNS = re.compile(r"\b(?:words|list|pack|20\d\d)\b|:$", re.I)
# What stands beside Word in a header.
_COMPANIONS = re.compile(
    r"id|no\.?|category|difficulty|level|(?:course|hint|clue|note|definition|taboo)s?\d*"
)
_COURSES = {
    name: course
    for course, names in enumerate(
        ("1 one 1st first", "2 two 2nd second", "3 three 3rd third", "4 four 4th fourth"), 1
    )
    for name in names.split()
}
# As the screens write it in Spanish, German, French and Italian. Only a digit makes it a course,
# since "segundo plato" and "erster Gang" may be answers.
_COURSE_ABROAD = re.compile(r"(?:platos?|gang|gänge|plats?|portat[ae])([1-4])?")
_COURSE_SIGNS = re.compile("cours|plat|gang|portat")


def names_words(cell: str) -> bool:
    return _label(cell) in ("word", "words")


def names_courses(cell: str) -> bool:
    label = _label(cell)
    return label in ("course", "courses") or bool(label.isalpha() and _COURSE_ABROAD.fullmatch(label))


def gives_a_course(name: str, value: str) -> bool:
    """Whether a field is the course of its card. "plato" may as well hold a dish, which is an answer."""
    return names_courses(name) and ("cours" in name.lower() or _course_in(value) is not None)


def course_named(cell: str) -> int | None:
    """2 for "Course 2", "course_2", "Second course" or "Gang 2"."""
    if not _COURSE_SIGNS.search(cell.lower()):
        return None
    label = _label(cell)
    if abroad := _COURSE_ABROAD.fullmatch(label):
        return _COURSES.get(abroad[1])
    if label.startswith("course"):
        return _COURSES.get(label.removeprefix("course"))
    return _COURSES.get(label.removesuffix("course")) if label.endswith("course") else None


def course_given(cell: str, basket: Basket) -> int | None:
    """The course in a Course column, where "2" is enough."""
    course = _course_in(cell)
    if not course and tidy(cell):
        basket.leave_out(Why.COURSE, cell)
    return course


def _course_in(cell: str) -> int | None:
    bare = tidy(cell).lower()
    try:
        return _COURSES.get(f"{float(bare.replace(',', '.')):g}")
    except ValueError:
        return _COURSES.get(bare) or course_named(bare)


def find_header(top: Sequence[Row]) -> int | None:
    """Which of a table's first rows is its header, if any is."""
    filled = [at for at, row in enumerate(top[:TOP_ROWS]) if row]
    found = [at for at in filled[: _MOST_TITLES + 1] if _is_header(top, at)]
    if not found:
        return None
    # A title may itself be "Words", above the real header.
    return next((at for at in found[:2] if len(top[at]) > 1), found[0])


def read_table(
    titles: Iterable[Row], header: Row, rows: Iterable[Row], basket: Basket, course: int | None
) -> None:
    """Take the cells that the header chooses."""
    for title in filter(None, titles):
        basket.leave_out(Why.TITLE, " ".join(title.values()))
    chosen = {at: course_named(cell) for at, cell in header.items() if _chooses(cell)}
    if len(header) == 1 and any(chosen.values()):
        read_cells(chain([header], rows), basket, course)
        return
    rows = iter(rows)
    top = list(islice(rows, SAMPLE))
    if any(top[1:]) and _continues_header(header, chosen, top[0]):
        basket.leave_out(Why.HEADING, " ".join(top.pop(0).values()))
    columns = columns_of(header, top)
    named = [column for column in columns if column.number - 1 in chosen]
    offered = [column for column in columns if column.name and not names_courses(column.name)]
    if len(named) > 1:
        column = basket.chooser.choose(offered, None, together=named)
    else:
        column = basket.chooser.choose(offered, named[0])
    if column:
        chosen = {column.number - 1: chosen.get(column.number - 1)}
    read_columns(header, chosen, chain(top, rows), basket, course)


def columns_of(header: Row, rows: Sequence[Row]) -> list[Column]:
    values: dict[int, list[str]] = {at: [] for at in header}
    for row in rows:
        for at, cell in row.items():
            if at in values or at < MOST_COLUMNS:
                values.setdefault(at, []).append(cell)
    return [Column(at + 1, header.get(at, ""), values[at]) for at in sorted(values)]


def read_columns(
    header: Row, chosen: Mapping[int, int | None], rows: Iterable[Row], basket: Basket, course: int | None
) -> None:
    """Take the cells of the chosen columns, each of which may have a course of its own."""
    course_at = next((at for at, cell in header.items() if at not in chosen and names_courses(cell)), -1)
    for at, cell in header.items():
        if at not in chosen and at != course_at:
            basket.leave_out(Why.COLUMN, cell)
    for row in _without_total(rows, course_at, basket):
        # Two lists pasted together have the header twice.
        if len(row) == len(header) > 1 and all(
            _label(row.get(at, "")) == _label(header[at]) for at in header
        ):
            continue
        if len(row) > 1 and all(row.get(at) == header.get(at, "") for at in chosen) and _all_named(row):
            continue
        given = course_given(row[course_at], basket) if course_at in row else None
        for at, cell in row.items():
            if at in chosen:
                basket.add(cell, chosen[at] or given or course)
            elif header and at not in header:
                basket.leave_out(Why.STRAY, cell)


def _continues_header(header: Row, chosen: Iterable[int], row: Row) -> bool:
    over_answers = all(bare_role(row.get(at, "")) is Role.ANSWER for at in chosen)
    return are_remarks(row) or (over_answers and names_again(header, row))


def _all_named(row: Row) -> bool:
    """Whether it is the header of a further table."""
    return all(bare_role(cell) in (Role.ANSWER, Role.OTHER) for cell in row.values())


def _without_total(rows: Iterable[Row], course_at: int, basket: Basket) -> Iterator[Row]:
    """The filled rows, without the sums at the end. Higher up, "total" is a word like any other."""
    held: list[Row] = []
    above: Row = {}
    for row in filter(None, rows):
        if row.get(course_at) not in _COURSES and _is_total(row, above, course_at):
            held.append(row)
        else:
            yield from held
            held.clear()
            yield row
            above = row
    for row in held:
        basket.leave_out(Why.TOTAL, " ".join(row.values()))


def _is_total(row: Row, above: Row, course_at: int) -> bool:
    at = next((at for at, cell in islice(row.items(), MOST_COLUMNS) if names_a_total(cell)), None)
    if at is None:
        return False
    sums = [other for other, cell in row.items() if cell[0].isdigit() or cell[0] in "=€$£"]
    if at == min(row) and len(sums) == len(row) - 1 > 0:
        return True
    if not row[at][0].isupper():
        return False
    if len(row) == 1:
        # A formula's value is not always saved.
        return any(is_number(cell) for other, cell in above.items() if other > at and other != course_at)
    # Beside the next id in line, "Total" is an answer.
    ids = [(above.get(other, ""), row[other]) for other in sums if other < at]
    counts_on = any(was.isdecimal() and len(was) < 10 and str(int(was) + 1) == now for was, now in ids)
    return bool(sums) and not counts_on


def read_cells(rows: Iterable[Row], basket: Basket, course: int | None) -> None:
    """Take every cell of a table with no header."""
    for row in _without_total(rows, -1, basket):
        course = read_row(row.values(), basket, course)


def read_row(cells: Collection[str], basket: Basket, course: int | None) -> int | None:
    """Take a row's cells. One that says "Course 2" gives the course from here on, which is returned."""
    course = next(filter(None, map(course_named, cells)), course)
    for cell in cells:
        if not course_named(cell):
            basket.add(cell, course)
    return course


def _is_header(top: Sequence[Row], at: int) -> bool:
    row = top[at]
    chosen = [column for column, cell in row.items() if _chooses(cell)]
    if not chosen:
        return False
    above = [earlier for earlier in top[:at] if earlier]
    below = next(filter(None, top[at + 1 :]), {})
    under_titles = bool(above) and all(map(_looks_like_title, above))
    if len(chosen) > 1 and any(map(course_named, row.values())):
        return True
    if course_named(row[chosen[0]]):
        # Not a header where each row says its own course.
        beside_words = any(course_named(other.get(chosen[0], "")) for other in (*above, below))
        return not beside_words if len(row) > 1 else under_titles
    # From here on, "word" may just be one of the words.
    if len(row) > 1 and any(_COMPANIONS.fullmatch(_label(cell)) for cell in row.values()):
        return True
    if not below:
        return not above and len(row) == 1
    if not above or under_titles or len(row) > max(map(len, above)):
        return True
    set_apart = len(above) <= 2 and not top[at - 1] and any(top[at + 1 : at + 2])
    return set_apart or (row[chosen[0]][0].isupper() and next(iter(below.values()))[0].islower())


def _looks_like_title(row: Row) -> bool:
    text = " ".join(row.values())[:200]
    like_a_sentence = text[0].isupper() and " " in next(iter(row.values()))
    return like_a_sentence or bool(_TITLE_SIGNS.search(text))


def _chooses(cell: str) -> bool:
    return names_words(cell) or course_named(cell) is not None


def _label(cell: str) -> str:
    return re.sub(r"[\s_*:#()\"-]", "", tidy(cell[:60]).lower())
