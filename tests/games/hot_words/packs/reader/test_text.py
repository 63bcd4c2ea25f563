import json

import pytest

from appliance.games.hot_words.packs.reader.answers import read_here as read

THREE = ["otter", "hot air", "crème brûlée"]


def words(text):
    return [entry.word for entry in read(text).words]


def courses(text):
    return {entry.word: entry.course for entry in read(text.encode()).words}


@pytest.mark.parametrize(
    "between", ["\n", "\r\n", "\r", "\u2028", ",", ", ", ";", "\t", ",\n", ";\r\n", "\n\n", ",,", "、"]
)
def test_words_may_be_separated_in_any_usual_way(between):
    assert words(between.join(THREE)) == words(between.join(THREE) + between) == THREE


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_encoding_is_found(encoding):
    assert words("Word\r\nOma’s Käse\r\n€5 note\r\n".encode(encoding)) == ["Oma’s Käse", "€5 note"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "pack",
    [["火山", "一月", "灯塔"], ["кошка", "ёлка"], ["مدرسة", "می\u200cروم"], ["👨\u200d👩\u200d👧", "🌋"]],
)
def test_a_pack_may_be_in_any_script(pack, encoding):
    assert words("\n".join(pack).encode(encoding)) == pack


@pytest.mark.parametrize(
    ("encoding", "header", "pack"),
    [
        ("cp1250", "Szó;Pont", "fűnyíró esőkabát zsiráf hűtőszekrény gyűrű"),
        ("cp1250", "Slovo;Body", "žirafa deštník řeka klíč třešně"),
        ("cp1254", "Sözcük;Puan", "yağmur şemsiye ışık köprü öğretmen kapı yıldız kaşık"),
        ("cp1251", "Слово;Баллы", "маяк зонтик самовар верблюд"),
        ("cp932", "言葉,点", "とうだい 自転車 カメラ 消しゴム"),
        ("mac_roman", "Palabra;Puntos", "cigüeña camión pingüino araña"),
    ],
)
def test_a_csv_file_may_be_in_its_computers_code_page(encoding, header, pack):
    mark = ";" if ";" in header else ","
    rows = [header, *(f"{word}{mark}{at}" for at, word in enumerate(pack.split()))]
    assert words("\r\n".join(rows).encode(encoding)) == pack.split()


@pytest.mark.parametrize(
    "text",
    [
        '"otter","hot air", "crème brûlée"',
        'otter,"hot\nair",crème brûlée',
        "\ufeff ot\u00adter\u200b\n\u200b\nhot\u00a0 air\ncre\u0300me brûlée\nOTTER\n\x1a",
        "otter\n\x1b[32mhot air\x1b[0m\ncrème brûlée",
        "sep=;\notter;hot air;crème brûlée",
        "```text\notter\nhot air\ncrème brûlée\n```\n",
        # Headers
        "WORD\notter\nhot air\ncrème brûlée",
        "by,jo\nword,category\notter,a\nhot air,b\ncrème brûlée,c",
        "Words:\notter, hot air, crème brûlée",
        "Words\n- otter\n- hot air\n- crème brûlée",
        "Words,\nNo,Word\n1,otter\n2,hot air\n3,crème brûlée",
        "Made by Jo, 2024;;\n;;\nid; Words ;hint\n1;otter;a, b, c\n2;hot air\n3;crème brûlée;x;y\n4",
        "sep=|\nid|word\n1|otter\n2|hot air\n3|crème brûlée",
        "\thint\tWord\n\tx\totter\n\t\thot air\n\ty\tcrème brûlée",
        'word,hint\notter,"never closed\nhot air,x\ncrème brûlée,y',
        'hint,word\n"two\nlines",otter\n"a ""b"", c",hot air\n,crème brûlée',
        "Word,Hint\notter,a\nWord,Hint\nhot air,b\ncrème brûlée,c",
        "# Pack\n\n| No | **Word** |\n|---|:-:|\n| 1 | otter |\n|2|`hot air`|\n|3|crème brûlée|\n\nBye",
        "```csv\nWord,Hint\notter,a\nhot air,b\ncrème brûlée,c\n```",
        # Notes
        "# Trip\n\n## Seen, so far\n+ otter\n  * hot air\n---\n10) crème brûlée",
        "- [ ] otter\n- [x] hot air\n[ ] crème brûlée",
        "[x] otter\n☐ hot air\n•\tcrème brûlée",
        "-otter\n-hot air\n-crème brûlée",
        "- [otter](otter.html)\n> hot air\n1) crème brûlée",
    ],
)
def test_a_list_is_read_however_it_was_laid_out(text):
    assert words(text) == THREE


