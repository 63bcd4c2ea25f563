import datetime

import openpyxl

from appliance.games.hot_words.packs.reader import read
from tests.games.hot_words.packs.reader.books import by_hand, saved, workbook


def entries(data):
    return [(entry.word, entry.course) for entry in read(data).entries]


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


def test_a_sheet_of_instructions_beside_the_list_is_left_out():
    data = workbook({"Read me": [["Fill in the next sheet"]], "List": [["Word", "Course"], ["fig", 3]]})
    assert entries(data) == [("fig", 3)]
    assert tuple(map(str, read(data).skipped)) == (
        "Left out 1 sheet with no Word or Course column: “Read me”.",
    )


def test_numbers_and_formulas_are_words_but_dates_and_errors_are_not():
    data = workbook({"List": [[1984, 3.14, True, "=1+1", datetime.date(2020, 9, 11), "#N/A"]]})
    assert [word for word, _ in entries(data)] == ["1984", "3.14", "TRUE", "=1+1"]
    assert tuple(map(str, read(data).skipped)) == (
        "Left out 2 cells that hold a date or an error: “E1” and “F1”.",
    )


def test_far_away_cells_are_read_and_hidden_sheets_are_not():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "near", "far"
    hidden = book.create_sheet("Old")
    hidden["A1"], hidden.sheet_state = "secret", "hidden"
    assert entries(saved(book)) == [("near", None), ("far", None)]


def test_strings_may_be_shared_inline_rich_or_worked_out():
    strings = "<si><r><t>hot </t></r><r><rPr/><t>air</t></r></si><si><t>火山</t><rPh><t>カザン</t></rPh></si>"
    row = (
        '<c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="inlineStr"><is><t>big_x000D_top</t></is></c>'
        '<c t="str"><f>LOWER("FIG")</f><v>fig</v></c><c t="str"><f>""</f><v/></c>'
        '<c t="e"><f>me</f><v>#NAME?</v></c><c><v>0.30000000000000004</v></c>'
    )
    found = [word for word, _ in entries(by_hand(f"<row>{row}</row>", strings))]
    assert found == ["hot air", "火山", "big top", "fig", "=me", "0.3"]
