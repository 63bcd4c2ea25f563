"""One answer on a card, and all the ways to write it rightly."""

import re
from functools import lru_cache

from appliance.games.hot_words.judge import inflections, plurals
from appliance.games.hot_words.judge.dictionary import is_common, is_word
from appliance.games.hot_words.judge.folding import Words, accented, foldings
from appliance.games.hot_words.judge.genders import both_genders
from appliance.games.hot_words.judge.misspellings import SMALL_WORDS, Spelling, is_wide
from appliance.games.hot_words.judge.phrasing import (
    alternatives,
    card_without_article,
    readings,
    without_article,
)
from appliance.games.hot_words.judge.real_words import is_real
from appliance.games.hot_words.judge.slips import within

# The accents that hurried thumbs leave off. Ñ and the umlauts are letters of their own.
_HURRIED = str.maketrans("áàâéèêëíìîïóòôúùûç", "aaaeeeeiiiiooouuuc")
_ACCENTED_ENDING = re.compile("[áàéíìóò]e?s?$|[âîû]n?t$")
# Many keyboards have no ñ, so n will do for it, unless that makes one of these everyday words.
_TWINS = "ano campana cana canon cuna dona empanada mono ordenar panal pena sana sonar tina una"
_WORDS_WITHOUT_THEIR_TILDE = {word + ending for word in _TWINS.split() for ending in ("", "s", "es")}
# A clue can hardly do without these, so they give no phrase away.
_FILLERS = {
    language: frozenset(words.split())
    for language, words in {
        "en": "are but can does dont from has have her his its not off one out that was what with you",
        "es": "como las los mas que sus",
        "de": "bei fur fuer hat ist nicht sein sich uber ueber wie",
        "fr": "avec est pas pour que qui ses son sous",
        "it": "che come dei del della delle non sono",
    }.items()
}


class Answer:
    def __init__(self, text: str, language: str) -> None:
        self._language = language
        self._capital = any(map(str.isupper, text))
        self._accented = {word: _relatives(word, language) for word in accented(text) if language != "en"}
        cores = {words: card_without_article(text, words, language) for words in readings(text, language)}
        self.cores = set(cores.values())
        # Every German noun has a capital.
        name = self._capital and language != "de"
        self._spellings = [
            Spelling(words, [self._forms(word) for word in words], core, language, name)
            for words, core in (cores | {core: core for core in self.cores}).items()
        ]
        self._exact = {spelling.letters for spelling in self._spellings}
        # How many words it may take to type. An elision or a hyphen makes fewer.
        self.sizes = range(
            1, max((len(words) for words in cores), default=0) + 1 + any(map(str.isdigit, text))
        )

    def tries(self, guess: set[Words]) -> set[Words]:
        """The readings of a guess, with and without an article."""
        return guess | {without_article(words, self._language, self._capital) for words in guess}

    def is_exactly(self, words: Words) -> bool:
        letters = "".join(words)
        if letters in self._exact:
            return True
        # "l'oiseau" with the apostrophe skipped.
        elided = self._language in ("fr", "it") and letters[:1] == "l" and letters[1:2] in "aeiouh"
        return elided and letters[1:] in self._exact and not is_real(letters, self._language)

    def is_inflection(self, words: Words) -> bool:
        return any(spelling.is_inflected(words) for spelling in self._spellings)

    def has_as_a_part(self, word: str) -> bool:
        """Whether this is a form of one of its main words, as "wash" is in "washing machine"."""
        small = SMALL_WORDS[self._language] | _FILLERS[self._language]
        return any(
            word in forms and own.isalpha() and len(own) > 2 and own not in small
            for spelling in self._spellings
            if len(spelling.words) > 1
            for own, forms in zip(spelling.words, spelling.forms, strict=True)
        )

    def is_meant_by(self, words: Words) -> bool:
        return self.is_inflection(words) or any(spelling.is_misspelt(words) for spelling in self._spellings)

    def is_another_by_its_accents(self, typed: str) -> bool:
        """Bar is not Bär, nor "péché" "pêche", but "peche" will do."""
        words = accented(typed) if self._accented else []
        strays = [word for word in words if not any(word in forms for forms in self._accented.values())]
        return any(self._is_twin(word, own) for word in strays for own in self._accented)

    def _is_twin(self, word: str, own: str) -> bool:
        twins = {form.translate(_HURRIED) for form in self._accented[own] if _bare(form) & _bare(word)}
        hurried = word.translate(_HURRIED)
        if twins and self._language == "it" and _is_stressed_apart(word, own):
            return True
        # A pack may itself have been typed without accents.
        if not twins or (own.isascii() and not is_common(own, self._language)):
            return False
        if hurried not in twins:
            # Nobody types an ñ or an umlaut by accident.
            if self._language == "es":
                return "ñ" in word or word in _WORDS_WITHOUT_THEIR_TILDE
            return (self._language == "de" and not word.isascii()) or is_common(word, self._language)
        # An accent added to the ending makes a verb: "encré" is not "encre".
        verb = self._language != "de" and _ACCENTED_ENDING.search(word) and not _ACCENTED_ENDING.search(own)
        return word != hurried and bool(verb or is_common(word, self._language))

    def is_near(self, words: Words) -> bool:
        return any(self._is_near(words, it) for it in self._spellings if it.words in self.cores)

    def _is_near(self, words: Words, spelling: Spelling) -> bool:
        letters = "".join(words)
        short, long = sorted((letters, spelling.letters), key=len)
        shared = set(words).intersection(set().union(*spelling.forms)) - SMALL_WORDS[self._language]
        part = len(short) >= (2 if is_wide(short) else 4) and (long.startswith(short) or long.endswith(short))
        same_start = len(short) >= 5 and short[:5] == long[:5]
        edits = max(spelling.slips + (len(short) >= 6), len(long) >= 3)
        return bool(shared) or part or same_start or within(edits, letters, spelling.letters)

    def _forms(self, word: str) -> set[str]:
        if self._language == "en":
            return inflections.relatives(word)
        own = (forms for spelt, forms in self._accented.items() if word in _bare(spelt))
        return {word} | {bare for forms in own for form in forms for bare in _bare(form)}


@lru_cache(maxsize=16)
def answers(form: str, language: str) -> tuple[Answer, ...]:
    """Those in one form on a card, and the form as it stands, hint and all."""
    return tuple(Answer(text, language) for text in dict.fromkeys((*alternatives(form), form)))


def _relatives(word: str, language: str) -> set[str]:
    own = plurals.relatives(word, language)
    others = {other for form in own for other in both_genders(form, language)} - own
    return own.union(*(plurals.relatives(other, language) for other in others))


def _is_stressed_apart(word: str, own: str) -> bool:
    """Whether a last accent makes another Italian word: "domò" is from domare, but "falò" is just falo."""
    if not own.isascii() or word[-1].isascii():
        return False
    return word.translate(_HURRIED) != own or (word.endswith("ò") and is_word(own[:-1] + "ato", "it"))


def _bare(word: str) -> set[str]:
    return {word} if word.isascii() else {"".join(words) for words in foldings(word)}
