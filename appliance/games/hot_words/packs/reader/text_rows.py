"""From text to rows: CSV and its like, Markdown, notes and flashcards."""

import html
import re
from collections.abc import Sequence
from itertools import islice, pairwise

from appliance.games.hot_words.packs.reader.names import COURSE
from appliance.games.hot_words.packs.reader.tables import (
    LONGEST_WORD,
    MOST_ROWS,
    Row,
    Table,
    Wanted,
    too_many,
)

_TAB, _BAR, _SEMICOLON, COMMA = map(re.compile, ("\t", r"\|", "[;；؛]", "[,，、،]"))
_BEFORE_A_MEANING = re.compile(r" [-–—=] |: |：|::+|##+|[-=]>")
_QUOTED = r'(?<![^\s,;|])(?:"[^"]*"){1,100}(?![^\s,;|])'
# No mark counts inside quotes, "bat (animal, not sport)", "10,000 steps" or "&amp;".
_UNBROKEN = re.compile(_QUOTED + r"|“[^“”]*”|\([^()\t]{0,80}\)|(?<=\d),(?=\d{3} \w)|&#?\w{2,6};")
_TALL_CELL = re.compile(r'(?<![^\n\t,;|])(?:"[^"]*"){1,100}(?![^\n\t,;|])')
_BULLET = re.compile(r"(?:[-*+>] +|[-•☐]\s*(?=[^\W\d])|•\s*|\d{1,5}[.)](?![\d\t,;])\s*|\[[ xX]?\] +){1,3}")
_HEADING = re.compile(r"#+\s+(.*)|([^,;\t]+):")
_COURSE_FIRST = re.compile(rf"({COURSE.pattern}) ?: +(.+)", re.I)
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|`([^`]+)`|\[([^\[\]]+)\]\([^()\s]+\)")
# Excel's and Anki's notes to themselves, and Markdown's rules.
_NO_ROW = re.compile(r"sep=.|#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*|[-=|:\s,;]*")
_ANKI_COLUMN = re.compile(r"^#\w+ column:(\d{1,3})", re.M)
_ANKI_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")
_SAMPLE = 500


def text_table(text: str, wanted: Wanted) -> Table:
    whole = _TALL_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")
    if len(whole) - whole.count("") > MOST_ROWS:
        raise too_many()
    lines = [(at, line) for at, line in enumerate(whole, 1) if not _NO_ROW.fullmatch(line)]
    if text.startswith(("#separator:", "#html:")):
        return _anki(text, lines)
    for mark in (_TAB, _SEMICOLON, COMMA):
        top = (split(line, mark) for _at, line in lines[:-1][:10])
        if any(map(wanted, next((cells for cells in top if sum(map(bool, cells)) > 1), ()))):
            return Table([Row(at, split(line, mark)) for at, line in lines])
    return _notes(lines)


def split(line: str, mark: re.Pattern[str] | None) -> list[str]:
    """The cells of a line, without their quotes."""
    if mark is _BAR:
        line = line.strip().removeprefix("|")
    found = islice(mark.finditer(_masked(line)), MOST_ROWS) if mark else ()
    if len(cuts := [(0, 0), *(cut.span() for cut in found), (len(line), 0)]) > MOST_ROWS:
        raise too_many()
    return [_unquoted(line[before[1] : after[0]].strip()) for before, after in pairwise(cuts)]


def _notes(lines: Sequence[tuple[int, str]]) -> Table:
    """Text with no header. Lines with bullets and lines without are each parted in their own way."""
    rows = []
    items: dict[bool, list[Row]] = {True: [], False: []}
    for at, line in lines:
        line = _EMPHASIS.sub(lambda found: found[found.lastindex or 0], line).strip(" ")
        if heading := _HEADING.fullmatch(line):
            rows.append(Row(at, [heading[1] or heading[2] or ""], heading=True))
            continue
        if course := _COURSE_FIRST.fullmatch(line):
            rows.append(Row(at, [course[1]], heading=True))
            line = course[course.lastindex or 0]
        bullet = _BULLET.match(line)
        items[bool(bullet)].append(Row(at, [], line[bullet.end() :] if bullet else line))
    marks = [_separator([row.line for row in group]) for group in items.values()]
    for group, mark in zip(items.values(), marks, strict=True):
        rows += [row._replace(cells=_parts(row.line, mark)) for row in group]
    flashcards = sum(map(len, items.values())) > 1 and not {_TAB, _BAR, _BEFORE_A_MEANING}.isdisjoint(marks)
    return Table(sorted(rows, key=lambda row: row.number), flashcards=flashcards)


def _separator(lines: Sequence[str]) -> re.Pattern[str] | None:
    """The mark that most lines have. Between equals, a tab, or else the one that comes first in them."""
    sample = [_masked(line) for line in lines[:_SAMPLE]]

    def rank(mark: re.Pattern[str]) -> tuple[int, bool, int]:
        places = [found.start() for found in map(mark.search, sample) if found]
        return len(places), mark is _TAB, -sum(places)

    # A file of semicolons may have a comma in every line too. One line is no set of flashcards.
    usual = _SEMICOLON if rank(_SEMICOLON)[0] >= rank(COMMA)[0] else COMMA
    best = max([_TAB, usual, *([_BAR, _BEFORE_A_MEANING] if len(lines) > 1 else [])], key=rank)
    return best if rank(best)[0] > len(sample) / 2 else None


def _parts(line: str, mark: re.Pattern[str] | None) -> list[str]:
    cells = split(line if mark else line.rstrip(",;"), mark)
    is_sentence = mark is COMMA and len(line) > LONGEST_WORD and all(it.count(" ") >= 4 for it in cells)
    return [line] if is_sentence else cells


def _anki(text: str, lines: Sequence[tuple[int, str]]) -> Table:
    """Its first lines say which columns hold ids, decks and tags."""
    others = {int(number) for number in _ANKI_COLUMN.findall(text)}
    mark = _TAB if text.startswith("#separator:tab\n") else _separator([line for _at, line in lines])
    rows = []
    for at, line in lines:
        fields = (cell for number, cell in enumerate(split(line, mark), 1) if number not in others)
        rows.append(Row(at, [html.unescape(_ANKI_MARKUP.sub(" ", field)).strip() for field in fields]))
    return Table(rows, header=[], flashcards=True)


def _masked(line: str) -> str:
    return _UNBROKEN.sub(lambda found: "_" * len(found[0]), line)


def _unquoted(cell: str) -> str:
    if re.fullmatch(_QUOTED, cell):
        return cell[1:-1].replace('""', '"').strip()
    return cell[1:-1] if re.fullmatch("“[^“”]*”", cell) else cell
