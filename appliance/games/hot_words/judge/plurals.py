"""Singular and plural in Spanish, German, French and Italian. Words here keep their accents."""

import re
from collections.abc import Callable

from appliance.games.hot_words.judge.dictionary import is_common, is_word
from appliance.games.hot_words.judge.folding import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(map(str.split, text.split(",")))


_IRREGULAR = {
    "es": {},
    "de": _pairs("kaktus kakteen, atlas atlanten, globus globen, saal säle, firma firmen, villa villen"),
    "fr": _pairs("oeil yeux, ciel cieux, monsieur messieurs, madame mesdames, bonhomme bonshommes"),
    "it": _pairs(
        """
        uomo uomini, uovo uova, dito dita, braccio braccia, ginocchio ginocchia, labbro labbra, osso ossa,
        lenzuolo lenzuola, ciglio ciglia, sopracciglio sopracciglia, paio paia, corno corna, bue buoi,
        ala ali, arma armi, dio dei, tempio templi, orecchio orecchie
        """
    ),
}
# Words that only look like the plural of another: a Reise is not more than one Reis.
_NOT_PLURALS = {
    "es": _words("mes tos dos tres seis gas pais país dios adiós anís lunes martes paris compás esposas"),
    "de": _words(
        """
        reise reisen eisen schale schalen ecke fliege tanne rinde linse kurve weide weine rolle spitze
        sorte kohle ehre eile seite leute heute ende rasen regen wagen kuchen küchen laden boden rücken braten
        tonne wolle halle kanne pfanne wanne welle würde hütte bucht eins kreis preis gans fuchs kasse
        """
    ),
    "fr": _words(
        """
        cours fils mois fois pois poids dos os pas bas tas cas bras repas tapis souris puits temps frais
        mars vers pays bois sens héros palais marais paris dessous lys corps secours concours parcours
        """
    ),
    "it": _words("sci taxi crisi tesi oasi brindisi caffè latte sale pane mare sole sete"),
}
# The German nouns that take -er, and so their compounds.
_TAKE_ER = tuple(
    _words(
        """
        kind bild ei feld geist kleid lied licht brett nest schwert gespenst gesicht rind schild glied ski
        buch dach haus mann wald blatt glas rad land loch huhn horn wurm schloss tuch band bad fass kalb lamm
        wort dorf volk gras grab korn kraut maul mund rand strauch holz gott amt fach tal mal tum
        """
    )
)
_ENDINGS = ("", "o", "a", "e", "io", "ia", "z", "l", "il", "um")


def relatives(word: str, language: str) -> set[str]:
    """The word with its plural or its singular."""
    found = {word} | _plurals(word, language)
    found |= {one for one, many in _IRREGULAR[language].items() if many == word}
    if word in _NOT_PLURALS[language] or (language == "it" and _is_singular_in_e(word)):
        return found
    stems = {word[: len(word) - cut] for cut in range(4)}
    stems |= {_without_umlaut(stem) for stem in stems}
    guesses = {stem + end for stem in stems for end in _ENDINGS if len(stem + end) > 1}
    return found | {one for one in guesses if word in _RULES[language](one) and _is_singular(one, language)}


def _plurals(word: str, language: str) -> set[str]:
    if word in _IRREGULAR[language]:
        return {_IRREGULAR[language][word]}
    found = _RULES[language](word) - _NOT_PLURALS[language]
    if language == "de":
        # Its rules offer every plural that a noun might have. Unknown compounds keep them all.
        return {many for many in found if _known(many, "de")} or found
    return found


def _spanish(word: str) -> set[str]:
    if re.search("[aei]r$", word):
        return {word + "es", word + "se"}
    if word.endswith("z"):
        return {word[:-1] + "ces"}
    if re.search("[aeiouáéó]$", word):
        return {word + "s"}
    plain = re.sub("[áéíóú](?=[ns]$)", lambda vowel: fold(vowel[0])[0], word)
    return {plain + "es"} if re.search("[lrndjs]$", word) else {word + "s", word + "es"}


def _german(word: str) -> set[str]:
    if word.endswith("e"):
        return {word + "n"} | ({word + "s"} if word.endswith("ee") else set())
    if word.endswith(("el", "er", "en")) and not word.endswith(("iel", "ier", "eer")):
        return {_umlaut(word), word + "s"} | (set() if word.endswith("n") else {word + "n"})
    if word.endswith(_TAKE_ER) and not (word.endswith("ei") and word.endswith(("erei", "gei", "zei"))):
        return {_umlaut(word) + "er", word + "e", word + "s"}
    found = {word + "e", word + "en", word + "s", _umlaut(word) + "e"}
    found |= {
        re.sub("(um|a)$", "en", word),
        re.sub("(?<=in)$", "nen", word),
        re.sub("(?<=[iu]s)$", "se", word),
    }
    return found


def _french(word: str) -> set[str]:
    if word.endswith(("s", "x", "z")):
        return set()
    if word.endswith(("au", "eu", "ou")):
        return {word + "s", word + "x"}
    return {word + "s", re.sub("ai?l$", "aux", word)}


def _italian(word: str) -> set[str]:
    stem = word[:-1]
    if re.search("[aei]re$", word):
        return {stem + "i", word[:-2] + "rsi"}
    if word.endswith("io"):
        return {stem, stem + "i"}
    if word.endswith(("co", "go")):
        return {stem + "hi"} if _known(stem + "hi", "it") else {stem + "i"}
    if word.endswith(("ca", "ga")):
        return {stem + "he"}
    if word.endswith(("cia", "gia")):
        return {stem + "e", word[:-2] + "e"}
    if word.endswith("a"):
        masculine = word.endswith(("ema", "amma", "asma", "ista", "eta", "ota", "auta", "pirata"))
        return {stem + "e", stem + "i"} if masculine else {stem + "e"}
    return {stem + "i"} if word.endswith(("o", "e")) else set()


_RULES: dict[str, Callable[[str], set[str]]] = {"es": _spanish, "de": _german, "fr": _french, "it": _italian}


def _is_singular(word: str, language: str) -> bool:
    if language == "de" and not word.endswith("e"):
        # A noun has a genitive or a plural in -en, which a verb's bare stem lacks.
        return is_common(word, "de") and any(_known(word + end, "de") for end in ("s", "es", "en", "n"))
    return is_common(word, language) or _known(word, language)


def _is_singular_in_e(word: str) -> bool:
    """An Italian word in -e that has a plural of its own: "cane" and "cani"."""
    return word.endswith("e") and is_common(word[:-1] + "i", "it")


def _known(word: str, language: str) -> bool:
    return is_word("".join(fold(word)), language)


def _umlaut(word: str) -> str:
    return re.sub(
        "(?<![ae])[aou](?=u?[^aouäöüi]*$)", lambda vowel: "äöü"["aou".index(vowel[0])], word, count=1
    )


def _without_umlaut(word: str) -> str:
    return re.sub("[äöü](?=[^äöü]*$)", lambda vowel: "aou"["äöü".index(vowel[0])], word)
