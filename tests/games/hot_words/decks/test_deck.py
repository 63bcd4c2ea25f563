import re
from collections import Counter
from functools import reduce
from itertools import combinations, permutations
from operator import and_
from pathlib import Path

import msgspec
import pytest

from appliance.games.hot_words.decks.deck import courses, jalapenos
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.rules.cards import GHOST_PEPPER, Check, Jalapeno

WORDS = [word for course in courses() for word in course]
CARDS = [*jalapenos(), GHOST_PEPPER]
CHECKED = [card for card in jalapenos() if card.check]
DICTIONARIES = [Path("/usr/share/dict", name) for name in ("american-english", "british-english")]
# Real spellings that Debian's lists lack: newer words, pet names, and parts of names and foreign phrases.
NOT_IN_THE_DICTIONARIES = """
airbag aurora autocorrect backseat baguette blowfish borealis brolly bullseye bungee busker candyfloss croc
cul de didgeridoo dino dumpty déjà fools' glasshouse goosebumps gran hieroglyphs humpty jammies liquidiser
liquidizer loch lolly loo loudhailer mahal meerkat nana ness nessie paparazzi photobomb piñata pjs pogo
pushchair scrapyard seagull seahorse sleepover spiderweb starship stuntman stuntwoman superhero sweetcorn
tac taj talkie teddy telly vu walkie wasabi wetsuit
"""
# These also keep the cards that have no check: three short words at most, and no body, beast, food or name.
WAYS_TO_SAY = {
    "snowman": "frozen figure, icy guy, winter statue, cold chap, frosty dude, melting person",
    "volcano": "lava mountain, magma dome, fiery peak, hot crater, smoking cone, fire vent, huge fire hill",
    "library": "book place, reading room, quiet zone, novel loans, fiction house, story store, hushed hall",
    "umbrella": "rain cover, storm shield, drizzle guard, folding roof, sun shade, rain dome, wet day gear",
}


def singulars(form):
    bare = re.sub(r"\W", "", form.casefold())
    return {bare, bare.removesuffix("s"), re.sub(r"(?<=[hosx])es$", "", bare), re.sub("ies$", "y", bare)}


def test_there_are_four_courses_of_300_words():
    assert [len(course) for course in courses()] == [300] * 4


def test_no_form_is_on_two_cards_even_as_a_plural_or_spaced_differently():
    forms = Counter(key for word in WORDS for key in set().union(*map(singulars, word)))
    assert [key for key, count in forms.items() if count > 1] == []


def test_answers_fit_a_card_and_forms_are_tidy():
    assert [word for word in WORDS if len(word[0]) > 20 or len(set(word)) < len(word)] == []
    assert [form for word in WORDS for form in word if not re.fullmatch(r"\w+(('? |['-])\w+)*", form)] == []


@pytest.mark.skipif(not all(map(Path.exists, DICTIONARIES)), reason="needs wamerican and wbritish")
def test_every_word_is_spelled_right():
    known = " ".join(path.read_text(encoding="utf-8") for path in DICTIONARIES) + NOT_IN_THE_DICTIONARIES
    used = {part for word in WORDS for form in word for part in re.split("[ -]", form.lower())}
    assert used - set(known.lower().split()) == set()


@pytest.mark.parametrize(
    "forms",
    ["doughnut donut", "flashlight torch", "airplane aeroplane plane", "pajamas pyjamas", "diaper nappy"],
)
def test_american_and_british_names_share_a_card(forms):
    assert any(set(forms.split()) <= set(word) for word in WORDS)


def test_there_are_50_jalapenos_and_most_have_a_check():
    assert Counter(card.heat for card in jalapenos()) == {"mild": 17, "medium": 17, "hot": 16}
    assert len(CHECKED) >= 42


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.title)
def test_a_jalapeno_fits_the_display_and_survives_a_save(card):
    assert 0 < len(card.title) <= 18
    assert 0 < len(card.text) <= 60
    assert 2 <= len(card.examples) <= 4
    assert msgspec.json.decode(msgspec.json.encode(card), type=Jalapeno) == card


def test_a_card_saved_by_the_first_release_still_opens():
    saved = """{"heat": "hot", "title": "T", "text": "t", "examples": ["a"],
        "check": {"words": ["a"], "starts": ["b"], "ends": ["c"], "contains": ["d"], "lengths": [2]}}"""
    check = Check(words=("a",), starts=("b",), ends=("c",), contains=("d",), lengths=(2,))
    assert msgspec.json.decode(saved, type=Jalapeno) == Jalapeno("hot", "T", "t", ("a",), check)


@pytest.mark.parametrize("card", [*CHECKED, GHOST_PEPPER], ids=lambda card: card.title)
def test_whatever_a_card_names_trips_its_own_check(card):
    named = [*card.examples, *re.findall("“(.+?)”", card.text), *card.check.words]
    assert [word for word in named if hot_words(word, card) != [word]] == []


def test_cards_about_letters_check_the_letters_that_their_text_names():
    wording = {"starts": "start with (.+)", "ends": "end in (.+)", "contains": r"with (?:an )?(\w+) in them"}
    for field, pattern in wording.items():
        said = {
            card: match[1]
            for card in CARDS
            if (match := re.fullmatch(f"No words (?:that )?{pattern}", card.text))
        }
        assert said
        for card, letters in said.items():
            assert card.check == Check(**{field: tuple(letters.lower().replace("-", "").split(" or "))})


def test_no_two_jalapenos_share_a_title_or_text():
    assert len({card.title for card in CARDS}) == len({card.text for card in CARDS}) == len(CARDS)


def test_no_jalapeno_makes_another_one_free():
    def adds_to(card, held):
        return any(not hot_words(word, held) for word in (*card.examples, *card.check.words))

    assert [(a.title, b.title) for a, b in permutations(CHECKED, 2) if not adds_to(a, b)] == []


def fewest_left_by_any_four(clues):
    allowed = [sum(1 << at for at, clue in enumerate(clues) if not hot_words(clue, card)) for card in CHECKED]
    return min(reduce(and_, hand).bit_count() for hand in combinations(allowed, 4))


@pytest.mark.parametrize("answer", WAYS_TO_SAY)
def test_any_four_jalapenos_leave_a_way_to_describe_a_word(answer):
    assert fewest_left_by_any_four(WAYS_TO_SAY[answer].split(", ")) >= 1


def test_any_four_jalapenos_leave_a_quarter_of_a_childs_vocabulary():
    assert fewest_left_by_any_four([word[0] for word in courses()[0]]) >= 75
