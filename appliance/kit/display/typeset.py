"""Fitting text to a box: wrap it, then shrink it, and only then cut it short."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from appliance.kit.display import typefaces
from appliance.kit.display.typefaces import Face
from appliance.kit.text import tidy

Align = Literal["left", "centre", "right"]

_LEADING = 1.12
_SHRINK = 0.9
_NAMESAKE = re.compile(r" \d{1,2}$")
# A line may end at a space, or after a hyphen that joins two words.
_BREAK = re.compile(r" |(?<=[^\s-][-‐–])(?=[^\s-])")
_VIRAMA = 9
# Thai vowels that are letters of their own, but belong with the consonant after or before them.
_THAI_BEFORE, _THAI_AFTER = "เแโใไ", "ะาำ"


class Block(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    cut: bool

    @property
    def height(self) -> int:
        return round((len(self.lines) - 1) * self.size * _LEADING) + typefaces.height(self.size)


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, size: int, least: int, room: tuple[int, int]) -> Block:
    # French keeps its punctuation beside its words with no-break spaces, which `tidy` would make plain ones.
    text, size = "\u00a0".join(map(tidy, re.split("[\u00a0\u202f]", text))), max(size, least)
    while True:
        most = int(room[1] / (size * _LEADING) + 0.05)
        last_try = size == least and face != "title"
        lines, rest = _wrap(text, face, size, room[0], max(most, size == least), split_words=last_try)
        if last_try or not rest:
            break
        if size == least:
            # The plainer face is much narrower.
            face = "bold"
        size = max(least, min(size - 1, round(size * _SHRINK)))
    if rest:
        lines[-1] = _cut_short(text[text.rindex(lines[-1], 0, len(text) - len(rest)) :], face, size, room[0])
    elif len(lines) == 2:
        # Two even lines read better than a long one and a stray word.
        even, rest_of_even = _wrap(
            text, face, size, min(room[0], typefaces.width(text, face, size) * 5 // 8), 2, False
        )
        lines = lines if rest_of_even else even
    widest = max((typefaces.width(line, face, size) for line in lines), default=0)
    return Block(tuple(lines), face, size, widest, bool(rest))


def render(block: Block, colour: str, align: Align) -> pygame.Surface:
    surface = pygame.Surface((block.width, block.height), pygame.SRCALPHA)
    for row, line in enumerate(block.lines):
        x = indent(block.width - typefaces.width(line, block.face, block.size), align)
        typefaces.draw(surface, (x, round(row * block.size * _LEADING)), line, block.face, block.size, colour)
    return surface


def indent(spare: int, align: Align) -> int:
    return {"left": 0, "centre": spare // 2, "right": spare}[align]


def _cut_short(text: str, face: Face, size: int, wide: int) -> str:
    # The number that tells two Sams apart is the last thing to lose.
    number = _NAMESAKE.search(text)
    ending = "…" + (number[0] if number else "")
    return text[: _fitting(text, face, size, wide - typefaces.width(ending, face, size))].rstrip() + ending


def _wrap(text: str, face: Face, size: int, wide: int, most: int, split_words: bool) -> tuple[list[str], str]:
    """The lines that fit, and the text that is left over."""
    lines: list[str] = []
    while text and len(lines) < most:
        end = _fitting(text, face, size, wide)
        if end < len(text) and not _breaks_anywhere(text[end]):
            gap = max(
                (found.start() for found in _BREAK.finditer(text, 0, end + 1) if found.start() <= end),
                default=0,
            )
            if not gap and not split_words:
                break
            end = gap or end
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return lines, text


def _breaks_anywhere(char: str) -> bool:
    """Chinese and Japanese do. Korean has spaces between its words."""
    return unicodedata.east_asian_width(char) == "W" and not "가" <= char <= "힣"


def _joined(before: str, after: str) -> bool:
    if before == "\u200d" or before in _THAI_BEFORE or unicodedata.combining(before) == _VIRAMA:
        return True
    return after in _THAI_AFTER or typefaces.rides_along(after)


def _fitting(text: str, face: Face, size: int, wide: int) -> int:
    """How much fits on a line: at least one character, and never part of a syllable or emoji."""
    if typefaces.width(text, face, size) <= wide:
        return len(text)
    end = bisect_right(range(1, len(text)), wide, key=lambda n: typefaces.width(text[:n], face, size))
    while end > 1 and _joined(text[end - 1], text[end]):
        end -= 1
    return max(end, 1)
