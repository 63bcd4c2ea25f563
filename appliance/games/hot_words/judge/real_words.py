"""Whether a guess is a word in its own right, and so no slip for another.

Every dictionary lacks some forms, and the Spanish one most of its long ones, so regular endings are
traced back to a headword. A rare word may still be known by its look. Words here have no accents.
"""

import re
from functools import cache

from appliance.games.hot_words.judge.dictionary import is_word, likeness
from appliance.games.hot_words.judge.italian import looks_italian
from appliance.games.hot_words.judge.slips import is_thumb_slip
from appliance.games.hot_words.judge.sounds import sound


def _with_pronouns(*endings: str) -> str:
    """Italian hangs them on a verb: "alzarti", "datemi"."""
    pronouns = "lo la li le mi ti ci vi si ne mene tene sene cene"
    return " ".join(end + it for end in endings for it in pronouns.split())


_SPANISH_ER_AND_IR = "o es e en a as amos ais an i io ia ias ian ido ida idos idas iendo"
# A headword's ending, and the endings that may stand in its place.
_ENDINGS = {
    "es": {
        "": "s",
        "o": "a as e ar",
        "a": "o e ar",
        "or": "ora oras ores",
        "on": "ona ones",
        "l": "les",
        "n": "nes",
        "r": "res",
        "d": "des",
        "z": "ces",
        "ar": """o as a amos ais an e es emos eis en aste aron aba abas aban ado ada ados adas ando ad are ara
            aras aran aren ares aria ase ases asen arse arme arte arlo arla arle alo ala ale ame ate
            adlo adla adle adme aos ee eo ea ador""",
        "er": _SPANISH_ER_AND_IR + " emos eis ed edlo edla ere era eras eran",
        "ir": _SPANISH_ER_AND_IR + " imos is id idlo idla ire ira iras iran",
        "car": "que ques quen",
        "gar": "gue gues guen",
        "zar": "ce ces cen",
    },
    "de": {"": "s", "en": "e t st te"},
    "fr": {
        "": "s",
        "er": """e es ent ons ez ais ait aient ions iez ai as a at ames ates erent ant ee ees era eras erai
            erons erez eront asse asses age ages eur euse ement ation able""",
        "e": "er ez ee a",
        "ir": "is it ie ies ira iras irai isse isses irent",
        "re": "s ent ons ez ais ait is it ant u ue us ues ra ras rai",
    },
    "it": {
        "o": "a e i io issimo issima ino ina one ona amente amene",
        "ia": "i a o",
        "a": "e o ina ona",
        "e": "i mente",
        "le": "l lmente",
        "re": "r",
        # The dictionary has some verbs only as participles.
        "ato": _with_pronouns("ar"),
        "are": "o i a ano ino ate ato ata ati ava avo avi ai ando era ero erai ar asse assi aste asti "
        + "ante anti azione atore atura amento abile "
        + _with_pronouns("a", "ar", "ate", "ato", "ata", "ati"),
        "ere": "o i e a ono ano ete uto uta uti ute eva evo evi endo er " + _with_pronouns("i", "er", "ete"),
        "ire": "o i e a ono ano ite ito ita iti iva ivo ivi ii ira iro ir "
        + _with_pronouns("i", "ir", "ite"),
    },
}

# A guess more like a word than this is taken for one. It is lower where the dictionary has more gaps.
_LIKENESS = {"es": -12.5, "de": -14.5, "fr": -15.5}


def is_real(word: str, language: str) -> bool:
    if len(word) == 1:
        return True
    if language == "de" and (bare := re.sub("(?<=[aou])e", "", word)) != word and is_word(bare, language):
        return True
    return is_word(word, language) or any(
        is_word(word[:-cut] + end, language)
        for cut in range(1, min(len(word) - 1, 8))
        for end in _headword_endings(language).get(word[-cut:], ())
    )


def looks_real(typed: str, meant: str, language: str) -> bool:
    """Whether this is likelier a rare word than a slip: "plaste" for plate, not "plzte"."""
    if language == "it":
        return looks_italian(typed, meant)
    if language not in _LIKENESS or sound(typed, language) == sound(meant, language):
        return False
    return likeness(typed, language) + _rarity(typed, meant, language) > _LIKENESS[language]


def _rarity(typed: str, meant: str, language: str) -> float:
    """How seldom this very slip is made, on the scale of likeness. The rarer, the likelier another word."""
    if not is_thumb_slip(typed, meant, language):
        return 11
    if len(typed) < len(meant):
        # People know how a word starts.
        return 2 if typed[:1] != meant[0] else 0
    swapped = sorted(typed) == sorted(meant)
    # A key has several neighbours, so each is hit less often than a letter is swapped.
    return -1 if swapped else 2.5


@cache
def _headword_endings(language: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for headword, endings in _ENDINGS.get(language, {}).items():
        for ending in endings.split():
            found.setdefault(ending, []).append(headword)
    return found
