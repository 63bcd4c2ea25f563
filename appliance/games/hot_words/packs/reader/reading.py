"""Tells what kind of file a list is, by its content alone."""

import re

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.decoding import decode
from appliance.games.hot_words.packs.reader.entries import MOST_BYTES, Reading, TooBig, Unreadable
from appliance.games.hot_words.packs.reader.json_lists import read_json
from appliance.games.hot_words.packs.reader.text_lists import read_text
from appliance.kit.messages import _

_PICTURE = _("This is a picture, not a word list: type or paste its words.")
_NO_LISTS = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0": _PICTURE,
    rb"RIFF....WEBP|\0...ftyp(?:hei|mif|avif)": _PICTURE,
    rb"RIFF....(?:WAVE|AVI )|\0...ftyp|ID3[\2-\4]|OggS\0": _(
        "This is a sound or video file, not a word list: choose a text file."
    ),
    rb"%PDF-": _(
        "This is a PDF, not a word list: copy its words and paste them, or save them as plain text."
    ),
    rb"\{\\rtf": _(
        "This is a rich text (RTF) document, not a word list: paste its words, or save them as plain text."
    ),
    rb"\xd0\xcf\x11\xe0": _(
        "This is an old or locked Office file (.xls or .doc): save it as .xlsx or CSV, with no password."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": _(
        "This is a compressed archive, not a word list: unpack it first."
    ),
}
# A list copied from a chat often comes inside a Markdown code block.
_FENCE = re.compile(r"^```\w*+ *+$\n?", re.M)
_PAGE = re.compile(r"\s*<(?:!doctype\s|\?xml\s|svg\s[^>]*xmlns|html[\s>].*</html>\s*$)", re.I | re.S)


def read(data: bytes, column: str | None = None) -> Reading:
    """The words of a list. Raises Unreadable, and nothing else, for what is no list.

    `column` is the key of a choice, a header or a number from 1. Without it, the likeliest is read.
    """
    if len(data) > MOST_BYTES:
        raise TooBig(_("This file is over 1 MB, which is too big for a word list."))
    for start, refusal in _NO_LISTS.items():
        if re.match(start, data, re.S):
            raise Unreadable(refusal)
    basket = Basket(column)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from appliance.games.hot_words.packs.reader.workbooks import read_workbook

        read_workbook(data, basket)
        return basket.reading()
    text = decode(data)
    if _PAGE.match(text):
        raise Unreadable(
            _("This is a web page or an XML file, not a word list: copy its words and paste them.")
        )
    text = _FENCE.sub("", text)
    if not read_json(text, basket):
        read_text(text, basket)
    return basket.reading()
