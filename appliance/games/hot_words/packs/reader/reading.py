"""Tells what kind of file a list is, by its content alone."""

import re

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.decoding import decode
from appliance.games.hot_words.packs.reader.entries import MOST_BYTES, Reading, TooBig, Unreadable
from appliance.games.hot_words.packs.reader.json_lists import read_json
from appliance.games.hot_words.packs.reader.text_lists import read_text

_AS_TEXT = "copy its words and paste them, or save them as plain text"
_AS_XLSX = "save it as .xlsx or CSV, with no password"
_NO_LISTS = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0", "a picture", "type or paste its words"),
    (rb"RIFF....WEBP|\0...ftyp(?:hei|mif|avif)", "a picture", "type or paste its words"),
    (rb"RIFF....(?:WAVE|AVI )|\0...ftyp|ID3[\2-\4]|OggS\0", "a sound or video file", "choose a text file"),
    (rb"%PDF-", "a PDF", _AS_TEXT),
    (rb"\{\\rtf", "a rich text (RTF) document", _AS_TEXT),
    (rb"\xd0\xcf\x11\xe0", "an old or locked Office file (.xls or .doc)", _AS_XLSX),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY", "a compressed archive", "unpack it first"),
)
# A list copied from a chat often comes inside a Markdown code block.
_FENCE = re.compile(r"^```\w*+ *+$\n?", re.M)
_PAGE = re.compile(r"\s*<(?:!doctype\s|\?xml\s|svg\s[^>]*xmlns|html[\s>].*</html>\s*$)", re.I | re.S)


def read(data: bytes) -> Reading:
    """The words of a list. Raises Unreadable, and nothing else, for what is no list."""
    if len(data) > MOST_BYTES:
        raise TooBig("This file is over 1 MB, which is too big for a word list.")
    for start, kind, advice in _NO_LISTS:
        if re.match(start, data, re.S):
            raise Unreadable(f"This is {kind}, not a word list: {advice}.")
    basket = Basket()
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from appliance.games.hot_words.packs.reader.workbooks import read_workbook

        read_workbook(data, basket)
        return basket.reading()
    text = decode(data)
    if _PAGE.match(text):
        raise Unreadable(f"This is a web page or an XML file, not a word list: {_AS_TEXT}.")
    text = _FENCE.sub("", text)
    if not read_json(text, basket):
        read_text(text, basket)
    return basket.reading()
