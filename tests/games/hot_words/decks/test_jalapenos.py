import re
from collections import Counter
from functools import reduce
from itertools import combinations, permutations
from operator import and_

import msgspec
import pytest

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.rules.cards import Check, Jalapeno, is_covered

WAYS_TO_SAY = {
    "snowman": "frozen figure, icy guy, winter statue, cold chap, frosty dude, melting person",
    "volcano": "lava mountain, magma dome, fiery peak, hot crater, smoking cone, fire vent, huge fire hill",
    "library": "book place, reading room, quiet zone, novel loans, fiction house, story store, hushed hall",
    "umbrella": "rain cover, storm shield, drizzle guard, folding roof, sun shade, rain dome, wet day gear",
}


every_language = pytest.mark.parametrize("language", deck.LANGUAGES)


def cards(language):
    return [*deck.jalapenos(language), *deck.family_jalapenos(language), deck.ghost_pepper(language)]


def checked(language):
    return [card for card in deck.jalapenos(language) if card.check]


def test_english_has_50_jalapenos_and_enough_of_each_heat_for_four_teams():
    assert Counter(card.heat for card in deck.jalapenos()) == {"mild": 17, "medium": 17, "hot": 16}


@every_language
def test_each_heat_has_twelve_cards_and_most_have_a_check(language):
    for heat in ("mild", "medium", "hot"):
        pile = [card for card in deck.jalapenos(language) if card.heat == heat]
        assert len(pile) >= 12
        assert sum(bool(card.check) for card in pile) > len(pile) / 2


@every_language
def test_a_third_of_a_heat_at_most_is_about_letters_in_english_and_half_elsewhere(language):
    about_letters = Counter(card.heat for card in checked(language) if not card.check.words)
    assert max(about_letters.values()) <= (5 if language == "en" else 6)


def test_one_card_bans_the():
    assert [card.id for card in deck.jalapenos() if hot_words("the", card)] == ["en-the"]


@every_language
def test_jalapenos_fit_the_display_and_survive_a_save(language):
    for card in cards(language):
        assert 0 < len(card.title) <= 18, card
        assert 0 < len(card.text) <= 60, card
        assert 2 <= len(card.examples) <= 4, card
        assert not card.own
        assert msgspec.json.decode(msgspec.json.encode(card), type=Jalapeno) == card


def test_a_card_saved_by_the_first_release_still_opens():
    saved = """{"heat": "hot", "title": "T", "text": "t", "examples": ["a"],
        "check": {"words": ["a"], "starts": ["b"], "ends": ["c"], "contains": ["d"], "lengths": [2]}}"""
    check = Check(words=("a",), starts=("b",), ends=("c",), contains=("d",), lengths=(2,))
    assert msgspec.json.decode(saved, type=Jalapeno) == Jalapeno("hot", "T", "t", ("a",), check)


@every_language
def test_whatever_a_card_names_trips_its_own_check(language):
    for card in filter(lambda card: card.check, cards(language)):
        named = [*card.examples, *re.findall("“(.+?)”", card.text), *card.check.words]
        assert [word for word in named if hot_words(word, card, language) != [word]] == [], card.id


@every_language
def test_checks_are_lower_case_and_unaccented(language):
    for card in checked(language):
        pieces = (*card.check.words, *card.check.starts, *card.check.ends, *card.check.contains)
        assert re.fullmatch("[a-z0-9']+", "".join(pieces)), card.id


@pytest.mark.parametrize(
    ("field", "pattern"),
    [
        ("starts", "that start with (.+)"),
        ("ends", "that end in (.+)"),
        ("contains", "with (?:an )?(.+) in them"),
    ],
)
def test_cards_about_letters_check_the_letters_that_their_text_names(field, pattern):
    said = {
        card: match[1].lower().replace("-", "")
        for language in deck.LANGUAGES
        for card in cards(language)
        if card.check and (match := re.fullmatch(f"No words {pattern}", card.text))
    }
    assert said
    for card, letters in said.items():
        assert card.check == Check(**{field: tuple(re.split(", | or ", letters))})


@every_language
def test_no_two_jalapenos_share_a_title_text_or_id(language):
    for pile in deck.jalapenos(language), deck.family_jalapenos(language):
        for field in ("title", "text", "id"):
            assert len({getattr(card, field) for card in pile}) == len(pile)
        assert all(card.id.startswith(f"{language}-") for card in pile)


@every_language
def test_no_family_card_is_about_letters(language):
    checks = [card.check for card in deck.family_jalapenos(language) if card.check]
    assert checks == [Check(words=check.words) for check in checks] != []


@every_language
def test_a_card_is_declared_covered_only_by_others_of_its_deck(language):
    ids = {card.id for card in deck.jalapenos(language)}
    for card in deck.jalapenos(language):
        assert all(hand and set(hand) <= ids - {card.id} for hand in card.covered_by), card.id


@every_language
def test_a_card_that_adds_nothing_to_another_is_known_to_be_covered(language):
    def adds_to(card, held):
        return any(not hot_words(word, held, language) for word in (*card.examples, *card.check.words))

    pairs = permutations(checked(language), 2)
    assert [(a.id, b.id) for a, b in pairs if not adds_to(a, b) and not is_covered(a, [b])] == []


def test_the_ghost_pepper_is_one_card_with_each_languages_examples():
    peppers = [deck.ghost_pepper(language) for language in deck.LANGUAGES]
    assert {(card.id, card.check) for card in peppers} == {("ghost-pepper", Check(contains=("e",)))}
    assert len({card.examples for card in peppers}) == len(peppers)


def fewest_left_by_any_four(clues):
    allowed = [
        sum(1 << at for at, clue in enumerate(clues) if not hot_words(clue, card)) for card in checked("en")
    ]
    return min(reduce(and_, hand).bit_count() for hand in combinations(allowed, 4))


@pytest.mark.parametrize("answer", WAYS_TO_SAY)
def test_any_four_jalapenos_leave_a_way_to_describe_a_word(answer):
    assert fewest_left_by_any_four(WAYS_TO_SAY[answer].split(", ")) >= 1


def test_any_four_jalapenos_leave_a_quarter_of_a_childs_vocabulary():
    assert fewest_left_by_any_four([word[0] for word in deck.courses()[0]]) >= 75
