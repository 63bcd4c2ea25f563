import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from appliance.games.hot_words.judge.hot_check import hot_words, names_the_word
from appliance.games.hot_words.rules.cards import GHOST_PEPPER, Check, Jalapeno


def card(words="", **fields):
    return Jalapeno("mild", "A title", "A rule", ("the",), Check(words=tuple(words.split()), **fields))


CARDS = {
    "The End": card("the a an"),
    "No Pets Allowed": Jalapeno("mild", "No Pets Allowed", "No animals", ("dog",)),
    "Stay Positive": card("no not"),
    "No Can Do": card("do can have"),
    "No Shortcuts": card(contains=("'",)),
    "It’s Not You": card("you"),
    "Ego Trip": card("i we"),
    "No Gossip": card("she"),
    "Not to Be": card("is are"),
    "No Dithering": card("um er hmm"),
    "Keep Calm": card("so too"),
    "No Buts": card("and"),
    "Count Me Out": card("one two", contains=tuple("0123456789")),
    "Snake Charmer": card(starts=("s",)),
    "Hold the Hiss": card(ends=("s",)),
    "Two’s a Crowd": card(lengths=(2,)),
    "Seeing Double": card(contains=("ee", "oo", "gg")),
    "Thick and Thin": card(contains=("th",)),
    "Ghost Pepper": GHOST_PEPPER,
}


def caught(title, clue):
    return " ".join(hot_words(clue, CARDS[title]))


def test_hot_words_come_back_as_typed_and_in_order():
    assert hot_words("The cat, “THE” dog... a bird", CARDS["The End"]) == ["The", "THE", "a"]


def test_a_card_with_no_check_finds_nothing():
    assert hot_words("dog", CARDS["No Pets Allowed"]) == []


@pytest.mark.parametrize(
    "word",
    ["tHe", "thé", "the\u0301", "ｔｈｅ", "𝐭𝐡𝐞", "t\u200bhe", "th\xade", "t.h.e", "t-h-e", "in-the-box"],
)
def test_case_accents_and_punctuation_hide_nothing(word):
    assert caught("The End", f"under *{word}*🙂 bed") == word


@pytest.mark.parametrize("gap", [" ", "\n", "\xa0", ",", "/", "—", "...", "…", "?", "("])
def test_punctuation_parts_words_as_a_space_does(gap):
    assert caught("The End", f"under{gap}the{gap}bed") == "the"


@pytest.mark.parametrize("apostrophe", ["'", "’", "‘", "ʼ", "`", "´", "＇", ""])
def test_any_apostrophe_or_none_makes_a_contraction(apostrophe):
    word = f"don{apostrophe}t"
    assert caught("Stay Positive", word) == caught("No Can Do", word) == caught("No Shortcuts", word) == word


@pytest.mark.parametrize(
    ("title", "clue", "expected"),
    [
        ("The End", "another theme, then ants", ""),
        ("It’s Not You", "you'll see youre young", "you'll youre"),
        ("Ego Trip", "we'll get well, I'm not ill", "we'll I'm"),
        ("No Gossip", "she'll find a shell", "she'll"),
        ("Not to Be", "they're sure it isn't its dog's", "they're isn't"),
        ("Stay Positive", "cannot, won't, note, know", "cannot won't"),
        ("No Can Do", "they've a can't-miss candle", "they've can't-miss"),
        ("No Shortcuts", "'quoted' cats' dog's were well", "dog's"),
        ("No Dithering", "ummmm errr hmmmm umbrella err", "ummmm errr hmmmm"),
        ("Keep Calm", "sooo toooo soon to", "sooo toooo"),
        ("No Buts", "salt & pepper on sand", "&"),
        ("Count Me Out", "someone has 4 or twenty-two", "4 twenty-two"),
        ("Snake Charmer", "it's a T-shirt, ¿Sí?", "T-shirt Sí"),
        ("Hold the Hiss", "it's cats' house", "it's cats"),
        ("Two’s a Crowd", "it's up to a 42", "up to"),
        ("Seeing Double", "big,green balloon", "green balloon"),
        ("Thick and Thin", "hot house with", "with"),
        ("Ghost Pepper", "a CAFÉ not far from Cæsar", "CAFÉ Cæsar"),
    ],
)
def test_a_check_hears_what_a_listener_would(title, clue, expected):
    assert caught(title, clue) == expected


@pytest.mark.parametrize("run", ["a", "a'", "-", "\u0301\u0316"])
def test_a_word_is_found_after_a_very_long_one(run):
    assert caught("The End", f"x{run * 20_000}x the") == "the"


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text(), st.sampled_from(list(CARDS.values())))
def test_any_text_gives_only_pieces_of_itself_that_are_hot_alone(clue, card):
    for word in hot_words(f"{clue} {card.examples[0]}", card):
        assert word in f"{clue} {card.examples[0]}"
        assert hot_words(word, card) == [word]


@pytest.mark.parametrize(
    ("language", "jalapeno", "clue", "expected"),
    [
        ("fr", card("le la"), "dans l’eau, loin du lac", "l’eau"),
        ("fr", card("l'"), "l'eau et le L", "l'eau"),
        ("fr", card("est"), "ce n'est pas l'ouest", "n'est"),
        ("fr", card(starts=("e",)), "l'été, d'abord", "l'été"),
        ("fr", card("et"), "sel & poivre", "&"),
        ("fr", card("not"), "dont cannot", ""),
        ("it", card("della"), "il colore dell'acqua", "dell'acqua"),
        ("it", card(lengths=(5,)), "l'acqua, l'erba", "l'acqua"),
        ("de", card("fur gross"), "für fuer GROSS groß Feuer", "für fuer GROSS groß"),
        ("de", card("es"), "das gibt's nicht", "gibt's"),
        ("es", card("si"), "¡Sí! siempre", "Sí"),
    ],
)
def test_the_referee_hears_the_spoken_language(language, jalapeno, clue, expected):
    assert " ".join(hot_words(clue, jalapeno, language)) == expected


@pytest.mark.parametrize(
    ("answer", "clue", "expected"),
    [
        ("crane (bird)", "a tall bird", []),
        ("crane (bird)", "not Cranes, a bird", ["Cranes"]),
        ("map", "is it a sheet of paper?", []),
        ("map", "is it a map?", ["map"]),
        ("ice cream", "cold icecream or ice cream", ["icecream", "ice cream"]),
        ("torch / flashlight", "a flashlight", ["flashlight"]),
        ("washing machine", "it does the Washing, this big machine", ["Washing", "machine"]),
        ("piece of cake (easy)", "sort of easy, like cakes", ["cakes"]),
        ("carpet", "a pet in a car", []),
        ("truck", "a lorry", []),
        ("24 hours", "twenty four hours long", ["twenty four hours"]),
        ("C++", "not C++ at all", ["C++"]),
        ("C++", "after C came this", []),
    ],
)
def test_a_clue_names_the_word_only_by_saying_it(answer, clue, expected):
    assert names_the_word(clue, [answer], "en") == expected


def test_a_hosts_card_catches_plurals_and_a_house_card_only_what_it_lists():
    house, clue = card("cat mouse puppies a new"), "cats, mice, one puppy, as news, catty"
    assert hot_words(clue, replace(house, own=True), "en") == ["cats", "mice", "puppy"]
    assert hot_words(clue, house, "en") == []
