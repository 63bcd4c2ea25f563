"""Whether a guess is a word in its own right, and so no slip for another.

The Spanish dictionary has only headwords, and the others lack some forms, so regular endings are
traced back to a headword. Words here have no accents.
"""

import re
from functools import cache

from appliance.games.hot_words.judge.dictionary import is_word


def _with_pronouns(*endings: str) -> str:
    """Italian hangs them on a verb: "alzarti", "datemi"."""
    return " ".join(
        end + it for end in endings for it in ("lo", "la", "li", "le", "mi", "ti", "ci", "vi", "si", "ne")
    )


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
        "er": _SPANISH_ER_AND_IR + " emos eis ed ere era eras eran",
        "ir": _SPANISH_ER_AND_IR + " imos is id ire ira iras iran",
        "car": "que ques quen",
        "gar": "gue gues guen",
        "zar": "ce ces cen",
    },
    "de": {"": "s", "en": "e t st te"},
    "fr": {
        "": "s",
        "er": """e es ent ons ez ais ait aient ions iez ai as a at ames ates erent ant ee ees era eras erai
            erons erez eront asse asses""",
        "e": "er ez ee a",
        "ir": "is it ie ies ira iras irai isse isses irent",
        "re": "s ent ons ez ais ait is it ant u ue us ues ra ras rai",
    },
    "it": {
        "o": "a e i",
        "a": "e",
        "e": "i",
        "are": "o i a ano ino ate ato ata ati ava avo avi ai ando era ero erai ar asse assi aste asti "
        + _with_pronouns("a", "ar", "ate"),
        "ere": "o i e a ono ano ete uto uta uti ute eva evo evi endo er " + _with_pronouns("i", "er", "ete"),
        "ire": "o i e a ono ano ite ito ita iti iva ivo ivi ii ira iro ir "
        + _with_pronouns("i", "ir", "ite"),
    },
}


def is_real(word: str, language: str) -> bool:
    if len(word) == 1:
        return True
    if language == "de" and (bare := re.sub("(?<=[aou])e", "", word)) != word and is_word(bare, language):
        return True
    return is_word(word, language) or any(
        is_word(word[:-cut] + end, language)
        for cut in range(1, min(len(word) - 1, 6))
        for end in _headword_endings(language).get(word[-cut:], ())
    )


@cache
def _headword_endings(language: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for headword, endings in _ENDINGS.get(language, {}).items():
        for ending in endings.split():
            found.setdefault(ending, []).append(headword)
    return found
