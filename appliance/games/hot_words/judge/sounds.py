"""Roughly how a word is said, so that "skool" and "school" come out alike.

Metaphone drops the vowels, which joins too much. English keeps a mark for each, so syllables must match.
The other languages spell their vowels as they say them, and keep them.
"""

import re
from functools import cache

_RULES = {
    "en": (
        ("^[kgp]n", "n"),
        ("^wr", "r"),
        ("^p(?=[st])", ""),
        ("^v", "w"),
        ("(?<=[aeiou])gn(?=[ao])|(?<=[aeiou])n[hy](?=[ao])", "n"),
        ("(?<=[ao]u)gh$", "f"),
        ("ture$", "cher"),
        ("(?<=ff|er|ll|al|qu|uv)et$", "ay"),
        ("(?<=..[aeiou])dge$", "ch"),
        ("mb$", "m"),
        ("ph", "f"),
        ("(?<=[aeiou])gh", ""),
        ("(?<=[sc])ch", "k"),
        ("t?ch|sh|[ts]i(?=on)", "S"),
        ("th", "T"),
        ("(?<=[^aeiou])h", ""),
        ("s[tc](?=le)", "s"),
        ("c(?=[eiy])|z", "s"),
        ("d?g(?=[eiy])", "j"),
        ("(?<=n)gu(?=[ai])", "gw"),
        ("gu(?=[aeiy])", "g"),
        ("qu(?=[ei].o$|e$)", "k"),
        ("quw?", "kw"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("(?<=[^aeiouyl])le$", "el"),
        ("(?<=[^aeiouy])e(?=s?$)", ""),
        ("(?<=[ou])w", "u"),
        ("[aeiouy]+(?:w(?![aeiouy]))?", "a"),
    ),
    "es": (
        ("ch", "C"),
        ("h", ""),
        ("v", "b"),
        ("ll", "y"),
        ("g(?=[ei])", "j"),
        ("c(?=[ei])|z", "s"),
        ("qu|c", "k"),
    ),
    "de": (
        ("sch", "S"),
        ("ph|v", "f"),
        ("(?<=[aeiourt])h", ""),
        ("ie|y", "i"),
        ("ai", "ei"),
        ("tz", "z"),
        ("c?k|c(?!h)", "k"),
        ("dt|d$", "t"),
    ),
    "fr": (
        ("ph", "f"),
        ("ch", "C"),
        ("h", ""),
        ("e?au", "o"),
        ("y", "i"),
        ("[ae][nm](?![aeiounm])", "A"),
        ("[ae]i", "e"),
        ("g(?=[ei])", "j"),
        ("c(?=[ei])", "s"),
        ("qu|c", "k"),
    ),
    "it": (("c?q|ch|c(?![eic])", "k"), ("h", ""), ("(?<=[cg])ie", "e"), ("[jy]", "i")),
}


def sound(word: str, language: str) -> str:
    for spelling, said in _rules(language):
        word = spelling.sub(said, word)
    return word


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(spelling), said) for spelling, said in (*_RULES[language], (r"(.)\1+", r"\1"))]
