"""Spellings that get each voice to say what it would get wrong. Captions keep the true ones."""

import re

_RESPELLINGS = {
    "en": {"Salsa Verde": "Salssa Vairday"},
    "de": {
        "Salsa Verde": "Sallßah Wärde",
        "Hot Words": "Hott Wörds",
        "Just Chillin": "Dschast Tschillin",
        "Jalapeño": "Halapenjo",
        "Essigchili": "Essig-Tschieli",
        "Chilisoße": "Tschielie-Soße",
        "Saison": "Säsong",
        # "17." would be "the seventeenth".
        r"(?<=\d)\.(?!\d)": " .",
    },
    "es": {"Hot Words": "Jot Guords", "Just Chillin": "Yast Chílin"},
    "fr": {
        "Salsa Verde": "Salssa Verdé",
        "Hot Words": "Hotte Oueurdse",
        "Just Chillin": "Djeuste Tchiline",
        "Jalapeño": "Halapégno",
        # A label needs no article, but a spoken sentence does.
        "(?<!')Équipe ": "l'équipe ",
    },
    "it": {"Hot Words": "Ot Uords", "Just Chillin": "Giast Cillin", "Jalapeño": "Alapegno"},
}


def respelled(text: str, language: str) -> str:
    for pattern, spelling in _RESPELLINGS.get(language, {}).items():
        text = re.sub(pattern, spelling, text)
    return text
