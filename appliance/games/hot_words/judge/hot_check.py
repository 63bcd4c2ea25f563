"""Finds the Hot Words in a typed clue, and the answer itself."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from appliance.games.hot_words.judge import inflections, plurals
from appliance.games.hot_words.judge.answers import Answer, answers
from appliance.games.hot_words.judge.phrasing import alternatives, readings
from appliance.games.hot_words.rules.cards import Check, Jalapeno

_BETWEEN_WORDS = re.compile(r"[\s,;:/!?…–—()]+|\.{2,}")
_PART = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
# What Unicode's own decomposition leaves unfolded.
_PLAIN = {**dict.fromkeys("‘’‛ʼ`´′", "'"), "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i"}

_CONTRACTIONS = (
    "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't wasn't "
    "weren't won't wouldn't could've should've would've i'm i've it'll he's she's that's there's here's "
    "they'd they'll they're they've we've what's where's who's you'd you'll you're you've"
)
# Thumbs skip apostrophes. Those that would make another word (we'll, we're, it's) are not guessed at.
_WITH_APOSTROPHE = {word.replace("'", ""): word for word in _CONTRACTIONS.split()}
_IRREGULAR = {"can't": ("can", "not"), "cannot": ("can", "not"), "won't": ("will", "not")}
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will"}
# What an elided word stands for. Which of them was meant depends on the gender of the next.
_ELISIONS = {
    "fr": {
        "l": "le la",
        "d": "de",
        "j": "je",
        "m": "me",
        "t": "te",
        "s": "se",
        "n": "ne",
        "c": "ce",
        "qu": "que",
    }
    | {"jusqu": "jusque", "lorsqu": "lorsque", "puisqu": "puisque", "quelqu": "quelque"},
    "it": {"l": "lo la", "un": "una", "d": "di", "c": "ci", "m": "mi", "t": "ti", "s": "si", "v": "vi"}
    | {"com": "come", "cos": "cosa", "dov": "dove", "anch": "anche", "senz": "senza", "quand": "quando"}
    | {
        stem: f"{stem}o {stem}a" for stem in ("dell", "all", "dall", "nell", "sull", "quell", "quest", "tutt")
    },
}
_AND = {"en": "and", "es": "y", "de": "und", "fr": "et", "it": "e"}


def hot_words(clue: str, jalapeno: Jalapeno, language: str = "en") -> list[str]:
    """The words of a clue that break this card, as typed and in order. A card with no check finds none."""
    check = jalapeno.check
    if check is None:
        return []
    if jalapeno.own:
        # A house card lists every form that it means. A host writes "cat", and means cats too.
        check = replace(check, words=_with_plurals(check.words, language))
    return [word for word in _typed_words(clue) if _breaks(word, check, language)]


def names_the_word(clue: str, forms: Sequence[str], language: str = "en") -> list[str]:
    """The words or phrases of a clue that give away the answer or a word of it. The hint is free to use."""
    own = [answer for form in forms for answer in answers(form, language)]
    # Trimming would take the signs off "C++".
    words = [word for chunk in clue.split() for word in ([chunk] if chunk in forms else _typed_words(chunk))]
    # "Ice cream" may be typed as one word, and "24" as two.
    sizes = sorted({1, *(size for answer in own for size in answer.sizes)})
    found: dict[int, str] = {}
    taken: set[int] = set()
    for size in sizes:
        for at in range(len(words) - size + 1):
            phrase = " ".join(words[at : at + size])
            if taken.isdisjoint(range(at, at + size)) and _names(phrase, own, language):
                found[at] = phrase
                taken.update(range(at, at + size))
    unhinted = [answer for form in forms for text in alternatives(form) for answer in answers(text, language)]
    for at, word in enumerate(words):
        if at not in taken and _is_a_part(word, unhinted, language):
            found[at] = word
    return [found[at] for at in sorted(found)]


def as_checked(typed: str) -> str:
    """A word or some letters as a card's check must spell them."""
    return "".join(_PART.findall("".join(map(_folded, typed))))


