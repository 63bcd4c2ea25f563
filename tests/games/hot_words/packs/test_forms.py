import pytest

from appliance.games.hot_words.packs.download import as_csv
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.reader.answers import read_here as read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("meeple / pawn", ("meeple", "pawn")),
        ("meeple/ pawn /token / Pawn /", ("meeple", "pawn", "token")),
        ("AC/DC (band) / ACDC", ("AC/DC (band)", "ACDC")),
        ("bat (cave / night) / flittermouse", ("bat (cave / night)", "flittermouse")),
    ],
)
def test_a_spaced_slash_parts_the_forms(text, expected):
    assert forms(text) == expected
    entries = read(f"{text}\nfig".encode()).words
    assert entries[0].word == text
    assert read(as_csv((it.word, it.course) for it in entries)).words == entries


@pytest.mark.parametrize(
    "text", ["fig", "AC/DC", "24/7", "24 / 7", "and/or", "w/ cheese", "/", "bat (a / b)"]
)
def test_other_slashes_are_part_of_the_answer(text):
    assert forms(text) == (text,)
