"""Rows and columns, from whatever file: which row is the header, and which cells it chooses."""

import re
from collections.abc import Iterable, Sequence

from appliance.text import tidy
from appliance.wordlists.basket import Basket, Why

# The filled cells of a row, by column.
Row = dict[int, str]

# How far down a header may be, blank rows included.
TOP_ROWS = 30
_MOST_TITLES = 8
_COURSES = {
    name: course
    for course, names in enumerate(
        ("1 one 1st first", "2 two 2nd second", "3 three 3rd third", "4 four 4th fourth"), 1
    )
    for name in names.split()
}


def names_words(cell: str) -> bool:
    return _label(cell) in ("word", "words")


def names_courses(cell: str) -> bool:
    return _label(cell) in ("course", "courses")


def course_named(cell: str) -> int | None:
    """2 for "Course 2", "course_2" or "Second course"."""
    label = _label(cell)
    if label.startswith("course"):
        return _COURSES.get(label.removeprefix("course"))
    return _COURSES.get(label.removesuffix("course")) if label.endswith("course") else None


def course_given(cell: str, basket: Basket) -> int | None:
    """The course in a Course column, where "2" is enough."""
    bare = tidy(cell).lower().removesuffix(".0")
    course = _COURSES.get(bare) or course_named(bare)
    if bare and not course:
        basket.leave_out(Why.COURSE, cell)
    return course


def find_header(top: Sequence[Row]) -> int | None:
    """Which of a table's first rows is its header, if any is."""
    filled = [at for at, row in enumerate(top) if row]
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
    course_at = next((at for at, cell in header.items() if names_courses(cell)), -1)
    for at, cell in header.items():
        if at not in chosen and at != course_at:
            basket.leave_out(Why.COLUMN, cell)
    for row in rows:
        # Two lists pasted together have the header twice.
        if len(row) == len(header) > 1 and all(
            _label(row.get(at, "")) == _label(header[at]) for at in header
        ):
            continue
        given = course_given(row[course_at], basket) if course_at in row else None
        for at, cell in row.items():
            if at in chosen:
                basket.add(cell, chosen[at] or given or course)
            elif at not in header:
                basket.leave_out(Why.STRAY, cell)


def read_cells(rows: Iterable[Row], basket: Basket, course: int | None) -> None:
    """Take every cell. "Course 2" on a row of its own gives the course of the rows below."""
    for row in rows:
        if len(row) == 1 and (named := course_named(*row.values())):
            course = named
        else:
            for cell in row.values():
                basket.add(cell, course)


def _is_header(top: Sequence[Row], at: int) -> bool:
    row = top[at]
    cells = [cell for cell in row.values() if _chooses(cell)]
    if not cells:
        return False
    above = [earlier for earlier in top[:at] if earlier]
    below = next(filter(None, top[at + 1 :]), {})
    if course_named(cells[0]):
        # Alone on its row it is a heading, with more of them to come.
        return len(row) > 1
    # From here on, "word" may just be one of the words.
    if not below:
        return not above and all(_chooses(cell) or names_courses(cell) for cell in row.values())
    if not above or len(row) > max(map(len, above)) or any(map(names_courses, row.values())):
        return True
    title, first = next(iter(above[0].values())), next(iter(below.values()))
    set_apart = not top[at - 1] and bool(top[at + 1])
    looks_like_title = not title[0].islower() and (" " in title or title.endswith(":")) and len(above) <= 3
    return set_apart or looks_like_title or (cells[0][0].isupper() and first[0].islower())


def _chooses(cell: str) -> bool:
    return names_words(cell) or course_named(cell) is not None


def _label(cell: str) -> str:
    return re.sub(r"[\s_*:#()\"-]", "", tidy(cell[:60]).lower())
