"""Typed guesses, judged as a fair friend would judge them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from appliance.games.hot_words.judge.dictionary import is_word
from appliance.games.hot_words.judge.folding import Words, fold, foldings
from appliance.games.hot_words.judge.inflections import relatives
from appliance.games.hot_words.judge.sounds import sound

Verdict = Literal["right", "close", "wrong"]
# The words of a game, pile by pile, each with its forms.
Piles = Sequence[tuple[tuple[str, ...], ...]]

_ONE_SLIP_FROM = 5
_NEARLY_BY_EAR_FROM = 7
_TWO_SLIPS_FROM = 8
_ARTICLES = {"a", "an", "the"}
_FOREIGN_ARTICLES = {"der", "die", "das", "le", "la", "les", "el", "los", "las", "il", "de", "het"}
_SMALL_WORDS = _ARTICLES | {"and", "of", "in", "on", "to", "at", "for", "up", "my", "your"}


def judge(guess: str, forms: Sequence[str], language: str = "en", rivals: Piles = ()) -> Verdict:
    """Judge a guess against the answer and the other forms that its card lists.

    "close" is a miss that the speaker would like to hear about.
    """
    tries = _tries(guess)
    answers = [_answer(form) for form in forms]
    if any(answer.accepts(words) for answer in answers for words in tries):
        return "right"
    return "close" if any(answer.is_near(words) for answer in answers for words in tries) else "wrong"


def warm_up(language: str = "en", rivals: Piles = ()) -> None:
    """Load the dictionary now, so that the first guess does not wait for it."""
    judge("jugling", ["juggling"], language, rivals)


class _Answer:
    """One form on a card, and all the ways to write it rightly."""

    def __init__(self, form: str) -> None:
        plain = fold(form)
        self._words = _without_article(plain)
        self._letters = "".join(self._words)
        self._english = all(map(is_word, self._words))
        self._relatives = [relatives(word) for word in self._words]
        self._inflected = {
            "".join((*self._words[:at], other, *self._words[at + 1 :]))
            for at, others in enumerate(self._relatives)
            for other in others
        }
        self._exact = self._inflected | {"".join(words) for words in _readings(form)}
        self._slips = _slips_allowed(self._letters)

    def accepts(self, words: Words) -> bool:
        return "".join(words) in self._exact or self._is_inflected(words) or self._is_misspelt(words)

    def is_near(self, words: Words) -> bool:
        letters = "".join(words)
        short, long = sorted((letters, self._letters), key=len)
        shared = set(words).intersection(set().union(*self._relatives)) - _SMALL_WORDS
        part = len(short) >= (2 if _is_wide(short) else 4) and short in (
            long[: len(short)],
            long[-len(short) :],
        )
        same_start = len(short) >= 5 and short[:5] == long[:5]
        edits = max(self._slips + (len(short) >= 6), len(long) >= 3)
        return bool(shared) or part or same_start or _within(edits, letters, self._letters)

    def _is_inflected(self, words: Words) -> bool:
        return len(words) == len(self._words) and all(
            word in others for word, others in zip(words, self._relatives, strict=True)
        )

    def _is_misspelt(self, words: Words) -> bool:
        letters = "".join(words)
        if not self._slips or _exact_part(letters) != _exact_part(self._letters):
            return False
        # With no dictionary to tell "maison" from "raison", the first letter has to be right.
        if not self._english and letters[0] != self._letters[0]:
            return False
        near = (
            _within(self._slips, letters, self._letters)
            or any(_is_slip_of(letters, other) for other in self._inflected)
            or self._sounds_like(words)
        )
        return near and not self._means_something_else(words)

    def _sounds_like(self, words: Words) -> bool:
        """Spelt by ear, as children do: the same sounds, or nearly so with only one slip too many."""
        letters = "".join(words)
        if not (self._english and _within(len(self._letters) // 2, letters, self._letters)):
            return False
        said, meant = "".join(map(sound, words)), "".join(map(sound, self._words))
        nearly = len(self._letters) >= _NEARLY_BY_EAR_FROM and letters[:2] == self._letters[:2]
        return said == meant or (
            nearly and _within(1, said, meant) and _within(self._slips + 1, letters, self._letters)
        )

    def _means_something_else(self, words: Words) -> bool:
        if len(words) == len(self._words):
            pairs = zip(words, self._relatives, strict=True)
            return any(is_word(word) for word, others in pairs if word not in others)
        return is_word("".join(words)) or all(map(is_word, words))


_answer = lru_cache(maxsize=32)(_Answer)


def _tries(guess: str) -> set[Words]:
    """What the guesser may have meant. Keyboards offer an emoji after a word, and verbs come with "to"."""
    tries = _readings(guess)
    if not guess.isascii():
        tries |= _readings("".join(char for char in guess if unicodedata.category(char) != "So"))
    return tries | {words[1:] for words in tries if len(words) > 1 and words[0] == "to"}


def _readings(text: str) -> set[Words]:
    whole = foldings(text)
    return whole | set(map(_without_article, whole))


def _without_article(words: Words) -> Words:
    if len(words) < 2:
        return words
    foreign = words[0] in _FOREIGN_ARTICLES and not all(map(is_word, words[1:]))
    return words[1:] if foreign or words[0] in _ARTICLES else words


def _slips_allowed(letters: str) -> int:
    # In Chinese, Japanese or Korean, one character is a whole word or syllable.
    count = 0 if _is_wide(letters) else sum(map(str.isalpha, letters))
    return (count >= _ONE_SLIP_FROM) + (count >= _TWO_SLIPS_FROM)


def _is_slip_of(letters: str, word: str) -> bool:
    return len(word) >= _ONE_SLIP_FROM and _within(1, letters, word) and is_word(word)


def _is_wide(letters: str) -> bool:
    return not letters.isascii() and any(unicodedata.east_asian_width(char) == "W" for char in letters)


def _exact_part(letters: str) -> list[str]:
    """Apollo 11 is no slip for Apollo 13."""
    return re.findall(r"\d+", letters)


def _within(edits: int, one: str, other: str) -> bool:
    """A letter added, dropped or changed is one edit, and so are two letters swapped."""
    if abs(len(one) - len(other)) > edits:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other, score_cutoff=edits) <= edits
