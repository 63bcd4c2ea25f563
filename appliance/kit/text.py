"""What people type, made safe to keep, count and draw."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
# What draws as nothing although its category does not say so.
_BLANK = re.compile(
    "["
    "\u115f\u1160\u3164\uffa0"  # Hangul fillers
    "\u2800\u303f\ufffc\U0001d159\U00013430-\U00013442"  # blank cells and placeholders
    "\u2065\ufff0-\ufff8\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff"  # reserved, unseen
    "\ufdd0-\ufdef"  # never to be characters, like the last two of each plane
    "]"
)
_MOST_CODE_POINTS_A_CHARACTER = 10


def tidy(text: str) -> str:
    """Drop control and invisible characters and squeeze spaces. Joiners that emoji and Persian need stay."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept = "".join(" " if char.isspace() else char for char in text if char.isspace() or _draws(char))
    words = (word.strip(_JOINERS) for word in kept.split())
    return " ".join(word for word in words if not all(map(_rides_along, word)))


def length(text: str) -> int:
    """How many characters a reader sees: accents, skin tones, flags and joined emoji count once."""
    # Below the first combining accent, each code point is a character. Most tables never need the library.
    if max(text, default="") < "\u0300":
        return len(text)
    import regex

    count = len(regex.findall(r"\X", text))
    # A tower of accents is long, however few letters it stands on.
    return max(count, len(text) // _MOST_CODE_POINTS_A_CHARACTER)


def _draws(char: str) -> bool:
    if char in _JOINERS or _is_flag_tag(char):
        return True
    if _BLANK.match(char) or ord(char) & 0xFFFE == 0xFFFE:
        return False
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def _is_flag_tag(char: str) -> bool:
    return "\U000e0020" <= char <= "\U000e007f"


def _rides_along(char: str) -> bool:
    skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    return skin_tone or unicodedata.category(char) in ("Mn", "Me", "Cf")
