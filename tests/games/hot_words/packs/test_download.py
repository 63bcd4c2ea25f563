import csv
import io

import pytest

from appliance.games.hot_words.packs.download import as_csv
from appliance.games.hot_words.packs.reader.answers import read_here
from appliance.kit.spreadsheet import as_text

FORMULAS = ["=1+1", "+1", "-ish", "@home", "＝1", "'=1"]


@pytest.mark.parametrize("cell", [*FORMULAS, " =1", "\tx", "\rx"])
def test_a_cell_that_looks_like_a_formula_is_guarded(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "fig", "'tis", "1+1=2"])
def test_other_cells_are_left_alone(cell):
    assert as_text(cell) == cell


def test_a_download_is_csv_that_excel_reads_as_utf_8():
    data = as_csv([("crêpe, thin", 2), ("=1+1", None)])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert rows == [["Word", "Course"], ["crêpe, thin", "2"], ["'=1+1", ""]]


@pytest.mark.parametrize("course", [None, 3])
def test_a_download_reads_back_exactly(course):
    awkward = [
        "Word",
        "Course 2",
        "# one",
        "- two",
        "1. three",
        "a;b",
        'say "hi"',
        "“so”",
        "**x**",
        "a|b",
        "word|a|b",
        "Course 2;",
        "x:",
        "火",
    ]
    entries = [(word, course) for word in [*awkward, *FORMULAS, "Total"]]
    assert [(it.word, it.course) for it in read_here(as_csv(entries)).words] == entries
