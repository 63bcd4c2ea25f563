import io
import json
from contextlib import suppress
from functools import partial
from random import Random

import openpyxl
import pytest
from msgspec.structs import replace

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.packs.jalapenos import files
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.jalapenos.card import OwnCard, written
from appliance.kit.rules import Malformed
from appliance.kit.testing import supplies

PETS = OwnCard("No pets, please", "hot", ("cat", "dog"))
PLAIN = OwnCard("No pets, please", "hot")
VERBS = OwnCard("No verbs", "mild")
FILES = [
    ('Text,Heat,Words\n"No pets, please",Hot,"cat, dog"\nNo verbs,mild,\n', PETS),
    ("Our cards\nlevel;rule;forbidden words\nscharf;No pets, please;cat dog\n\nmild;No verbs\n", PETS),
    ("No pets, please\thot\tcat\tdog\nNo verbs\tmild", PETS),
    ("| Text | Heat |\n|---|---|\n| No pets, please | hot |\n| No verbs | mild |", PLAIN),
    ("hot: No pets, please\n- No verbs (mild)", PLAIN),
    ("[hot] No pets, please\nmild, No verbs", PLAIN),
    ("# Ours\n## Hot\nNo pets, please\nMild:\n1. No verbs", PLAIN),
    ('{"hot": [{"text": "No pets, please", "words": ["cat", "dog"]}], "mild": ["No verbs"]}', PETS),
    ('[{"Text": "No pets, please", "heat": "hot"}, {"rule": "No verbs", "heat": "mild"}]', PLAIN),
]


@pytest.mark.parametrize(("text", "first"), FILES)
def test_cards_are_read_as_people_write_them(text, first):
    assert files.read_here(text).cards == [first, VERBS]


