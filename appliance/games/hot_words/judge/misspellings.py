"""Whether a guess is the answer badly spelt, or something else that looks like it."""

import re
import unicodedata

from appliance.games.hot_words.judge.dictionary import is_common, is_word
from appliance.games.hot_words.judge.folding import Words
from appliance.games.hot_words.judge.numbers import in_digits, numerals
from appliance.games.hot_words.judge.phrasing import ARTICLES
from appliance.games.hot_words.judge.real_words import is_real, looks_real
from appliance.games.hot_words.judge.slips import is_thumb_slip, within
from appliance.games.hot_words.judge.sounds import sound

_ONE_SLIP_FROM = 5
_NEARLY_BY_EAR_FROM = 6
_TWO_SLIPS_FROM = 8
_WILD_SLIP_FROM = 10
_MOST_BY_EAR = 5
SMALL_WORDS = {
    language: ARTICLES[language].union(words.split())
    for language, words in {
        "en": "and of in on at for up my your",
        "es": "y de del a al en con sin por para",
        "de": "und im in am an auf mit von vom zum zur aus",
        "fr": "et a au aux en sur dans par",
        "it": "e di d a al alla da in con per su sul nel",
    }.items()
}


class Spelling:
    """One right way to write an answer, and how far from it a guess may stray."""

    def __init__(self, words: Words, forms: list[set[str]], core: Words, language: str, name: bool) -> None:
        """`forms` has each word's inflections. `core` is the answer without its article."""
        self.words, self.forms, self._language = words, forms, language
        self.letters = "".join(words)
        self._one_word = len(core) == 1
        self.inflected = {
            "".join((*words[:at], other, *words[at + 1 :]))
            for at, others in enumerate(forms)
            for other in others
        }
        # In Chinese, Japanese or Korean, one character is a whole word or syllable.
        self._length = 0 if is_wide(self.letters) else sum(map(str.isalpha, "".join(core)))
        self.slips = (self._length >= _ONE_SLIP_FROM) + (self._length >= _TWO_SLIPS_FROM)
        self._known = all(is_word(word, language) for word in words)
        # Short names lie close together (Mario, Maria), and no dictionary has them all.
        self._short_name = name and self._length < _TWO_SLIPS_FROM

    def is_inflected(self, words: Words) -> bool:
        return "".join(words) in self.inflected or (
            len(words) == len(self.words)
            and all(word in others for word, others in zip(words, self.forms, strict=True))
        )

    def is_misspelt(self, words: Words) -> bool:
        letters = "".join(words)
        if abs(len(letters) - len(self.letters)) > _MOST_BY_EAR:
            return False
        if is_thumb_slip(letters, self.letters, self._language):
            # English has so many short words and names that four letters must be right.
            near = self._length >= _ONE_SLIP_FROM - (self._language != "en")
        else:
            near = bool(self.slips) and self._is_near(words) and not self._is_another_compound(letters)
        return near and self._counts_the_same(words) and not self._means_something_else(words)

    def _is_near(self, words: Words) -> bool:
        letters = "".join(words)
        said, meant = self._sound(words), self._sound(self.words)
        if not within(
            min(len(self.letters) // 2 + 1 + (self._length > 6), _MOST_BY_EAR), letters, self.letters
        ):
            return False
        if self._short_name:
            return said == meant and letters[-1] == self.letters[-1] and within(2, letters, self.letters)
        # People know how a word starts, so Fanta is not Santa.
        if not self._starts_alike(letters, said, meant):
            return False
        if self._language != "en":
            # Their dictionaries have more gaps, so a wild slip needs a long answer, with its ending right.
            long = self._length >= _WILD_SLIP_FROM and letters[-3:] == self.letters[-3:]
            return said == meant or (long and within(self.slips, letters, self.letters))
        if within(self.slips, letters, self.letters) or any(
            self._is_slip_of(letters, form) for form in self.inflected
        ):
            return True
        return self._known and (said == meant or self._is_nearly(letters, said, meant))

    def _is_nearly(self, letters: str, said: str, meant: str) -> bool:
        """The right letters jumbled, or nearly the right sounds. A good start earns more slips."""
        if self._is_jumbled(letters):
            return True
        # Four consonants in order are enough to know a word by.
        consonants = meant.replace("a", "")
        if len(consonants) > 3 and said.replace("a", "") == consonants and within(3, letters, self.letters):
            return True
        spare = sum(letters[:start] == self.letters[:start] for start in (2, 3))
        long = self._length >= _NEARLY_BY_EAR_FROM
        return (
            long
            and spare > 0
            and within(1, said, meant)
            and within(self.slips + spare, letters, self.letters)
        )

    def _starts_alike(self, letters: str, said: str, meant: str) -> bool:
        if letters[0] == self.letters[0] or said[:1] == meant[:1]:
            return True
        return self.slips > 1 and self._known and within(1, letters, self.letters)

    def _sound(self, words: Words) -> str:
        return "".join(sound(word, self._language) for word in words)

    def _is_slip_of(self, letters: str, form: str) -> bool:
        return len(form) >= _ONE_SLIP_FROM and within(1, letters, form) and is_word(form, self._language)

    def _is_another_compound(self, letters: str) -> bool:
        """A clownfish is no blowfish, though the dictionary has only one of them."""
        if letters[0] == self.letters[0] and (within(1, letters, self.letters) or self._is_jumbled(letters)):
            return False
        for cut in range(3, min(len(letters), len(self.letters)) - 2):
            for shared, rest in ((slice(cut), slice(cut, None)), (slice(-cut, None), slice(-cut))):
                typed, meant = letters[rest], self.letters[rest]
                if letters[shared] == self.letters[shared] and all(
                    is_common(part, self._language) for part in (letters[shared], typed, meant)
                ):
                    return self._sound((letters,)) != self._sound((self.letters,))
        return False

    def _is_jumbled(self, letters: str) -> bool:
        return sorted(letters) == sorted(self.letters) and within(self.slips + 1, letters, self.letters)

    def _counts_the_same(self, words: Words) -> bool:
        """Apollo 11 is no slip for Apollo 13, nor Louis XV for Louis XIV."""
        typed, meant = (
            re.findall(r"\d+", " ".join(in_digits(it, self._language))) for it in (words, self.words)
        )
        return numerals(words) == numerals(self.words) and (typed == meant or len(typed) != len(meant))

    def _means_something_else(self, words: Words) -> bool:
        if len(words) != len(self.words):
            return is_real("".join(words), self._language) or all(
                is_real(word, self._language) for word in words
            )
        return any(
            (is_real(word, self._language) and not self._is_excused(word, meant))
            # In a phrase, the other words show what was meant.
            or (self._one_word and looks_real(word, meant, self._language))
            for word, meant, others in zip(words, self.words, self.forms, strict=True)
            if word not in others
        )

    def _is_excused(self, word: str, meant: str) -> bool:
        """Nearly any slip in a phrase's "of" or "and" makes a word, but nobody means it."""
        small = len(self.words) > 2 and meant in SMALL_WORDS[self._language]
        return small and is_thumb_slip(word, meant, self._language)


def is_wide(letters: str) -> bool:
    return not letters.isascii() and any(unicodedata.east_asian_width(char) == "W" for char in letters)
