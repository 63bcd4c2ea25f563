import pytest

from appliance.games.hot_words.judge.dictionary import has_english_twin, is_word
from appliance.games.hot_words.judge.guesses import judge

RARE_WORDS = {
    "a prefix": [("rescritto", "prescritto"), ("ripesare", "ripensare")],
    "another stem": [("cornista", "cronista"), ("etilista", "stilista")],
    "a loan from English": [("font", "fonte"), ("transit", "transito")],
    "a learned word": [("truismo", "turismo"), ("cratone", "cartone")],
    "a pronoun on a verb known by its participle": [("arbitrarlo", "arbitrario")],
}


@pytest.mark.parametrize("sign", RARE_WORDS)
def test_a_word_that_the_dictionary_lacks_is_only_close(sign):
    for guess, answer in RARE_WORDS[sign]:
        assert not is_word(guess, "it")
        assert judge(guess, [answer], "it") == "close", guess


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("gato", "gatto"),
        ("mama", "mamma"),
        ("kiave", "chiave"),
        ("squola", "scuola"),
        ("cioccolatto", "cioccolato"),
        ("elefnte", "elefante"),
        ("biciclwtta", "bicicletta"),
        ("fontr", "fonte"),
    ],
)
def test_slips_and_spellings_by_ear_score(guess, answer):
    assert judge(guess, [answer], "it") == "right"


def test_a_last_accent_makes_another_word_unless_the_card_left_it_off():
    assert judge("domò", ["domo"], "it") == "close"
    assert judge("verrò", ["verri"], "it") == "close"
    assert judge("falò", ["falo"], "it") == "right"
    assert judge("perchè", ["perché"], "it") == "right"


def test_english_words_are_known_by_their_italian_letters_but_are_not_italian():
    assert has_english_twin("tifoid")
    assert not has_english_twin("tifoif")
    assert not is_word("tifoid", "it")
