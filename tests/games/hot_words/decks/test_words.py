import re
import subprocess
import sys
import unicodedata
from collections import Counter
from pathlib import Path

import pytest

from appliance.games.hot_words.decks import deck

DECKS = [(language, name) for language in deck.LANGUAGES for name in deck.names(language)]
LONGEST_ANSWER = {"house": 20, "family": 14, "party": 32}
DICTIONARIES = [Path("/usr/share/dict", name) for name in ("american-english", "british-english")]
# Real spellings that Debian's lists lack: newer words, pet names, and parts of names and foreign phrases.
NOT_IN_THE_DICTIONARIES = """
airbag answerphone aubergine aurora autocorrect backseat baguette blowfish borealis brolly bullseye bungee
busker candyfloss cheerleading courgette crasher croc cul de didgeridoo dino dodgem dodgems dumpty déjà
earworm firewoman fomo fools' fraidy glasshouse goosebumps gran hander hangry hieroglyphs hissy hogmanay
holey humblebrag humpty jammies liquidiser liquidizer loch lolly loo loudhailer mahal meerkat mic midlife
misheard nana ness nessie overpacked overpacking paparazzi passcode peasy photobomb photobombing
pickpocketing piñata pjs pogo poo pooper pushchair ramen regift regifting scaredy scrapyard seagull seahorse
sickie sleepover slo spiderweb starship stinky stuntman stuntmen stuntwoman superhero superheroine sweetcorn
tac tailback taj talkie teddy telly vu walkie wasabi wetsuit whoopie
"""

every_deck = pytest.mark.parametrize(("language", "name"), DECKS)


def words(language="en", name="house"):
    return [word for course in deck.courses(language, name) for word in course]


def parts(form):
    return tuple(re.split("[ -]", form.lower()))


def singulars(form, language):
    bare = re.sub(r"\W", "", unicodedata.normalize("NFD", form.casefold()))
    if language in ("de", "it"):
        return {bare}
    return {bare, bare.removesuffix("s"), re.sub(r"(?<=[hosx])es$", "", bare), re.sub("ies$", "y", bare)}


def test_every_language_has_a_house_deck_and_english_has_two_more():
    assert deck.names("en") == ("house", "family", "party")
    assert {deck.names(language) for language in ("es", "de", "fr", "it")} == {("house",)}


@pytest.mark.parametrize(("language", "name"), [("xx", "house"), ("es", "party"), ("en", "../es/house")])
def test_a_deck_that_is_not_in_the_box_is_refused(language, name):
    with pytest.raises(LookupError):
        deck.courses(language, name)


def test_only_the_files_asked_for_are_read():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from appliance.games.hot_words.decks import deck
deck.names("en"), deck.courses("de"), deck.jalapenos("de")
"""
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert re.findall(r"hot_words/decks/(.+\.(?:txt|toml|po))\n", opened) == [
        "de/house.txt",
        "de/jalapenos.toml",
    ]


@every_deck
def test_a_deck_has_four_full_courses(language, name):
    least = 100 if name != "house" else 300 if language == "en" else 150
    sizes = [len(course) for course in deck.courses(language, name)]
    assert len(sizes) == 4
    assert min(sizes) >= least


@every_deck
def test_no_form_is_on_two_cards_even_as_a_plural_or_spaced_differently(language, name):
    keys = ({key for form in word for key in singulars(form, language)} for word in words(language, name))
    forms = Counter(key for card in keys for key in card)
    assert [key for key, count in forms.items() if count > 1] == []


@every_deck
def test_no_answer_is_the_near_twin_of_another(language, name):
    course_of = {
        parts(word[0]): at for at, course in enumerate(deck.courses(language, name)) for word in course
    }
    # A phrase is a kind of its last word in English and German, and of its first in the others.
    # Sharing the other end matters only where both can come up in one turn.
    twins = []
    for answer, course in course_of.items():
        for cut in range(1, len(answer)):
            front, back = answer[:cut], answer[cut:]
            kind, other = (back, front) if language in ("en", "de") else (front, back)
            if kind in course_of or course_of.get(other) == course:
                twins.append(" ".join(answer))
    assert twins == []


@every_deck
def test_answers_fit_a_card_and_forms_are_tidy(language, name):
    cards = words(language, name)
    assert [word for word in cards if len(word[0]) > LONGEST_ANSWER[name] or len(set(word)) < len(word)] == []
    assert [form for word in cards for form in word if not re.fullmatch(r"\w+(('? |['-])\w+)*", form)] == []


def test_a_long_party_answer_has_a_shorter_form():
    lengths = {word[0]: [len(form.split()) for form in word] for word in words("en", "party")}
    assert [answer for answer, counts in lengths.items() if min(counts) > 4] == []


def test_family_words_start_short_and_grow():
    courses = deck.courses("en", "family")
    means = [sum(len(word[0]) for word in course) / len(course) for course in courses]
    assert means == sorted(means)
    assert max(len(word[0]) for word in courses[0]) <= 5


@pytest.mark.skipif(not all(map(Path.exists, DICTIONARIES)), reason="needs wamerican and wbritish")
def test_every_english_word_is_spelled_right():
    known = " ".join(path.read_text(encoding="utf-8") for path in DICTIONARIES) + NOT_IN_THE_DICTIONARIES
    forms = [form for name in deck.names("en") for word in words("en", name) for form in word]
    assert sorted({part for form in forms for part in parts(form)} - set(known.lower().split())) == []


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", "flashlight, torch"),
        ("en", "diaper, nappy"),
        ("en", "bumper cars, dodgems"),
        ("en", "bandage, plaster"),
        ("es", "coche, carro, auto"),
        ("de", "Brötchen, Semmel"),
        ("fr", "pain au chocolat, chocolatine"),
        ("it", "anguria, cocomero"),
    ],
)
def test_regional_names_share_a_card(language, forms):
    assert any(set(forms.split(", ")) <= set(word) for word in words(language))
