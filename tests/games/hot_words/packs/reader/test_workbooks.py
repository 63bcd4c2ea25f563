import openpyxl

from appliance.games.hot_words.packs.reader.answers import read_here as read
from tests.games.hot_words.packs.reader.books import open_document, saved, workbook


def entries(data):
    return [(entry.word, entry.course) for entry in read(data).words]


def test_a_header_below_a_title_chooses_the_cells():
    rows = [
        ["Our pack"],
        [],
        [None, "COURSE 2", "course 1", "Notes"],
        [None, "fig", "yak", "x"],
        [None, None, "a, b"],
    ]
    assert entries(workbook({"List": rows})) == [("fig", 2), ("yak", 1), ("a, b", 1)]


def test_with_no_header_every_cell_of_every_sheet_is_a_word():
    data = workbook({"One": [["fig", "yak"]], "Empty": [], "Course 4": [["emu"]]})
    assert entries(data) == [("fig", None), ("yak", None), ("emu", 4)]


def test_numbers_are_read_as_they_show():
    assert [word for word, _ in entries(workbook({"List": [[1984, 0.1 + 0.2, "fig"]]}))] == [
        "1984",
        "0.3",
        "fig",
    ]


def test_hidden_sheets_are_not_read():
    book = openpyxl.Workbook()
    book.active["C3"] = "shown"
    hidden = book.create_sheet("Old")
    hidden["A1"], hidden.sheet_state = "secret", "hidden"
    assert entries(saved(book)) == [("shown", None)]


def test_an_open_document_sheet_is_read():
    assert entries(open_document([["Word", "Course"], ["fig", "2"]])) == [("fig", 2)]
