import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.games.hot_words.decks.deck import courses
from appliance.games.hot_words.judge.dictionary import is_word
from appliance.games.hot_words.judge.guesses import judge


def pairs(text):
    """Cases written as "guess = answer", with commas or line ends between them."""
    cases = [case.strip() for case in text.replace("\n", ",").split(",") if case.strip()]
    return pytest.mark.parametrize(("guess", "answer"), [case.split(" = ") for case in cases])


@pairs("""
    VOLCANO = volcano, pinata = piñata, café = cafe, grandmas car = Grandma’s car, icecream = ice cream
    light house = lighthouse, yo yo = yo-yo, volcano!! = volcano, salt & pepper = salt and pepper
    a tent = tent, the moon = moon, moon = the Moon, an owl = owl, to juggle = juggling, aframe = A-frame
    3 little pigs = three little pigs, volcano 🌋 = volcano, ｔｅｎｔ = tent, ox = ox, the = the
""")
def test_case_accents_punctuation_spacing_and_articles_do_not_matter(guess, answer):
    assert judge(guess, [answer]) == "right"


@pairs("""
    juggle = juggling, mice = mouse, cats = cat, boxes = box, puppies = puppy, knives = knife, swam = swim
    snowmen = snowman, children = child, cacti = cactus, hopping = hop, tying = tie, skied = skiing
    picnicking = picnic, tomatoes = tomato, ice skate = ice skating, mothers-in-law = mother-in-law
    stroopwafels = stroopwafel, oxen = ox, colour = color, theatres = theater, realise = realize
""")
def test_other_forms_of_the_word_score_both_ways(guess, answer):
    assert judge(guess, [answer]) == judge(answer, [guess]) == "right"


@pairs("""
    corn = corner, new = news, animal = animation
    hop = hoping, hope = hopping, even = evening, see = seed
    flow = flower, moth = mother, dive = diver, ear = earring, the = thing, car = caring, plan = planes
    air = chair, desert = dessert, heater = theater, heater = theatre, house = horse, leaf = leave
    ice dream = ice cream, night house = lighthouse
    polar beer = polar bear, a corn = unicorn, corn = acorn
""")
def test_a_different_word_never_scores_however_alike(guess, answer):
    assert "right" not in (judge(guess, [answer]), judge(answer, [guess]))


def test_a_form_with_its_own_meaning_is_needed_as_it_stands():
    assert judge("glasses", ["glass"]) == judge("taller", ["tall"]) == "right"
    assert judge("glass", ["glasses"]) == judge("short", ["shorts"]) == "close"
    assert judge("seen", ["saw"]) == "wrong"


@pairs("""
    girafe = giraffe, pizaz = pizza, elefant = elephant, hipopotamos = hippopotamus, ice creem = ice cream
    jugglng = juggle, skool = school, sizors = scissors, catapiller = caterpillar, Schliten = Schlitten
""")
def test_a_misspelling_scores(guess, answer):
    assert judge(guess, [answer]) == "right"


@pairs("""
    tnet = tent, dgo = dog, kat = cat, gxraffx = giraffe, elxphxnx = elephant, Apollo 13 = Apollo 11
    polr beer = polar bear, kaaswinkel = baaswinkel, мошка = кошка
""")
def test_there_is_a_limit_to_slips(guess, answer):
    assert judge(guess, [answer]) != "right"


def test_every_form_on_the_card_scores_with_its_own_slips_and_plurals():
    forms = ["flashlight", "torch"]
    assert {judge(guess, forms) for guess in ("torch", "torches", "tortch", "flash light")} == {"right"}
    assert judge("porch", forms) == "close"


@pairs("""
    ice = ice cream, polar bears club = polar bear, light = lighthouse, desert = dessert, cap = cat
    animal = animation, 火山 = 火山口
""")
def test_a_near_miss_is_close(guess, answer):
    assert judge(guess, [answer]) == "close"


@pairs("banana = volcano, air = chair, man of steel = piece of cake, the = the moon, 水 = 火, ? = cat")
def test_anything_else_is_wrong(guess, answer):
    assert judge(guess, [answer]) == "wrong"


@pairs("""
    火山 = 火山, STRASSE = Straße, Gluehwein = Glühwein, gluhwein = Glühwein, Hund = der Hund, ЕЛКА = ёлка
    مدرسة = مَدْرَسَة, שלום = שָׁלוֹם, οδοσ = Οδός, lodz = Łódź, istanbul = İstanbul, ｶﾞｽ = ガス, 👍 = 👍🏽
    ❤ = ❤️, :-) = :-), c++ = C++
""")
def test_an_answer_may_be_in_any_script(guess, answer):
    assert judge(guess, [answer]) == "right"


