"""Lists saved by other apps, which have no Word header to go by."""

import json

import pytest

from appliance.games.hot_words.packs.reader.answers import read_here as read
from tests.games.hot_words.packs.reader.books import workbook

FOUR = ["otter", "hot air", "anvil", "yoyo"]
MEANINGS = [
    "an animal that swims, and eats fish",
    "talk that means nothing at all",
    "what a smith hammers iron on",
    "a toy that climbs its own string",
]
BANNED = [["river", "fur"], ["balloon", "talk"], ["iron", "smith"], ["string", "toy"]]
ROWS = [
    {
        "n": at + 1,
        "w": w,
        "m": m,
        "a": a,
        "b": b,
        "level": ["Easy", "Hard"][at % 2],
        "kind": ["zig", "zag"][at // 2],
    }
    for at, (w, m, (a, b)) in enumerate(zip(FOUR, MEANINGS, BANNED, strict=True))
]
PAIRS = list(zip(FOUR, BANNED, strict=True))


def words(data):
    return [entry.word for entry in read(data if isinstance(data, bytes) else data.encode()).words]


def laid_out(above, row, below=""):
    return above + "\n".join(row.format(**cells) for cells in ROWS) + below


@pytest.mark.parametrize(
    ("above", "row"),
    [
        ("id,mot,interdit1,interdit2\n", "{n},{w},{a},{b}"),
        ("Kategorie;Begriff;Tabuwort 1;Tabuwort 2\n", "{kind};{w};{a};{b}"),
        ("номер,слово\n", "{n},{w}"),
        ("uimhir,freagra,leid\n", "{n},{w},{a}"),
        ("hitza,debekatua1,debekatua2\n", "{w},{a},{b}"),
        ("Category,Difficulty,Charade\n", "{kind},{level},{w}"),
        ("Question\tAnswer\n", "{m}\t{w}"),
        ("Term,Definition\n", '{w},"{m}"'),
        ("Front,Back\n", "{w},{a}"),
        ("English,Spanish\n", "{w},{a}"),
        ("word_id,target_word,related_word\n", "{n},{w},{a}"),
        (",prompt,level\n", "{n},{w},{level}"),
        ("Our quiz, spring\n\nid,name,level\n", "{n},{w},{level}"),
        ("Friday list,,\n,,\nNo,Phrase,Hint\n", "{n},{w},{a}"),
        ("# Ideas\n\nSome things to draw.\n\n| Thing | Level |\n|---|---|\n", "| {w} | {level} |"),
        ("Parola\n", "{w}"),
        ("Term\n", "{w}"),
        # Ordinary words that do head a table
        ("time,name,color\n", "9:0{n},{w},{a}"),
        # No header
        ("", "{n},{w}"),
        ("", "{w},{n}"),
        ("", "{level},{w}"),
        ("", "{kind};{w};{level}"),
        ("", "c{n}\t{kind}\t{w}"),
        ("", "{n},{w},{a},{b}"),
        ("", "{w}|{a}|{level}"),
        # Flashcards
        ("", "{w}\t{m}"),
        ("", "{m}\t{w}"),
        ("", "{w}\t{a}"),
        ("", "{w},{m}"),
        ("", "{w};{m}"),
        ("", "{w} - {m}"),
        ("", "{w} - {a}"),
        ("", "{w}: {m}"),
        ("", "{w} = {m}\n"),
        ("", "{w}##{a}"),
        ("", "{w} => {a}"),
        ("# Unit 4\n\n", "{n}. **{w}** – {m}"),
        ("#separator:tab\n#html:true\n", "<b>{w}</b>&nbsp;[sound:{n}.mp3]\t{m}"),
        ("#separator:Semicolon\n#notetype column:1\n#deck column:2\n", "Basic;Deck {a};{w};{b}"),
        ("#separator:tab,,\n#guid column:1,,\n", "x{n},{w},{a}"),
        # Titles and opening sentences
        ("#\xa0Camp\nsome words for our drawing game, with a few for the little ones\n", "{w}"),
    ],
)
def test_the_answers_are_found_by_shape(above, row):
    assert words(laid_out(above, row)) == FOUR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Word,Hint\nanswer,question\notter,river", "answer otter"),
        ("Word,Hint\nstring,number\notter,river", "string otter"),
        ("Word,Course\nWord,1\nOtter,2", "Word Otter"),
        ("Course 1,Course 2\nAnswer,Time\nOtter,Anvil", "Answer Time Otter Anvil"),
    ],
)
def test_words_that_look_like_a_header_are_kept(text, expected):
    assert words(text) == expected.split()


