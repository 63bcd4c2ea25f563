import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.games.hot_words.packs.reader.answers import read_here as read
from appliance.kit.rules import Malformed
from tests.games.hot_words.packs.reader.books import workbook

seeded = settings(max_examples=60, derandomize=True, deadline=None)
TABLE = b"id,Term,Meaning\n1,gato,cat\n2,perro,dog\n3,pez,fish\n4,oso,bear"
GRID = b"gato,cat\nperro,dog\npez,fish"


def words(data, column=None):
    return [entry.word for entry in read(data, column).words]


def test_a_reading_says_what_was_chosen_and_what_else_could_be():
    reading = read(TABLE)
    assert (reading.column, reading.toss_up, str(reading.note)) == (
        "Term",
        False,
        "Took the words from “Term”.",
    )
    assert [(choice.key, str(choice.label), choice.samples) for choice in reading.choices] == [
        ("id", "id", ("1", "2", "3")),
        ("Term", "Term", ("gato", "perro", "pez")),
        ("Meaning", "Meaning", ("cat", "dog", "fish")),
        ("all", "All the columns", ("1", "gato", "cat")),
    ]


@pytest.mark.parametrize("column", ["Meaning", " meaning ", "3"])
def test_a_column_is_asked_for_by_name_or_number(column):
    assert words(TABLE, column) == ["cat", "dog", "fish", "bear"]
    assert read(TABLE, column).column == "Meaning"


def test_a_toss_up_is_said_until_the_host_chooses():
    assert read(GRID).toss_up
    assert "toss-up" in str(read(GRID).note)
    assert [choice.key for choice in read(GRID).choices] == ["1", "2", "all", "lines"]
    assert not read(GRID, "all").toss_up
    assert words(GRID, "2") == ["cat", "dog", "fish"]


@pytest.mark.parametrize("column", ["Hint", "0", "4"])
def test_a_wrong_column_is_refused_with_the_choices(column):
    with pytest.raises(Malformed, match=f"no column “{column}”: choose “id”, “Term”, “Meaning” or “all”"):
        read(TABLE, column)


def test_a_plain_list_has_nothing_to_choose():
    reading = read(b"fig\nyak", "1")
    assert (reading.column, reading.choices, reading.note) == (None, (), None)
    with pytest.raises(Malformed, match="no column “2”"):
        read(b"fig\nyak", "2")


def test_json_keys_or_their_values_can_be_chosen():
    data = json.dumps({"pond": ["otter", "newt"], "shed": ["anvil", "rake"]}).encode()
    assert read(data).toss_up
    assert words(data, "keys") == ["pond", "shed"]
    assert words(data, "values") == ["otter", "newt", "anvil", "rake"]


def test_a_choice_holds_for_every_sheet():
    data = workbook({"A": [["Word", "Hint"], ["fig", "fruit"]], "B": [["Hint", "Word"], ["ox", "yak"]]})
    assert words(data, "Hint") == ["fruit", "ox"]


answers = st.lists(st.text("bdgklmpz", min_size=5, max_size=9), min_size=4, max_size=12, unique=True)


@seeded
@given(
    answers,
    st.permutations(["id", "parola", "livello", "definizione"]),
    st.sampled_from(",;\t"),
    st.booleans(),
)
def test_the_answers_are_found_wherever_their_column_is(answers, order, separator, headed):
    text = io.StringIO()
    rows = csv.DictWriter(text, order, delimiter=separator)
    if headed:
        rows.writeheader()
    for at, answer in enumerate(answers):
        meaning = f"it is, they say, like {answer}"
        rows.writerow({"id": at, "parola": answer, "livello": "ab"[at % 2], "definizione": meaning})
    data = text.getvalue().encode()
    assert words(data) == words(data, str(order.index("parola") + 1)) == answers


@seeded
@given(answers, st.text("bdgklmpz", min_size=3, max_size=6), st.booleans())
def test_a_field_of_any_name_is_found_beside_its_forbidden_words(answers, name, first):
    cards = [[(name, answer), ("xs", [f"{answer}a", f"{answer}e"])] for answer in answers]
    assert words(json.dumps([dict(card if first else card[::-1]) for card in cards]).encode()) == answers
