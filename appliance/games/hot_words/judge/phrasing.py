"""The ways to read a card or a guess: without its hint, its article or its "is it a", and written in full."""

import re
import unicodedata

from appliance.games.hot_words.judge.dictionary import is_word
from appliance.games.hot_words.judge.folding import Words, foldings
from appliance.games.hot_words.judge.numbers import in_digits


def _pairs(text: str) -> dict[str, str]:
    return dict(map(str.split, text.split(",")))


# Articles, and what stands before a verb in a list. Like all that follows, without accents.
ARTICLES = {
    "en": frozenset({"a", "an", "the", "to", "some"}),
    "es": frozenset({"el", "la", "los", "las", "un", "una", "unos", "unas"}),
    "de": frozenset(
        {"der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer", "sich", "zu"}
    ),
    "fr": frozenset({"le", "la", "les", "l", "un", "une", "des", "du", "de", "d", "se", "s"}),
    "it": frozenset(
        {
            "il",
            "lo",
            "la",
            "i",
            "gli",
            "le",
            "l",
            "un",
            "uno",
            "una",
            "del",
            "dell",
            "della",
            "dei",
            "delle",
            "degli",
        }
    ),
}
# A pack in any language may be played at an English table. The last few are Dutch and Portuguese.
_FOREIGN_ARTICLES = frozenset({"het", "een", "o", "os", "um", "uma"}).union(*ARTICLES.values()) - {"d", "s"}
_ALSO_ENGLISH = {"die", "den", "i", "lo", "o", "de", "uno"}
_LEAD_INS = {
    "en": "is it|is that|is this|are they|it is|its|it s|thats|could it be|it must be|i think|i guess|"
    "how about|what about|what is|whats|maybe|perhaps|oh|um|uh|hmm",
    "es": "es|son|sera|seran|puede ser|creo que|quizas?|tal vez|a lo mejor",
    "de": "ist (?:es|das)|sind (?:es|das)|(?:es|das) (?:ist|sind)|ists|ich (?:glaube|denke)|vielleicht|etwa",
    "fr": "est ce que|est ce|c est|cest|ce sont|ce serait|serait ce|je (?:pense|crois) que|peut etre",
    "it": "e|sono|sara|sarebbe|puo essere|(?:credo|penso) (?:che )?sia|forse|magari",
}
_AFTERTHOUGHTS = "maybe|perhaps|i think|quizas?|tal vez|vielleicht|peut etre|forse"
_SHORT_FORMS = {
    "en": _pairs(
        """
        n and, dr doctor, mr mister, mrs missus, prof professor, capt captain, sgt sergeant, jr junior,
        sr senior, st saint, mt mount, rd road, ave avenue, vs versus, ok okay, xmas christmas, bbq barbecue,
        tv television, km kilometer, kg kilogram
        """
    ),
    "es": _pairs("and y, dr doctor, dra doctora, sr senor, sra senora, sta santa, tv television"),
    "de": _pairs("and und, u und, dr doktor, prof professor, st sankt, hl heilige, str strasse"),
    "fr": _pairs("and et, dr docteur, mr monsieur, mme madame, st saint, ste sainte, tv television"),
    "it": _pairs("and e, dr dottor, dott dottor, sig signor, s san, tv televisione"),
}
_APOSTROPHE = "['‘’‛`´ʼ′]"
_HINT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")


def alternatives(form: str) -> list[str]:
    """The answers in one form on a card: "crane (bird)" is crane, and "torch / flashlight" is either."""
    bare = _HINT.sub("", form)
    if not any(map(str.isalnum, bare)):
        return [form]
    parts = re.split(r"\s/|/\s", bare)
    tight = bare.split("/")
    # Without spaces a slash may be part of the answer: AC/DC, 24/7, km/h.
    if len(parts) == 1 and all(len(part) > 2 and part.isalpha() and not part.isupper() for part in tight):
        parts = tight
    return [part.strip() for part in parts if part.strip()]


def readings(text: str, language: str) -> set[Words]:
    """The text folded, and again with its short forms in full and its numbers in digits."""
    found = foldings(_unjoined(text, language))
    found |= {_in_full(words, language) for words in found}
    return found | {in_digits(words, language) for words in found}


def card_without_article(text: str, words: Words, language: str) -> Words:
    """The capitals show that "die Hand" has an article, and that "Die Hard" has none."""
    first, _, rest = text.partition(" ")
    return without_article(words, language, noun=first.islower() and rest[:1].isupper())


def without_article(words: Words, language: str, noun: bool = False) -> Words:
    """`noun` says that the card has a capital, as a German noun does."""
    if len(words) < 2:
        return words
    if language == "fr" and len(words) > 2 and words[0] == "de" and words[1] in ("la", "l"):
        return words[2:]
    if words[0] in ARTICLES[language]:
        return words[1:]
    if language != "en":
        return words[1:] if words[0] == "the" else words
    english = words[0] in _ALSO_ENGLISH and not noun and all(map(is_word, words[1:]))
    return words[1:] if words[0] in _FOREIGN_ARTICLES and not english else words


def guess_readings(guess: str, language: str) -> set[Words]:
    """What the guesser may have meant. Keyboards offer an emoji after a word, and people ask politely."""
    found = readings(guess, language)
    if not guess.isascii():
        found |= readings("".join(char for char in guess if unicodedata.category(char) != "So"), language)
    return found | {bare for words in found for bare in _unwrapped(words, language)}


def _unwrapped(words: Words, language: str) -> set[Words]:
    """Each step of the unwrapping, since the answer itself may begin like a question."""
    found = set()
    text = " ".join(words)
    for _ in range(3):
        text = re.sub(f"^(?:{_LEAD_INS[language]}) ", "", text)
        found |= {text, re.sub(f" (?:{_AFTERTHOUGHTS})$", "", text)}
    return {tuple(text.split()) for text in found}


def _unjoined(text: str, language: str) -> str:
    """An elision is two words, and "rock'n'roll" is three. An English apostrophe joins."""
    if language != "en":
        return re.sub(rf"(?<=\w){_APOSTROPHE}(?=\w)", " ", text)
    text = re.sub(rf"(?i){_APOSTROPHE}n{_APOSTROPHE}|(?<=\w )\+(?= \w)", " n ", text)
    return re.sub(rf"(?i)\b(l|un){_APOSTROPHE}(?=\w)", r"\1 ", text)


def _in_full(words: Words, language: str) -> Words:
    full = [
        _SHORT_FORMS[language].get(word, word) if len(word) > 1 or len(words) > 1 else word for word in words
    ]
    if language == "en" and len(words) > 1 and words[-1] == "st":
        full[-1] = "street"
    return tuple(full)
