"""What a word must be, and words typed one by one: nothing in those is guessed at or left out."""

import unicodedata
from collections.abc import Iterable, Mapping

from appliance.games.hot_words.packs.reader.tables import LONGEST_WORD, MOST_ROWS, MOST_WORDS, too_many
from appliance.games.hot_words.packs.shelf import PackWord
from appliance.kit.messages import _
from appliance.kit.rules import Malformed
from appliance.kit.text import length, tidy


def normal(typed: str) -> str:
    text = tidy(typed)
    # Composing a tower of accents takes quadratic time.
    return unicodedata.normalize("NFC", text) if len(text) <= 30 * LONGEST_WORD else text


def is_too_long(text: str) -> bool:
    return len(text) > LONGEST_WORD and length(text) > LONGEST_WORD


def is_punctuation(text: str) -> bool:
    return not any(unicodedata.category(char)[0] in "LNS" or char > "\U0001f000" for char in text)


def shortened(text: str, most: int = 24) -> str:
    text = tidy(text[: 4 * most])
    return text if len(text) <= most else f"{text[:most].rstrip()}…"


def word(typed: str) -> str:
    if not (text := normal(typed)):
        raise Malformed(_("Type a word first."))
    if is_too_long(text):
        raise Malformed(_("“{text}” is over {most} characters.", text=shortened(text), most=LONGEST_WORD))
    if is_punctuation(text):
        raise Malformed(_("“{text}” is only punctuation.", text=shortened(text)))
    return text


def words(lines: Iterable[str]) -> list[str]:
    return [word(line) for line in lines if tidy(line)]


def pack(boxes: Mapping[int | None, str]) -> list[PackWord]:
    """From each course's text, with one word a line. Of a repeated word, the first is kept."""
    if sum(len(text.splitlines()) for text in boxes.values()) > MOST_ROWS:
        raise too_many()
    found: dict[str, PackWord] = {}
    for course, text in boxes.items():
        for each in words(text.splitlines()):
            found.setdefault(each.lower(), (each, course))
    if len(found) > MOST_WORDS:
        raise too_many()
    if not found:
        raise Malformed(_("A pack needs at least one word. To be rid of it, delete it."))
    return list(found.values())
