import gzip
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.games.hot_words.packs.download import as_csv
from appliance.games.hot_words.packs.reader import answers, process
from appliance.games.hot_words.packs.reader.answers import read_here as read
from appliance.games.hot_words.packs.reader.tables import LONGEST_WORD, MOST_BYTES, MOST_WORDS, TooBig
from appliance.kit.rules import Malformed
from appliance.kit.text import length, tidy
from tests.games.hot_words.packs.reader.books import one_string_everywhere, workbook, zipped

seeded = settings(max_examples=150, derandomize=True, deadline=None)
PROSE = "It was late in the evening when we came at last to the house by the lake.\n"
REFUSED = {
    "nothing": (b"", "no words"),
    "separators": (b" ;\t\r\n,,", "no words"),
    "a header": (b"Word,Course\n", "no words"),
    "an empty column of words": (b"Word,Hint,Course\n,a fruit,1\n,an ox,2", "no words"),
    "a lone header": (b"Word\n", "no words"),
    "only spaces between": (b"fig yak emu " * 8, "on each line"),
    "prose": (PROSE.encode() * 5 + b"The end", "on each line"),
    "PNG": (b"\x89PNG\r\n\x1a\n", "picture"),
    "PDF": (b"%PDF-1.7\nfig", "PDF"),
    "RTF": (b"{\\rtf1 fig}", "formatted text"),
    "web page": (b"<!DOCTYPE html><p>fig", "XML"),
    "XML": (b"<deck>\n<card>fig</card>\n</deck>\n", "XML"),
    "script": (b"# ours\nWORDS = [\n  'fig',\n]", "code"),
    "docx": (zipped({"word/document.xml": "<w/>"}), "Paste its words"),
    "gzip": (gzip.compress(PROSE.encode(), mtime=0), "Paste its words"),
    "noise": (random.Random(1).randbytes(4000), "Paste its words"),
    "cut workbook": (workbook({"List": [["fig"]]})[:-40], "Paste its words"),
    "cut JSON": (b'["fig",\n"ya', "cut short at line 2"),
    "deep JSON": (b"[" * 100_000, "damaged"),
}
SAMPLES = [
    'Ours;\r\nWord;Course\r\n"crêpe; thin";2\r\nyak;\r\n'.encode("cp1252"),
    "# Trip\n- [x] fig\n1. yak, emu\n| a | b |\n".encode("utf-16"),
    b'{"words": [{"word": "fig", "course": 1}, ["yak", 2.5]]}',
    b"Quiz\nid,term,level\n1,fig,Easy\n2,yak,Hard\n3,emu,Easy\nTotal,3",
    b"#separator:tab\n#guid column:1\nx1\t<b>fig</b>\ta fruit\nx2\tyak\tan ox",
    b"fig - a fruit\nyak - an ox\nemu - a bird",
    b'{"fig": ["a", "b"], "yak": {"taboo": ["c"]}}',
]
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3)), min_size=1, max_size=4)


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_list_is_refused_by_name(kind):
    data, cause = REFUSED[kind]
    with pytest.raises(Malformed, match=cause):
        read(data)


def test_a_file_may_be_one_megabyte_and_no_more():
    assert len(answers.read(b"fig".ljust(MOST_BYTES)).words) == 1
    with pytest.raises(TooBig, match="1 MB"):
        answers.read(b"fig".ljust(MOST_BYTES + 1))


def test_a_list_may_have_twenty_thousand_different_words_and_no_more():
    data = ",".join(f"w{number}" for number in range(MOST_WORDS)).encode()
    assert len(read(data + b",w0").words) == MOST_WORDS
    with pytest.raises(TooBig, match="20,000 words"):
        read(data + b",fig")


@pytest.mark.skipif(sys.platform != "linux", reason="macOS does not cap memory")
def test_a_workbook_that_unpacks_to_gigabytes_is_refused():
    with pytest.raises(TooBig, match="time or memory"):
        answers.read(one_string_everywhere())


def test_a_reader_that_runs_out_of_time_is_stopped(monkeypatch):
    monkeypatch.setattr(process, "MOST_SECONDS", 0.001)
    with pytest.raises(TooBig, match="time or memory"):
        answers.read(b"fig")


def test_typed_text_is_not_guessed_at_and_starts_no_process(monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    assert [entry.word for entry in answers.read("%PDF-1, Ã©").words] == ["%PDF-1", "Ã©"]


def test_text_that_is_cut_inside_a_letter_says_so():
    reading = read("fig\nyak".encode("utf-16")[:-1])
    assert ([entry.word for entry in reading.words], "damaged" in str(reading.skipped[0])) == (["fig"], True)


def mutated(data, changes):
    for place, cut, added in changes:
        at = int(place * len(data))
        data = data[:at] + added + data[at + cut :]
    return data


def assert_words_or_a_refusal(data):
    try:
        reading = read(data)
    except Malformed as refusal:
        assert str(refusal).endswith(".")
        return
    entries = reading.words
    assert entries
    assert all(str(sentence).endswith(".") for sentence in reading.skipped)
    assert read(data, reading.column).words == entries
    for choice in reading.choices:
        try:
            assert read(data, choice.key).column == choice.key
        except Malformed as refusal:
            assert "no column" not in str(refusal)
    for entry in entries:
        assert entry.word == tidy(entry.word)
        assert 0 < length(entry.word) <= LONGEST_WORD
        assert entry.course in (None, 1, 2, 3, 4)
    assert read(as_csv((it.word, it.course) for it in entries).decode()).words == entries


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
