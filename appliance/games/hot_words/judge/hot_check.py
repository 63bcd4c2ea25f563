"""Finds the Hot Words in a typed clue."""

import re
import unicodedata
from collections.abc import Sequence

from appliance.games.hot_words.judge.guesses import judge
from appliance.games.hot_words.rules.cards import Check, Jalapeno

_BETWEEN_WORDS = re.compile(r"[\s,;:/!?…–—()]+|\.{2,}")
_PART = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
# What Unicode's own decomposition leaves unfolded.
_PLAIN = {**dict.fromkeys("‘’‛ʼ`´′", "'"), "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i", "&": " and "}

_CONTRACTIONS = (
    "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't wasn't "
    "weren't won't wouldn't could've should've would've i'm i've it'll he's she's that's there's here's "
    "they'd they'll they're they've we've what's where's who's you'd you'll you're you've"
)
# Thumbs skip apostrophes. Those that would make another word (we'll, we're, it's) are not guessed at.
_WITH_APOSTROPHE = {word.replace("'", ""): word for word in _CONTRACTIONS.split()}
_IRREGULAR = {"can't": ("can", "not"), "cannot": ("can", "not"), "won't": ("will", "not")}
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will"}


def hot_words(clue: str, jalapeno: Jalapeno, language: str = "en") -> list[str]:
    """The words of a clue that break this card, as typed and in order. A card with no check finds none."""
    check = jalapeno.check
    if check is None:
        return []
    typed = map(_trimmed, _BETWEEN_WORDS.split(clue))
    return [word for word in typed if _breaks(word, check)]


def names_the_word(clue: str, forms: Sequence[str], language: str = "en") -> list[str]:
    """The words or phrases of a clue that give the answer away, as typed."""
    words = clue.split()
    # "Ice cream" may be typed as one word, and another form may be longer than the answer.
    sizes = sorted({1, *(len(form.replace("-", " ").split()) for form in forms)})
    phrases = (" ".join(words[at : at + size]) for size in sizes for at in range(len(words) - size + 1))
    return [phrase for phrase in phrases if judge(phrase, forms, language) == "right"]


def _breaks(typed: str, check: Check) -> bool:
    # A listener hears four words in "jack-in-the-box", and one in "t-h-e".
    parts = _PART.findall("".join(map(_folded, typed)))
    if "".join(parts) in check.words:
        return True
    return any(_fits(_WITH_APOSTROPHE.get(part, part), check) for part in parts)


def _fits(word: str, check: Check) -> bool:
    letters = word.replace("'", "")
    return (
        not _heard_in(word).isdisjoint(check.words)
        or letters.startswith(check.starts)
        or letters.endswith(check.ends)
        or any(piece in word or piece in letters for piece in check.contains)
        or (letters.isalpha() and len(letters) in check.lengths)
    )


def _heard_in(word: str) -> set[str]:
    """The word, and those it stands for: "isn't" is "is" and "not", and "sooo" is "so"."""
    heard = {word, _DRAWN_OUT.sub(r"\1", word), _DRAWN_OUT.sub(r"\1\1", word)}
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
