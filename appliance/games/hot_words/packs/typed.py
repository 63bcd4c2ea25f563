"""Words typed one by one. Unlike a list from elsewhere, nothing in them is guessed at or left out."""

import unicodedata
from collections.abc import Iterable, Mapping

from appliance.games.hot_words.packs.reader import LONGEST_WORD, MOST_WORDS
from appliance.games.hot_words.packs.reader.basket import MOST_CELLS, too_many
from appliance.games.hot_words.packs.reader.entries import shortened
from appliance.games.hot_words.packs.shelf import PackWord
from appliance.kit.messages import _
from appliance.kit.rules import Malformed
from appliance.kit.text import length, tidy


def word(typed: str) -> str:
    text = tidy(typed)
    # Composing a tower of accents takes quadratic time, so measure first.
    if length(text) <= 3 * LONGEST_WORD:
        text = unicodedata.normalize("NFC", text)
    if length(text) > LONGEST_WORD:
        raise Malformed(_("“{text}” is over {most} characters.", text=shortened(text), most=LONGEST_WORD))
    if not text:
        raise Malformed(_("Type a word first."))
    if not any(unicodedata.category(char)[0] in "LNS" or char > "\U0001f000" for char in text):
        raise Malformed(_("“{text}” is only punctuation.", text=shortened(text)))
    return text


def words(lines: Iterable[str]) -> list[str]:
    return [word(line) for line in lines if tidy(line)]


def pack(boxes: Mapping[int | None, str]) -> list[PackWord]:
    """From each course's text, with one word a line. Of a repeated word, the first is kept."""
    if sum(len(text.splitlines()) for text in boxes.values()) > MOST_CELLS:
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