@lru_cache(maxsize=16)
def _with_plurals(words: tuple[str, ...], language: str) -> tuple[str, ...]:
    found = set(words)
    # "As" is not the plural of "a".
    for word in (word for word in words if len(word) > 2):
        forms = (
            inflections.singular_and_plural(word) if language == "en" else plurals.relatives(word, language)
        )
        found |= {as_checked(form) for form in forms if len(form) > 2}
    return tuple(found)


def _is_a_part(typed: str, own: list[Answer], language: str) -> bool:
    pieces = {piece for words in readings(typed, language) for piece in words}
    return any(
        any(map(answer.has_as_a_part, pieces)) and not answer.is_another_by_its_accents(typed)
        for answer in own
    )


def _names(phrase: str, own: list[Answer], language: str) -> bool:
    found = readings(phrase, language)
    if language in _ELISIONS:
        found |= {words[1:] for words in found if len(words) > 1 and words[0] in _ELISIONS[language]}
    return any(
        (answer.is_exactly(words) or answer.is_meant_by(words))
        and not answer.is_another_by_its_accents(phrase)
        for answer in own
        for words in answer.tries(found)
    )


def _typed_words(clue: str) -> list[str]:
    return [word for word in map(_trimmed, _BETWEEN_WORDS.split(clue)) if word]


def _breaks(typed: str, check: Check, language: str) -> bool:
    # A listener hears four words in "jack-in-the-box", and one in "t-h-e".
    parts = _PART.findall("".join(map(_folded, typed)).replace("&", f" {_AND[language]} "))
    if language == "en":
        spelt = [_WITH_APOSTROPHE.get(part, part) for part in parts]
        return "".join(parts) in check.words or any(_fits(word, _heard_in(word), check) for word in spelt)
    whole = not {"".join(parts), *parts}.isdisjoint(check.words)
    # An elision is two words: "l'eau" has an article, and a word that starts with E.
    apostrophes = any("'" in part and "'" in check.contains for part in parts)
    pieces = [(piece, at < part.count("'")) for part in parts for at, piece in enumerate(part.split("'"))]
    return (
        whole
        or apostrophes
        or any(_fits(piece, _stands_for(piece, elided, language), check) for piece, elided in pieces)
    )


def _fits(word: str, heard: set[str], check: Check) -> bool:
    letters = word.replace("'", "")
    return (
        not heard.isdisjoint(check.words)
        or letters.startswith(check.starts)
        or letters.endswith(check.ends)
        or any(piece in word or piece in letters for piece in check.contains)
        or (letters.isalpha() and len(letters) in check.lengths)
    )


def _stands_for(word: str, elided: bool, language: str) -> set[str]:
    heard = _undrawn(word)
    if language == "de":
        # "fuer" is "für", and the end of "gibt's" is "es".
        return heard | {re.sub("[aou]e", lambda pair: pair[0][0], word), "es" if word == "s" else word}
    if elided:
        return heard | {word + "'", *_ELISIONS.get(language, {}).get(word, "").split()}
    return heard


def _undrawn(word: str) -> set[str]:
    """The word, and what it would be if it were not drawn out: "sooo" is "so"."""
    return {word, _DRAWN_OUT.sub(r"\1", word), _DRAWN_OUT.sub(r"\1\1", word)}


def _heard_in(word: str) -> set[str]:
    """An English word, and those it stands for: "isn't" is "is" and "not"."""
    heard = _undrawn(word)
    if word in _IRREGULAR:
        return heard.union(_IRREGULAR[word])
    for ending, meaning in _ENDINGS.items():
        if word.endswith(ending):
            return heard | {word.removesuffix(ending), meaning}
    return heard | {word.partition("'")[0]}


def _folded(char: str) -> str:
    # One character at a time, because normalising a long run of accents at once takes quadratic time.
    pieces = _PLAIN.get(char) or unicodedata.normalize("NFKD", char).casefold()
    return "".join(_PLAIN.get(piece, piece) for piece in pieces if not _silent(piece))


def _silent(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Me", "Cf", "Cc")


def _trimmed(chunk: str) -> str:
    """Without the quotes, stops and emoji around it."""
    spoken = [at for at, char in enumerate(chunk) if char.isalnum() or char == "&"]
    if not spoken:
        return ""
    end = spoken[-1] + 1
    while end < len(chunk) and unicodedata.combining(chunk[end]):
        end += 1
    return chunk[spoken[0] : end]
