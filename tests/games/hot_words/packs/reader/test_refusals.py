import gzip
import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.games.hot_words.packs.reader import (
    LONGEST_WORD,
    MOST_BYTES,
    MOST_WORDS,
    TooBig,
    Unreadable,
    read,
    write,
)
from appliance.kit.text import length, tidy
from tests.games.hot_words.packs.reader.books import by_hand, parts, workbook, zipped

seeded = settings(max_examples=200, derandomize=True, deadline=None)
PROSE = "It was late in the evening when we came at last to the house by the lake.\n"
CELL = '<row><c t="s"><v>0</v></c></row>'
FIG = "<si><t>fig</t></si>"
REFUSED = {
    "nothing": (b"", "no words"),
    "separators": (b" ;\t\r\n,,", "no words"),
    "a header": (b"Word,Course\n", "no words"),
    "a lone header": (b"Word\n", "no words"),
    "one long line": (b"x" * 5000, "over 60 characters"),
    "PNG": (b"\x89PNG\r\n\x1a\n", "picture"),
    "JPEG": (b"\xff\xd8\xff\xe0", "picture"),
    "HEIC": (b"\0\0\0\x18ftypheic", "picture"),
    "PDF": (b"%PDF-1.7\nfig", "PDF"),
    "RTF": (b"{\\rtf1 fig}", "RTF"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls "),
    "docx": (zipped({"word/document.xml": "<w/>"}), "Word document"),
    "ods": (zipped({"content.xml": "<w/>"}), "OpenDocument"),
    "zip": (zipped({"list.txt": "fig"}), "zip archive"),
    "gzip": (gzip.compress(b"fig"), "archive"),
    "web page": (b"<!DOCTYPE html><p>fig", "web page"),
    "noise": (random.Random(1).randbytes(4000), "not text"),
    "zeros": (bytes(4000), "not text|no words"),
    "prose": (PROSE.encode() * 5 + b"The end", "sentences"),
    "Russian Windows": ("кошка\nсобака".encode("cp1251"), "UTF-8"),
    "Japanese Windows": ("火山\nとうだい".encode("shift_jis"), "UTF-8"),
    "old Mac": ("café\ncrème".encode("mac_roman"), "UTF-8"),
    "cut UTF-16": ("fig".encode("utf-16")[:-1], "cut short"),
    "cut JSON": (b'["fig",\n"ya', "broken at line 2"),
    "JSON of settings": (b'{"debug": true}', "no list of words"),
    "deep JSON": (b"[" * 100_000, "nested too deeply"),
    "rather deep JSON": (b"[" * 50 + b"]" * 50, "nested too deeply"),
    "cut workbook": (by_hand(CELL, FIG)[:-40], "damaged"),
    "missing string": (by_hand(CELL), "damaged"),
    "entities": (by_hand("&a;", prolog='<!DOCTYPE w [<!ENTITY a "fig">]>'), "XML entities"),
    "deep XML": (by_hand("<a>" * 100 + "</a>" * 100), "damaged"),
    "one sheet many times": (by_hand(CELL, FIG, sheets=2), "damaged"),
    "bzip2 parts": (zipped(parts(CELL, FIG), zipfile.ZIP_BZIP2), "damaged"),
}
SAMPLES = [
    'Ours;\r\nWord;Course\r\n"crêpe; thin";2\r\nyak;\r\n'.encode("cp1252"),
    "# Trip\n- [x] fig\n1. yak, emu\n| a | b |\n".encode("utf-16"),
    b'{"words": [{"word": "fig", "course": 1}, ["yak", 2.5]]}',
    b"Quiz\nid,term,level\n1,fig,Easy\n2,yak,Hard\n3,emu,Easy\nTotal,3",
    b"#separator:tab\n#guid column:1\nx1\t<b>fig</b>\ta fruit\nx2\tyak\tan ox",
    b"fig - a fruit\nyak - an ox\nemu - a bird",
    b'{"fig": ["a", "b"], "yak": {"taboo": ["c"]}}',
    workbook({"List": [["Word", "Course"], ["fig", 2]]}),
    zipped(parts(CELL, FIG), zipfile.ZIP_STORED),
]
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3)), min_size=1, max_size=4)


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_list_is_refused_by_name(kind):
    data, cause = REFUSED[kind]
    with pytest.raises(Unreadable, match=cause):
        read(data)


def test_a_file_may_be_one_megabyte_and_no_more():
    assert len(read(b"fig".ljust(MOST_BYTES)).entries) == 1
    with pytest.raises(TooBig, match="1 MB"):
        read(b"fig".ljust(MOST_BYTES + 1))


def test_a_list_may_have_twenty_thousand_different_words_and_no_more():
    data = ",".join(f"w{number}" for number in range(MOST_WORDS)).encode()
    assert len(read(data + b",w0").entries) == MOST_WORDS
    with pytest.raises(TooBig, match="20,000 words"):
        read(data + b",fig")


def test_a_workbook_that_unpacks_past_sixteen_megabytes_is_refused():
    with pytest.raises(TooBig, match="16 MB"):
        read(by_hand(" " * 16 * MOST_BYTES))


def mutated(data, changes):
    for place, cut, added in changes:
        at = int(place * len(data))
        data = data[:at] + added + data[at + cut :]
    return data


def assert_words_or_a_refusal(data):
    try:
        reading = read(data)
    except Unreadable as refusal:
        assert str(refusal).endswith(".")
        return
    entries = reading.entries
    assert entries
    assert all(str(sentence).endswith(".") for sentence in reading.skipped)
    assert read(data, reading.column).entries == entries
    for choice in reading.choices:
        try:
            assert read(data, choice.key).column == choice.key
        except Unreadable as refusal:
            assert "no column" not in str(refusal)
    for entry in entries:
        assert entry.word == tidy(entry.word)
        assert 0 < length(entry.word) <= LONGEST_WORD
        assert entry.course in (None, 1, 2, 3, 4)
    assert read(write(entries)).entries == entries


@seeded
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_give_words_or_a_refusal(data):
    assert_words_or_a_refusal(data)


@seeded
@given(
    st.lists(
        st.sampled_from([*"\n\n,;\t|\"“”'=-*#:[]{}() a\u200b\u0301", "Word", "Course", " 1", "sep=", "```"])
    )
)
def test_any_jumble_of_list_marks_gives_words_or_a_refusal(marks):
    assert_words_or_a_refusal("".join(marks).encode())


@seeded
@given(st.sampled_from(SAMPLES), edits)
def test_a_damaged_file_gives_words_or_a_refusal(data, changes):
    assert_words_or_a_refusal(mutated(data, changes))


@seeded
@given(st.sampled_from(sorted(parts(""))), edits)
def test_a_workbook_damaged_inside_gives_words_or_a_refusal(name, changes):
    inside = parts(CELL + '<row r="9"><c r="B9" s="1"><v>2.5</v></c></row>', FIG)
    assert_words_or_a_refusal(zipped(inside | {name: mutated(inside[name].encode(), changes)}))
