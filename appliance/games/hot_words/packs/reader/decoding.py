"""Bytes to text: UTF-8, UTF-16 or Windows-1252."""

import codecs
import re

from appliance.games.hot_words.packs.reader.entries import Unreadable
from appliance.kit.messages import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_TERMINAL_COLOURS = re.compile(rb"\x1b\[[0-9;]{0,20}m")
_LINE_ENDS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
# What other old encodings look like when read as Windows-1252: whole words of accented letters,
# or signs in the middle of a word.
_GARBLED = re.compile("[^\0-\x7f]{4}|[a-z][ŽŸŠŒ]|[a-zA-Z][‚ƒ„†‡ˆ‰‹›˜¤¥£¢¹³±¿][a-z]")
_NOT_TEXT = _("This file is not text, so it is not a word list: choose a text, CSV, xlsx or JSON file.")
_UNKNOWN = _("This text is not in UTF-8, UTF-16 or Windows-1252: save it again as UTF-8, or paste it.")


def decode(data: bytes) -> str:
    """The text, with every line end as a line feed."""
    text = _wide(data)
    if text is None:
        data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a")
        data = _TERMINAL_COLOURS.sub(b"", data)
        _refuse_binary(data.decode("latin-1"))
        text = _narrow(data)
    else:
        _refuse_binary(text.rstrip("\0"))
    return _LINE_ENDS.sub("\n", text).replace("\ufeff", "")


def _refuse_binary(text: str) -> None:
    # A stray control character comes with pasting; a program or a picture is full of them.
    if len(text) - len(_CONTROLS.sub("", text)) > 2 + len(text) // 25:
        raise Unreadable(_NOT_TEXT)


def _wide(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise Unreadable(
                    _(
                        "This {encoding} text is damaged or cut short: save it again as UTF-8.",
                        encoding=encoding.upper(),
                    )
                ) from None
    return _unmarked(data)


def _unmarked(data: bytes) -> str | None:
    """UTF-16 with no byte order mark: its separators, or all its letters, come paired with one byte."""
    if len(data) % 2 or not re.search(rb"[\0-\6]", data):
        return None
    scored = []
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        alphabetic = sum(map(high.count, range(7))) / len(text)
        separators = sum(map(text.count, "\r\n\t,;，、")) / len(text)
        if alphabetic > 0.6 or (separators > 0.08 and not re.search(rb"[a-z]{6}", data)):
            scored.append((alphabetic + separators, text))
    return max(scored)[1] if scored else None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Line by line, since a list that two programs have added to can be in both encodings.
    lines = []
    foreign = garbled = 0
    for line in data.splitlines():
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            foreign += 1
            garbled += bool(_GARBLED.search(lines[-1].replace("\xa0", " ")))
            if "\ufffd" in lines[-1]:
                raise Unreadable(_UNKNOWN) from None
    if garbled > foreign / 4:
        raise Unreadable(_UNKNOWN)
    return "\n".join(lines)
