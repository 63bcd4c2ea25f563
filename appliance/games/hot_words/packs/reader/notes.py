"""Lists with no header, as people jot them down: headings, bullets, numbers and a little Markdown."""

import re
from collections.abc import Iterator

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.cells import split
from appliance.games.hot_words.packs.reader.left_out import Why
from appliance.games.hot_words.packs.reader.prose import asides
from appliance.games.hot_words.packs.reader.tables import course_named, read_row
from appliance.kit.spreadsheet import unguarded

RULE = re.compile(r"\s*+[-=_*|:~—][-=_*|:~— ]{2,}+\s*+")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)\s*+")
_BULLET = re.compile(
    r"""(?>(?:[\s\u200b-\u200f\u2060]*+(?:
        [-*+>–—](?:\s|$) | [•◦▪▫‣⁃·●○■□☐☑☒✓✔➢➤・\uf0a7\uf0b7] | o\t | \[[ xX]?\](?!\()
        | \(?\d{1,5}(?:[.)](?:\s|$)|\)|[.、](?=[^\W\d])) | \(?[a-z]\)\s | [a-z]\.\t
    )){1,4})""",
    re.X,
)
_TIGHT_BULLET = re.compile(r"\s*+[-*](?=[^\W\d])(?!.*\*)")
_HEADING = re.compile(r"(?:#\s|#{2,6}+)(.*)|\*\*([^*]++)\*\*:?|(.*)[:：]")
_LABEL = re.compile(r"([^:：,;\t\"(<=]{1,40}+)(?::\s|：)")
_EMPHASIS = re.compile(r"(\*{1,3}|`|~~)([^*`~]++)\1|\[([^\]]++)\]\([^)]*+\)")


def read_notes(lines: list[str], separators: str, basket: Basket) -> None:
    course = None
    aside = asides(lines, _BULLET.match)
    for at in sorted(aside):
        basket.leave_out(aside[at], lines[at])
    lines = ["" if at in aside else line for at, line in enumerate(lines)] if aside else lines
    for heading, cells in _parts(lines, separators):
        if heading:
            named = course_named(re.split(r"[:(–—]| - ", heading, maxsplit=1)[0])
            if not named:
                basket.leave_out(Why.HEADING, heading)
            course = named or course
        course = read_row([unguarded(unmarked(cell)) for cell in cells], basket, course)


def unmarked(cell: str) -> str:
    """A cell without the Markdown around it."""
    match = _EMPHASIS.fullmatch(cell)
    return (match[2] or match[3]) if match else cell


def unbulleted(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _parts(lines: list[str], separators: str) -> Iterator[tuple[str, list[str]]]:
    """Each line's heading, if it has one, and its cells."""
    filled = sum(1 for line in lines if line.strip())
    # "-apple" is a bullet only where most lines are like it.
    tight = sum(1 for line in lines if line and _TIGHT_BULLET.match(line)) > max(1, filled / 2)
    for at, line in enumerate(lines):
        line = line.strip()
        if not line or RULE.fullmatch(line):
            continue
        if line.startswith("|") and line.endswith("|"):
            yield "", list(split(line, "|").values())
        elif bullet := _BULLET.match(line) or (tight and _TIGHT_BULLET.match(line)):
            yield _labelled(line[bullet.end() :].strip(), separators)
        elif heading := _HEADING.fullmatch(line.rstrip("\t;,")):
            yield (heading[1] or heading[2] or heading[3] or "").strip("#* "), []
        else:
            label, cells = _labelled(line, separators)
            alone = not label and len(cells) == 1
            yield (cells[0], []) if alone and _heads(lines, at) else (label, cells)


def _labelled(line: str, separators: str) -> tuple[str, list[str]]:
    """ "Kitchen: kettle, toaster" has a label. "Star Trek: Voyager" has none."""
    if line.endswith(":"):
        return line[:-1], []
    if label := _LABEL.match(line):
        cells = list(split(line[label.end() :], separators, by_hand=True).values())
        if (len(cells) > 1 and "," in separators) or course_named(label[1]):
            return label[1], cells
    return "", list(split(line, separators, by_hand=True).values())


def _heads(lines: list[str], at: int) -> bool:
    """Whether a plain line is a heading: it is underlined, or stands over bullets."""
    if at and lines[at - 1].strip() and not _BULLET.match(lines[at - 1]):
        return False
    after = lines[at + 1 : at + 3]
    if after and _UNDERLINE.fullmatch(after[0]):
        return True
    return bool(_BULLET.match(next(filter(str.strip, after), "")))
