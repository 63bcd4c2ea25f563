"""Gathers the words of a list, and keeps count of what is left out."""

import unicodedata
from collections import Counter, defaultdict

from appliance.games.hot_words.packs.reader.choosing import Chooser
from appliance.games.hot_words.packs.reader.entries import (
    LONGEST_WORD,
    MOST_WORDS,
    Entry,
    Reading,
    TooBig,
    Unreadable,
    quoted,
)
from appliance.games.hot_words.packs.reader.left_out import Why, sentence
from appliance.kit.messages import Message, _, listed
from appliance.kit.text import length, tidy

# Repeats do not count towards the limit on words, but they take time to read.
MOST_CELLS = 3 * MOST_WORDS
_EXAMPLES = 3
_SPACES_IN_A_SENTENCE = 8


class Basket:
    def __init__(self, column: str | None) -> None:
        self.chooser = Chooser(column)
        self._entries: dict[str, Entry] = {}
        self._left_out: Counter[Why] = Counter()
        self._examples: defaultdict[Why, list[Message]] = defaultdict(list)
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
        if len(examples) < _EXAMPLES and (example := quoted(text)) not in examples:
            examples.append(example)

    def reading(self) -> Reading:
        chooser = self.chooser
        chooser.check()
        # Where there is a choice, a refusal would hide it.
        has_choice = len(chooser.choices) > 1
        if (
            self._sentences >= 3
            and self._sentences > 0.4 * self._cells
            and not (has_choice and self._entries)
        ):
            raise Unreadable(
                _(
                    "This reads like sentences, not a list of words: "
                    "put one word or short phrase on each line."
                )
            )
        skipped = tuple(self._say(why) for why in Why if self._left_out[why])
        if not self._entries:
            if skipped:
                raise Unreadable(_("There are no words in this list. {cause}", cause=skipped[-1]))
            raise Unreadable(_("There are no words in this list."))
        entries = tuple(self._entries.values())
        if not has_choice:
            return Reading(entries, skipped)
        choices = tuple(chooser.choices.values())
        return Reading(entries, skipped, chooser.chosen, choices, chooser.toss_up, chooser.note())

    def _say(self, why: Why) -> Message:
        count, examples = self._left_out[why], self._examples[why]
        more = count > len(examples)
        return sentence(why, count, _("{some} and more", some=tuple(examples)) if more else listed(examples))


def too_many() -> TooBig:
    return TooBig(
        _("This list has more than {most} words: split it into smaller lists.", most=f"{MOST_WORDS:,}")
    )
