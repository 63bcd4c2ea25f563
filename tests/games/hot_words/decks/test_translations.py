import re
from pathlib import Path

import pytest

from appliance.games.hot_words.decks import deck
from appliance.kit import languages

FOLDER = Path(deck.__file__).parent / "locale"
CARDS = [
    card
    for spoken in deck.LANGUAGES
    for card in (*deck.jalapenos(spoken), *deck.family_jalapenos(spoken), deck.ghost_pepper(spoken))
]

pytestmark = pytest.mark.parametrize("language", ["es", "de", "fr", "it"])


def catalogue(language):
    """As the table reads it, which leaves out empty and fuzzy entries."""
    entries = languages._read(FOLDER / f"{language}.po")
    return {english: wordings.forms[0] for (_context, english), wordings in entries}


def test_every_card_is_translated_and_no_message_is_stale(language):
    assert set(catalogue(language)) == {message for card in CARDS for message in (card.title, card.text)}


def test_the_header_names_the_language_and_its_plurals(language):
    po = (FOLDER / f"{language}.po").read_text("utf-8")
    assert f'"Language: {language}\\n"' in po
    assert '"Plural-Forms: nplurals=2;' in po


def test_translations_fit_a_card(language):
    said = catalogue(language)
    assert [said[card.title] for card in CARDS if len(said[card.title]) > 18] == []
    assert [said[card.text] for card in CARDS if len(said[card.text]) > 72] == []


def test_banned_words_and_letters_are_left_as_they_are(language):
    said = catalogue(language)
    for card in CARDS:
        assert re.findall(r"[«„]\s?(.+?)\s?[»“]", said[card.text]) == re.findall("“(.+?)”", card.text)
        letters = r"\b[A-ZÄÖÜ]+\b(?!’)|(?<= )-\w+"
        assert re.findall(letters, said[card.text]) == re.findall(letters, card.text)


def test_no_two_cards_of_a_deck_get_one_title(language):
    said = catalogue(language)
    for spoken in deck.LANGUAGES:
        titles = [said[card.title] for card in deck.jalapenos(spoken)]
        assert len(set(titles)) == len(titles)