@pytest.mark.parametrize(
    "value",
    [
        [*THREE, "", None, "Otter"],
        {"name": "Trip", "words": THREE, "tags": ["x"]},
        [{"id": at, "Word": word, "taboo": ["x"]} for at, word in enumerate(THREE)],
        {"cards": [{"name": word, "hint": "x"} for word in THREE]},
        {"title": "Trip", "animals": THREE[:1], "others": THREE[1:]},
        [["id", "word"], *enumerate(THREE)],
        [THREE[:2], THREE[2:]],
    ],
)
def test_json_may_take_any_usual_shape(value):
    assert words(json.dumps(value, indent=1)) == words(json.dumps(value).encode("utf-16")) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Ours,,\nCOURSE 3,course_1,Notes\nfig,yak,x\n,emu",
        "Word;Course\nfig;3\nyak;Course 1\nemu;1,0",
        "course\tword\n３\tfig\nfirst\tyak\n1.0\temu",
        "Course 3\nfig\nCourse 1\nyak\nemu",
        "Course 3: fig, fig\nCourse 1: yak, emu",
        "## Course 3 (hard)\n- fig\n## First course\n### Animals\n- yak\n- emu",
        '{"Course 3": ["fig"], "course1": ["yak", "emu"]}',
        '[{"word": "fig", "course": 3}, {"course": "1", "words": ["yak", "emu"]}]',
    ],
)
def test_courses_come_from_columns_headings_or_fields(text):
    assert courses(text) == {"fig": 3, "yak": 1, "emu": 1}


def test_a_word_with_an_unknown_course_is_kept_without_one():
    reading = read(b"Word,Course\nfig,7\nyak,\nemu,nan")
    assert [entry.course for entry in reading.words] == [None, None, None]
    assert tuple(map(str, reading.skipped)) == (
        "Kept with no course, since a course is 1 to 4: “7” and “nan”.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "sword\nword\nboard",
        "sword, word, board",
        "Sword\nWord\nBoard",
        "- sword\nword\nboard",
    ],
)
def test_the_word_word_is_not_always_a_header(text):
    assert sorted(map(str.lower, words(text))) == ["board", "sword", "word"]


@pytest.mark.parametrize(
    "text",
    [
        '"ready, steady, go"\nfig\nyak',
        "“ready, steady, go”, fig, yak",
        "ready, steady, go;fig\nyak;",
        "Word\nready, steady, go\nfig\nyak",
        '["ready, steady, go", "fig", "yak"]',
    ],
)
def test_a_comma_may_be_part_of_a_word(text):
    assert words(text) == ["ready, steady, go", "fig", "yak"]


@pytest.mark.parametrize(
    "word",
    [
        "<b>bold</b>",
        "<script>alert(1);</script>",
        "<svg onload=alert(1)>",
        "<html>",
        "fish &amp; chips",
        "=SUM(A1,B1)",
        '=HYPERLINK("a","b")',
        "=cmd|' /C calc'!A0",
        "-2+3",
        "+1",
        "@home",
        "#1 fan",
        "{{7*7}}",
        "[citation needed]",
        "3D glasses",
        "1984",
        "2.5 kids",
        "10,000 steps",
        "bat (animal, not sport)",
        "Star Trek: Voyager",
        "A. A. Milne",
        '12" pizza',
        "'tis",
    ],
)
def test_a_word_is_kept_as_typed(word):
    assert words(f"{word}\nfig") == words(f"- {word}\n- fig") == [word, "fig"]