def test_cards_are_read_from_a_workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (("Text", "Heat", "Words"), (PETS.text, "hot", "cat, dog"), (VERBS.text, "mild")):
        book.active.append(row)
    book.save(data)
    assert files.read(data.getvalue()).cards == [PETS, VERBS]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Text,Heat\nNo verbs,mild\nNo nouns,tepid", "Line 3: “tepid” is not a heat"),
        ("mild: No verbs\nNo nouns", "Line 2: “No nouns” needs a heat"),
        ("Text,Heat,Words\nNo pets,hot,cat,dog", "Line 2: It has more cells"),
        ('Text,Heat,Words\nNo filler,hot,"um, you know"', "cannot catch “you know”"),
        ("Text,Heat,Letters\nSin eñe,hot,ñ", "cannot tell “ñ” from “n”"),
        ("Text,Heat,Letters\nNo asking,hot,?", "only letters and digits"),
        ("Text,Heat,House card\n,,en-nothing", "no Jalapeño with the id"),
        ("hot: " + "x" * 81, "over 80 characters"),
        ('[{"text": "No verbs"}]', "Card 1: “No verbs” needs a heat"),
        ('[{"text": "No', "JSON is damaged"),
        ("\0\1\2\3\4\5\6\7\0", "neither text nor a workbook"),
        ("PK\3\4", "neither text nor a workbook"),
        ("Text,Heat\n", "no Jalapeños"),
        ("".join(f"hot: No {number}\n" for number in range(201)), "holds 200"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_names_its_cause(data, cause):
    with pytest.raises(Malformed) as refusal:
        files.read_here(data.encode())
    assert cause in str(refusal.value.message)


def test_a_mangled_file_is_read_or_refused_and_what_is_read_survives_an_export():
    random, exported = Random(1), 0
    for _ in range(600):
        text = list(random.choice(FILES)[0])
        for _ in range(random.randint(1, 3)):
            text[random.randrange(len(text))] = random.choice(["", *"\"',;\t\n|=-+@[{:é\0 "])
        box = JalapenoBox(supplies(random).shelf)
        with suppress(Malformed):
            box.bring_in(*files.read_here("".join(text)))
        if box.own():
            assert files.read_here(files.write(box).decode()).cards == [
                replace(card, id="") for card in box.own()
            ]
            exported += 1
    assert exported > 100


def test_the_referee_hears_a_hosts_words_and_letters_however_they_were_typed():
    fields = {"words": "Café, T-shirt, don’t", "letters": "Z", "starts": "qu", "ends": "-ing"}
    card = written({"text": "A mixture", "heat": "hot", **fields}).to_deal()
    clue = "don't wear a t-shirt to the quiet cafe, lazy singing friend"
    assert hot_words(clue, card) == ["don't", "t-shirt", "quiet", "cafe", "lazy", "singing"]
    assert VERBS.to_deal().check is None


def test_an_export_keeps_formulas_as_text_and_reads_back_on_another_table(host):
    card = host.post("/api/jalapenos", {"text": '=1+1, "<b>"', "heat": "hot", "words": "um"}).json
    for id in (card["id"], "de-um"):
        host.post("/api/jalapenos/switch", {"id": id, "on": False})
    data = host.get("/api/jalapenos.csv").body
    assert b"\"'=1+1" in data
    other = JalapenoBox(supplies(Random()).shelf)
    for _ in range(2):
        other.bring_in(*files.read_here(data))
    assert [(it.text, it.words, it.on) for it in other.own()] == [(card["text"], ("um",), False)]
    assert other.off() == {"de-um"}


def test_a_file_with_one_bad_card_changes_nothing(host):
    host.post("/api/jalapenos", {"text": "No verbs", "heat": "mild"})
    before = host.get("/api/jalapenos").json
    assert host.post("/api/jalapenos/import", b"hot: No verbs\nNo nouns").status == 400
    assert host.post("/api/jalapenos/switch", {"id": "nothing", "on": False}).status == 400
    assert host.post("/api/jalapenos", {"text": "no VERBS", "heat": "hot"}).status == 409
    assert host.get("/api/jalapenos").json == before


def test_only_cards_that_are_on_are_drawn_and_deleting_one_asks_the_table(served, host):
    card = host.post("/api/jalapenos", {"text": "No verbs", "heat": "mild"}).json
    host.post(f"/api/jalapenos/{card['id']}/edit", {"text": "No {team} <b>", "heat": "hot"})
    box = JalapenoBox(partial(served.table.store.shelves.of, "hot-words"))
    box.switch({house.id: False for house in deck.jalapenos("en")})
    served.phones[0].do("start", game="hot-words")
    assert [move["heat"] for move in served.phones[0].moves("choose_heat")] == ["hot"]
    served.choose_heats("hot")
    assert {it["text"] for team in served.game["teams"] for it in team["jalapenos"]} == {"No {team} <b>"}
    assert "No {team} <b>" in json.dumps(served.view["notes"])
    assert b"No {team} &lt;b&gt;" in host.get("/").body
    host.post(f"/api/jalapenos/{card['id']}/delete")
    assert len(host.get("/api/jalapenos").json["own"]) == 1
    served.phones[1].do("agree")
    assert host.get("/api/jalapenos").json["own"] == []


def own_cards(host):
    return [(it["text"], it["heat"], it["words"], it["on"]) for it in host.get("/api/jalapenos").json["own"]]


def test_an_import_keeps_whatever_the_file_is_silent_on(host):
    card = host.post("/api/jalapenos", {"text": "No pets", "heat": "mild", "words": "cat, dog"}).json
    host.post("/api/jalapenos/switch", {"id": card["id"], "on": False})
    host.post("/api/jalapenos/import", b"hot: No pets")
    assert own_cards(host) == [("No pets", "hot", ["cat", "dog"], False)]
    host.post("/api/jalapenos/import", b"Text,Heat,Words,On\nNo pets,hot,newt,yes")
    assert own_cards(host) == [("No pets", "hot", ["newt"], True)]


def test_a_stale_form_changes_only_what_was_changed_in_it(host):
    was = {"text": "No pets", "heat": "mild", "words": "cat"}
    edit = f"/api/jalapenos/{host.post('/api/jalapenos', was).json['id']}/edit"
    host.post(edit, was | {"heat": "hot"})
    host.post(edit, was | {"words": "cat, dog", "was": was})
    assert own_cards(host) == [("No pets", "hot", ["cat", "dog"], True)]
