"""Gathers the words of a list, and keeps count of what is left out."""

import unicodedata
from collections import Counter, defaultdict
from enum import Enum

from appliance.games.hot_words.packs.reader.entries import (
    LONGEST_WORD,
    MOST_WORDS,
    Entry,
    Reading,
    TooBig,
    Unreadable,
)
from appliance.kit.text import length, listed, tidy

# Repeats do not count towards the limit on words, but they take time to read.
MOST_CELLS = 3 * MOST_WORDS
_EXAMPLES = 3
_LONGEST_EXAMPLE = 24
_SPACES_IN_A_SENTENCE = 8


class Why(Enum):
    """Why something was left out: how to say it of one, and of several."""

    TITLE = "title above the header", "titles above the header"
    HEADING = "heading", "headings"
    COLUMN = "other column", "other columns"
    STRAY = "cell under no header", "cells under no header"
    SHEET = "sheet with no Word or Course column", "sheets with no Word or Course column"
    HIDDEN = "hidden sheet", "hidden sheets"
    DATE = "cell that holds a date or an error", "cells that hold a date or an error"
    FIELD = "field that is not a word", "fields that are not words"
    REPEAT = "repeat", "repeats"
    LONG = f"entry over {LONGEST_WORD} characters", f"entries over {LONGEST_WORD} characters"
    MARKS = "entry that is only punctuation", "entries that are only punctuation"
    COURSE = (
        "course that is not 1 to 4 (its word is kept)",
        "courses that are not 1 to 4 (the words are kept)",
    )


class Basket:
    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._left_out: Counter[Why] = Counter()
        self._examples: defaultdict[Why, list[str]] = defaultdict(list)
        self._cells = 0
        self._sentences = 0

    def add(self, cell: str, course: int | None) -> None:
        self._cells += 1
        if self._cells > MOST_CELLS:
            raise too_many()
        word = tidy(cell)
        if not word:
            return
        # Composing a tower of accents takes quadratic time, so measure first.
        if length(word) <= 3 * LONGEST_WORD:
            word = unicodedata.normalize("NFC", word)
        too_long = len(word) > LONGEST_WORD and length(word) > LONGEST_WORD
        self._sentences += too_long or word.count(" ") >= _SPACES_IN_A_SENTENCE
        if too_long:
            self.leave_out(Why.LONG, word)
        elif not any(unicodedata.category(char)[0] in "LNS" or char > "\U0001f000" for char in word):
            self.leave_out(Why.MARKS, word)
        elif word.lower() in self._entries:
            self.leave_out(Why.REPEAT, word)
        elif len(self._entries) == MOST_WORDS:
            raise too_many()
        else:
            self._entries[word.lower()] = Entry(word, course)

    def leave_out(self, why: Why, text: str) -> None:
        self._left_out[why] += 1
        examples = self._examples[why]
        if len(examples) < _EXAMPLES and (example := _quoted(text)) not in examples:
            examples.append(example)

    def reading(self) -> Reading:
        if self._sentences >= 3 and self._sentences > 0.4 * self._cells:
            raise Unreadable(
                "This reads like sentences, not a list of words: put one word or short phrase on each line."
            )
        skipped = {why: self._say(why) for why in Why if self._left_out[why]}
        if not self._entries:
            cause = f", apart from {list(skipped.values())[-1]}" if skipped else ""
            raise Unreadable(f"There are no words in this list{cause}.")
        return Reading(tuple(self._entries.values()), tuple(f"Left out {what}." for what in skipped.values()))

    def _say(self, why: Why) -> str:
        count, examples = self._left_out[why], self._examples[why]
        lead = ", such as" if count > len(examples) else ":"
        return f"{count:,} {why.value[count > 1]}{lead} {listed(examples)}"


def _quoted(text: str) -> str:
    text = tidy(text[: 4 * _LONGEST_EXAMPLE])
    return f"“{text}”" if len(text) <= _LONGEST_EXAMPLE else f"“{text[:_LONGEST_EXAMPLE].rstrip()}…”"


def too_many() -> TooBig:
    return TooBig(f"This list has more than {MOST_WORDS:,} words: split it into smaller lists.")