@pytest.mark.parametrize(
    ("above", "row", "below"),
    [
        ("Word,Plays\n", "{w},{n}", "\n\nTOTAL:,10"),
        ("Word,Course\n", "{w},{n}", "\nTotal,10"),
        ("Wort;Anzahl\n", "{w};{n}", "\nSumme;=SUM(B2:B5)"),
        ("", "{w},{n}", "\nGrand total,10"),
        ("Plays,Word,By\n", "{n},{w},{a}", "\n10,Total,all"),
    ],
)
def test_what_follows_the_list_is_left_out_and_told_of(above, row, below):
    reading = read(laid_out(above, row, below).encode())
    assert [entry.word for entry in reading.words] == FOUR
    assert below.splitlines()[-1][:2] in " ".join(map(str, reading.skipped))


@pytest.mark.parametrize(
    "value",
    [
        dict(PAIRS),
        {"cards": dict(PAIRS), "version": 2},
        {"animals": dict(PAIRS[:2]), "objects": dict(PAIRS[2:])},
        [{word: banned} for word, banned in PAIRS],
        {word: {"taboo": banned, "level": 1} for word, banned in PAIRS},
        dict(zip(FOUR, MEANINGS, strict=True)),
        dict(enumerate(FOUR)),
        {f"card{at}": {"guess": word, "avoid": banned} for at, (word, banned) in enumerate(PAIRS)},
        [{"tabooWords": banned, "mainWord": word} for word, banned in PAIRS],
        [{"answer": word, "words": banned} for word, banned in PAIRS],
        [{"word": word, "words": banned} for word, banned in PAIRS],
        [{"word": word, "taboo": [{"word": one} for one in banned]} for word, banned in PAIRS],
        [{"zenbakia": row["n"], "mota": row["kind"], "ez": [row["a"]], "hitza": row["w"]} for row in ROWS],
        {
            "name": "Trip",
            "langs": ["en"],
            "data": [{"kelime": word, "yasak": banned} for word, banned in PAIRS],
        },
        {"easy": FOUR[:2], "hard": FOUR[2:]},
        {"mammals": FOUR[:2], "tools": FOUR[2:]},
        {"title": "Trip", "pond": FOUR[:2], "shed": FOUR[2:]},
        {"pond": {"easy": FOUR[:1], "hard": FOUR[1:2]}, "shed": {"easy": FOUR[2:3], "hard": FOUR[3:]}},
        [{"name": "Pond", "items": FOUR[:2]}, {"name": "Shed", "items": FOUR[2:]}],
        [{"category": "Pond", "words": FOUR[:2]}, {"category": "Shed", "words": FOUR[2:]}],
        [[row["n"], row["w"], row["level"]] for row in ROWS],
    ],
)
def test_json_gives_the_answers_and_not_the_forbidden_words(value):
    assert words(json.dumps(value)) == FOUR


def test_json_may_have_one_object_a_line():
    assert words("\n".join(json.dumps({"target": word, "no": banned}) for word, banned in PAIRS)) == FOUR


def test_an_answer_that_is_a_key_may_be_called_word():
    answers = ["word", "name", *(f"thing {letter}" for letter in "abcdefghijklmn")]
    assert words(json.dumps({answer: ["x", "y"] for answer in answers})) == answers


def test_a_workbook_is_read_by_shape_too():
    rows = [[row["n"], row["w"], row["level"]] for row in ROWS]
    assert words(workbook({"A": rows})) == FOUR
    assert words(workbook({"A": [["Quiz"], ["Nr", "Woord", "Niveau"], *rows, ["Totaal", 4]]})) == FOUR


@pytest.mark.parametrize("header", ["Easy,Hard\n", "Animals,Objects\n", "Word 1,Word 2\n", ""])
def test_every_column_may_hold_answers(header):
    assert words(header + "otter,hot air\nanvil,yoyo\nfig,yak") == [*FOUR, "fig", "yak"]


@pytest.mark.parametrize(
    "answers",
    [
        ["bucket list", "otter", "anvil", "total"],
        ["Harry the Spy", "otter", "anvil"],
        ["meeple / pawn", "die / dice (games)", "AC/DC", "24/7"],
        ["otter", "a watched pot never boils.", "anvil", "yoyo"],
        ["It takes two to tango.", "Look before you leap.", "Better late than never."],
        ["you can lead a horse to water", "otter", "anvil"],
        ["yo-yo", "t-shirt", "x-ray"],
    ],
)
def test_answers_that_look_like_something_else_are_kept(answers):
    assert words("\n".join(answers)) == answers


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(PAIRS),
        json.dumps(
            [{"name": "Pond", "cards": [{"name": word} for word in half]} for half in (FOUR[:2], FOUR[2:])]
        ),
    ],
)
def test_the_names_of_groups_and_tables_are_not_answers(text):
    assert words(text) == FOUR


def test_a_list_named_words_is_read_whatever_it_holds():
    assert words('{"name": "Years", "words": ["1984", "2001"]}') == ["1984", "2001"]
