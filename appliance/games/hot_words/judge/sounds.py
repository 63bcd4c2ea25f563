"""Roughly how an English word is said, so that "skool" and "school" come out alike.

Metaphone drops the vowels, which joins too much. This keeps a mark for each, so syllables must match.
"""

import re

_RULES = [
    (re.compile(spelling), said)
    for spelling, said in (
        ("^[kgp]n", "n"),
        ("^wr", "r"),
        ("^ps", "s"),
        ("mb$", "m"),
        ("ph", "f"),
        ("(?<=[aeiou])gh", ""),
        ("sch", "sk"),
        ("t?ch|sh|[ts]i(?=on)", "S"),
        ("th", "T"),
        ("(?<=[^aeiou])h", ""),
        ("st(?=le)", "s"),
        ("c(?=[eiy])|z", "s"),
        ("d?g(?=[eiy])", "j"),
        ("gu(?=[aeiy])", "g"),
        ("qu", "kw"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("(?<=[^aeiouyl])le$", "el"),
        ("(?<=[^aeiouy])e(?=s?$)", ""),
        ("[aeiouy]+(?:w(?![aeiouy]))?", "a"),
        (r"(.)\1+", r"\1"),
    )
]


def sound(word: str) -> str:
    for spelling, said in _RULES:
        word = spelling.sub(said, word)
    return word
