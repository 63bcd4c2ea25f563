"""Text without the differences that nobody would hold against a guess."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h", "ё": "е"}
    | {"أ": "ا", "إ": "ا", "آ": "ا", "ی": "ي", "ک": "ك", "ـ": None, "&": " and "}
    # Hebrew's final letters, and the Arabic endings that people write either way.
    | dict(zip("ךםןףץةى", "כמנפצهي", strict=True))
    | dict.fromkeys("'‘’‛`´ʼʻ′™®©")
)
# Accents on Latin and Greek letters. Elsewhere a mark makes another letter (й, が, ि), so it stays.
_ACCENTS = re.compile("(?<=[a-z\u00df-\u02af\u0370-\u03ff])[\u0300-\u036f]+")
# Hebrew and Arabic vowel points, an emoji's style and its skin tone.
_OPTIONAL = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u0652\u0670\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]"
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}

Words = tuple[str, ...]


def fold(text: str) -> Words:
    """The words of a text, without case, accents or punctuation. Only blank text has none."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return tuple(text.lower().split())
    small = unicodedata.normalize("NFKC", text.translate(_PLAIN)).casefold()
    if not small.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFD", small))
        small = _OPTIONAL.sub("", unicodedata.normalize("NFC", bare)).translate(_PLAIN).translate(_HIRAGANA)
    words = "".join(_kept(small, at) for at in range(len(small))).split()
    # An answer may be nothing but punctuation, as ":-)" is.
    return tuple(words or text.split())


def foldings(text: str) -> set[Words]:
    """The text folded, and again as typed on a keyboard without its letters: "Gluehwein"."""
    in_full = unicodedata.normalize("NFC", text).lower().translate(_SPELT_OUT)
    return {fold(text), fold(in_full)} - {()}


def accented(text: str) -> list[str]:
    """The words of a text in small letters, with their accents."""
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text).casefold().replace("œ", "oe"))


def _kept(text: str, at: int) -> str:
    char = text[at]
    if char.isalnum() or char in "#%@":
        return char
    if char in "./:" and text[at - 1 : at].isdigit() and text[at + 1 : at + 2].isdigit():
        return char
    kind = unicodedata.category(char)
    if kind == "Cf":
        # The tags after a black flag say which flag it is.
        return char if char >= "\U000e0020" else ""
    return " " if kind[0] in "PZ" or kind == "Cc" else char