def test_what_is_left_out_is_grouped_and_short():
    text = "Ours\nWord,Hint\n" + "fig,a\nyak,b\n" * 500 + f"{'x' * 60}\n{'y' * 61}\n???"
    reading = read(text.encode())
    assert [entry.word for entry in reading.words] == ["fig", "yak", "x" * 60]
    assert tuple(map(str, reading.skipped)) == (
        "Left out as a title or heading: “Ours”.",
        "Left out 998 repeats: “fig”, “yak” and more.",
        f"Left out as over 60 characters: “{'y' * 24}…”.",
        "Left out as only punctuation: “???”.",
    )


@pytest.mark.parametrize(
    ("word", "course"),
    [("Palabra", "Plato"), ("Wort", "Gang"), ("Mot", "Plat"), ("Parola", "Portata"), ("Word", "Gang")],
)
@pytest.mark.parametrize(
    "shape",
    [
        "{word};{course}\nluna;1\nsofa;1\nradio;3",
        "{course},{word}\n1,luna\n1,sofa\n3,radio",
        "{course} 1,{course} 3\nluna,radio\nsofa,",
        "{course} 1\nluna\nsofa\n\n{course} 3\nradio",
        '{{"{course} 1": ["luna", "sofa"], "{course} 3": ["radio"]}}',
        '[{{"{word}": "luna", "{course}": 1}}, {{"{word}": "sofa", "{course}": 1}}, '
        '{{"{word}": "radio", "{course}": 3}}]',
    ],
)
def test_a_course_may_be_named_as_the_screens_name_it_in_any_language(shape, word, course):
    assert courses(shape.format(word=word, course=course)) == {"luna": 1, "sofa": 1, "radio": 3}


def test_those_names_are_also_ordinary_words():
    ordinary = ["Gang", "plato", "segundo plato", "erster Gang", "plat du jour"]
    assert words("\n".join(ordinary)) == ordinary
    dishes = [{"id": 1, "plato": "paella"}, {"id": 2, "plato": "gazpacho"}]
    assert words(json.dumps(dishes)) == words("id,Plato\n1,paella\n2,gazpacho") == ["paella", "gazpacho"]


SAYINGS = ["hopscotch", "waste not, want not", "lava lamp", "once bitten, twice shy", "a red herring"]


def test_a_mark_that_few_lines_have_parts_nothing_unless_the_host_says_so():
    reading = read("\n".join(SAYINGS))
    assert ([entry.word for entry in reading.words], reading.column) == (SAYINGS, "lines")
    assert [entry.word for entry in read("\n".join(SAYINGS), "all").words][1:3] == ["waste not", "want not"]


@pytest.mark.parametrize("lines", [["Tron: Legacy", "Alien: Covenant"], ["lava lamp, fig"]])
def test_lines_that_were_parted_can_be_had_whole(lines):
    assert "lines" in [choice.key for choice in read("\n".join(lines)).choices]
    assert [entry.word for entry in read("\n".join(lines), "lines").words] == lines


@pytest.mark.parametrize(
    "phrase", ["the early bird catches the worm", "Tron: Legacy", "win - win", SAYINGS[1]]
)
def test_a_lone_phrase_stays_whole(phrase):
    assert words(phrase) == [phrase]


@pytest.mark.parametrize("first", ["Summer Camp\n", "Holiday list", "Name", "swear words", "Total", "answer"])
def test_a_line_that_may_be_a_title_or_a_word_is_kept(first):
    assert words(f"{first}\notter\nanvil") == [first.strip(), "otter", "anvil"]


def test_a_lone_line_of_two_phrases_is_a_toss_up():
    assert read("lava lamp, red herring").toss_up
    assert [entry.word for entry in read("lava lamp, red herring", "all").words] == [
        "lava lamp",
        "red herring",
    ]


def test_a_first_line_that_is_taken_for_a_header_is_told_of():
    assert [str(it) for it in read("Wort\nApfel").skipped] == ["Left out as a title or heading: “Wort”."]


def test_phrases_that_hold_a_columns_name_are_no_header():
    assert words("time machine, level crossing\nfig, yak") == ["time machine", "level crossing", "fig", "yak"]


def test_a_course_whose_words_begin_far_down_is_read():
    rows = "".join(f"word {number}x,\n" for number in range(300))
    assert courses(f"Course 1,Course 2\n{rows},late")["late"] == 2
