from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge.dictionary import is_common, is_word
from appliance.games.hot_words.judge.guesses import judge
from appliance.games.hot_words.judge.hot_check import hot_words, names_the_word
from appliance.games.hot_words.rules.cards import Check, Jalapeno
from tests.tools.benchmarks.languages_judged import thumb_slips

# One worker, so that each dictionary is loaded less often.
pytestmark = pytest.mark.xdist_group("dictionaries")

RIGHT = {
    "es": """
        el gato = gato, unos gatos = gato, lápices = lápiz,
        camiones = camión, arbol = árbol, muneca = muñeca,
        tijera = tijeras, ¿es un perro? = perro,
        girafa = jirafa, ducharse = duchar, 24 horas = veinticuatro horas,
        sal & pimienta = sal y pimienta, bici = bicicleta, exámenes = examen, ratones = ratón,
        montana = montaña, pinas = piña, gata = gato, bomberas = bombero, actor = actriz
    """,
    "de": """
        ein Igel = Igel, Äpfel = Apfel, Häuser = Haus,
        Baeume = Baum, Katzen = Katze, Schuh = Schuhe, Baer = Bär,
        Strasse = Straße, schlussel = Schlüssel,
        ist es ein Hund? = Hund, Ludwig der Vierzehnte = Ludwig XIV,
        Hnud = Hund, Lehrerinnen = Lehrerin, Museen = Museum,
        Ärztin = Arzt, Lehrer = Lehrerin
    """,
    "fr": """
        l’oiseau = oiseau, loiseau = oiseau, des chevaux = cheval,
        yeux = œil, gateaux = gâteau, de l'eau = eau,
        peche = pêche, c'est un chat ? = chat,
        laver = se laver, quatre-vingt-dix = 90, éléfant = éléphant,
        pommes de terre = pomme de terre, boulangère = boulanger, chat = chatte
    """,
    "it": """
        l'ape = ape, gli gnocchi = gnocco, uova = uovo, amiche = amica, funghi = fungo, scarpa = scarpe,
        caffe = caffè, caffe' = caffè, è un cane? = cane, un'isola = isola, ventuno = 21, arance = arancia,
        cuoca = cuoco, pittrice = pittore
    """,
}
NOT_RIGHT = {
    "es": "ano = año, campana = campaña, puerta = puerto, pero = perro, cuenta = cuento, cantan = cantar",
    "de": "Amsel = Ampel, Bar = Bär, Küchen = Kuchen, Reise = Reis, Schal = Schale, Hausschuh = Handschuh",
    "fr": "poison = poisson, raison = maison, péché = pêche, encré = encre, cour = cours, apnée = année",
    "it": "cassa = casa, sala = sale, porto = porta, sognò = sogno, nono = nonno, ancia = lancia",
}
# Words that the dictionaries lack, known by an ending or by their look.
RARE = {
    "es": "aburridlo = aburrido, piño = pino, puso = piso",
    "de": "gacker = Hacker",
    "fr": "plaste = plate, pilage = plage, traille = taille",
    "it": "attivamene = attivamente, sapor = sapore, dinasta = dinastia, mesa = mensa",
}
SLIPS = {
    "es": "aburrdo = aburrido",
    "de": "Kaztze = Katze, Schmeterling = Schmetterling",
    "fr": "plzte = plate, giraffe = girafe",
    "it": "mensz = mensa, girafa = giraffa, spaore = sapore",
}
# An answer, a clue, and the words of the clue that give it away.
CLUES = {
    "es": [("lápiz", "una caja de lápices", ["lápices"])],
    "de": [("Ampel", "keine Amsel, zwei Ampeln", ["Ampeln"]), ("Bär", "nicht in der Bar", [])],
    "fr": [
        ("pomme de terre", "une sorte de pomme", ["pomme"]),
        ("oiseau", "un nid d'oiseaux", ["d'oiseaux"]),
    ],
    "it": [("acqua", "nell'acqua", ["nell'acqua"])],
}
PLURALS = {"es": "lapiz lápices", "de": "maus Mäuse", "fr": "cheval chevaux", "it": "gatto gatti"}


@pytest.fixture(scope="module", params=RIGHT)
def language(request):
    """Module-scoped, so that each dictionary is loaded once."""
    return request.param


def scoring(text, language):
    cases = [case.strip().split(" = ") for case in text.split(",")]
    return {guess: judge(guess, [answer], language) == "right" for guess, answer in cases}


def test_articles_plurals_elisions_and_accents_do_not_matter(language):
    assert [guess for guess, right in scoring(RIGHT[language], language).items() if not right] == []


def test_another_word_of_the_language_does_not_score(language):
    assert [guess for guess, right in scoring(NOT_RIGHT[language], language).items() if right] == []


def test_a_rare_word_is_told_from_a_slip(language):
    assert [guess for guess, right in scoring(RARE[language], language).items() if right] == []
    assert [guess for guess, right in scoring(SLIPS[language], language).items() if not right] == []


def test_a_clue_names_the_word_only_by_saying_it(language):
    for answer, clue, expected in CLUES[language]:
        assert names_the_word(clue, [answer], language) == expected


def test_a_hosts_card_catches_plurals_and_a_house_card_only_what_it_lists(language):
    word, plural = PLURALS[language].split()
    house = Jalapeno("mild", "A title", "A rule", (), Check(words=(word,)))
    assert hot_words(f"2 {plural}", replace(house, own=True), language) == [plural]
    assert hot_words(f"2 {plural}", house, language) == []


def test_the_packages_files_are_read_to_the_end(language):
    # The last French and Italian words are simplemma's alone.
    common, late = {
        "es": ("árbol", ["zurdo"]),
        "de": ("bär", ["zylinder", "ubung"]),
        "fr": ("été", ["zygote", "codon"]),
        "it": ("città", ["zuppa", "accolito"]),
    }[language]
    assert is_common(common, language)
    assert all(is_word(word, language) for word in late)
    assert not is_word("wheelbarrow", language)


def test_every_answer_in_the_deck_scores_and_so_do_most_slips(language):
    cards = [forms for course in deck.courses(language) for forms in course]
    assert [
        form for forms in cards for form in forms if judge(form.upper(), forms, language) != "right"
    ] == []
    random = Random(1)
    verdicts = [
        judge(slip, forms, language)
        for forms in cards
        for slip in thumb_slips(forms[0].lower(), language, random)
    ]
    assert verdicts.count("right") >= 0.85 * len(verdicts)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(answer=st.text(min_size=1).filter(str.strip), other=st.text())
def test_any_text_can_be_judged(language, answer, other):
    assert judge(answer, [answer], language) == "right"
    assert judge(" ", [answer], language) == "wrong"
    assert all(names_the_word(other, [answer], language))