@pairs("""
    火山 = 火车, かき = かぎ, мой = мои, कल = काल, ข้าว = ข่าว, 물 = 불, 🐶 = 🐱, 🇫🇷 = 🇩🇪, :-( = :-), C = C++
    C = C#, 12 = 1/2, 中华人民共和国 = 中华人民共和图, hard = Die Hard, 🐶🐶🐶🐶🐶 = 🐶🐶🐶🐶🐱, ? = !
""")
def test_folding_keeps_different_answers_apart(guess, answer):
    assert "right" not in (judge(guess, [answer]), judge(answer, [guess]))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(min_size=1).filter(str.strip), st.text())
def test_any_answer_scores_as_typed_and_a_blank_guess_never_does(answer, other):
    assert judge(answer, [answer]) == "right"
    assert judge(" ", [answer]) == "wrong"
    assert judge(other, [answer]) in ("right", "close", "wrong")


def test_every_form_in_the_deck_scores_in_capitals():
    cards = [forms for course in courses() for forms in course]
    assert [form for forms in cards for form in forms if judge(form.upper(), forms) != "right"] == []


@pairs("""
    seal = seal (animal), seal animal = seal (animal)
    bat = bat [sport], pawn = meeple / pawn, sofa = couch/sofa
    acdc = AC/DC, henry 8 = Henry VIII
    henry the eighth = Henry VIII, Rocky IV = Rocky 4, 21st century = twenty-first century
    one hundred and one dalmatians = 101 Dalmatians, nineteen eighty four = 1984
    7 = seven, il gatto = gatto
    eau = l'eau, Wand = die Wand, die Wand = Wand
    yawn = to yawn, rock and roll = rock'n'roll, mount everest = Mt. Everest
    st bernard = Saint Bernard, baker st = Baker Street
    docter who = Dr Who, kerbs = curb, splendour = splendor
    lorries = truck, fridge = refrigerator
    ねこ = ネコ, is it an owl maybe = owl, I think it's the moon = moon
    Shakespear = Shakespeare, Lundon = London, acovado = avocado, silowet = silhouette
""")
def test_the_answer_scores_however_it_is_put(guess, answer):
    assert judge(guess, [answer]) == "right"


@pairs("""
    animal = seal (animal), AC = AC/DC, 24 = 24/7
    Henry VII = Henry VIII, Henry = Henry V, Rocky II = Rocky
    George the fifth = George VI, two = second, sixteen candles = sixty candles, cat / dog = cat
    Wario = Mario, Maria = Mario, catman = batman, starfruit = starfish, cooler = cool
    is it a = map, is it a mop = map, street = saint
""")
def test_what_only_looks_like_the_answer_does_not_score(guess, answer):
    assert judge(guess, [answer]) != "right"


def test_another_answer_in_play_does_not_score():
    piles = ((("Pikachu",), ("glass",)), (("Pikachi (a rival)", "Pikacho"), ("glasses",)))
    for guess, answer in (("the pikachi", "pikachu"), ("pikacho", "pikachu"), ("glasses", "glass")):
        assert judge(guess, [answer]) == "right"
        assert judge(guess, [answer], rivals=piles) == "close"
    assert (
        judge("pikachu", ["Pikachu"], rivals=piles) == judge("pikahcu", ["Pikachu"], rivals=piles) == "right"
    )


def test_the_dictionary_knows_both_spellings_and_whole_words_only():
    assert all(map(is_word, ("a", "colour", "color", "theater", "theatre", "zygote")))
    assert not any(map(is_word, ("", "girafe", "olour", "colour color", "火")))


def test_warming_up_imports_no_spelling_package():
    code = (
        "import sys; from appliance.games.hot_words.judge.guesses import warm_up; warm_up(); warm_up('fr');"
        "print(sorted({'rapidfuzz', 'simplemma', 'spellchecker', 'symspellpy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("guess", "answer"), [("מלכ", "מלך"), ("גנ", "גן"), ("شجره", "شجرة"), ("مستشفي", "مستشفى")]
)
def test_a_last_letter_may_be_written_in_its_plain_form(guess, answer):
    assert judge(guess, [answer]) == judge(answer, [guess]) == "right"
