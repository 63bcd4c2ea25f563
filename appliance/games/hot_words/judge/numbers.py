"""Numbers as digits, however they were written: "twenty four", "2nd", "XIV"."""

import re
from collections.abc import Iterator
from functools import cache

from appliance.games.hot_words.judge.folding import Words

# From nought, as far as the names have to be learnt. Like all that follows, without accents.
_SMALL = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen""",
    "es": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
        dieciseis diecisiete dieciocho diecinueve""",
    "de": """null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn
        sechzehn siebzehn achtzehn neunzehn""",
    "fr": """zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
        dixsept dixhuit dixneuf""",
    "it": """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
        quindici sedici diciassette diciotto diciannove""",
}
_TENS = {
    "en": "twenty thirty forty fifty sixty seventy eighty ninety",
    "es": "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "de": "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
    "fr": "vingt trente quarante cinquante soixante septante quatrevingt nonante",
    "it": "venti trenta quaranta cinquanta sessanta settanta ottanta novanta",
}
_LARGE = {
    "en": {"hundred": 100, "thousand": 1000, "million": 10**6},
    "es": {"cien": 100, "ciento": 100, "mil": 1000},
    "de": {"hundert": 100, "einhundert": 100, "tausend": 1000, "eintausend": 1000},
    "fr": {"cent": 100, "cents": 100, "mille": 1000},
    "it": {"cento": 100, "mille": 1000, "mila": 1000},
}
# The ordinals that no rule gives, from "first".
_FIRST = {
    "en": "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "es": "primero segundo tercero cuarto quinto sexto septimo octavo noveno decimo",
    "de": "erste zweite dritte vierte funfte sechste siebte achte",
    "fr": "premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme",
    "it": "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo",
}
_AND = {"and", "y", "und", "et", "e"}
_THE = {"the", "der", "die"}
_LONGEST_NAME = 4
_ORDINAL = re.compile(r"([0-9]+)(?:st|nd|rd|th|e|er|re|ere|eme|te|ter|tes|o|a|°)")
# Up to LXXXIX. Any higher, and "mix" and "vitamin C" would be numbers.
_ROMAN = re.compile("(?!l$)(xl|l?x{0,3})(ix|iv|v?i{0,3})")
_NUMERALS = {"i": 1, "v": 5, "x": 10, "l": 50}
_NTH = "th"


def in_digits(words: Words, language: str) -> Words:
    """An ordinal ends in "th" in any language, but a monarch's is plain: "richard 3"."""
    found = list(_read(words, language))
    if len(found) > 1 and (nth := _ORDINAL.fullmatch(found[-1])):
        found[-2 if len(found) > 2 and found[-2] in _THE else -1 :] = [nth[1]]
    return tuple(found)


def numerals(words: Words) -> list[str]:
    """The numbers that are written in digits or Roman numerals, in which a slip makes another number."""
    return re.findall(r"\d+", " ".join(_roman(words, at) or word for at, word in enumerate(words)))


def _read(words: Words, language: str) -> Iterator[str]:
    at = 0
    while at < len(words):
        number, end = _number_at(words, at, language)
        if end == at:
            nth = _ORDINAL.fullmatch(words[at])
            number, end = nth[1] + _NTH if nth else _roman(words, at) or words[at], at + 1
        yield number
        at = end


def _number_at(words: Words, start: int, language: str) -> tuple[str, int]:
    """The number that is spelt out from here, and where it ends. "Fifty fifty" is two numbers."""
    total = group = 0
    end, small = start, False
    while end < len(words):
        at = end + (end > start and not small and words[end] in _AND)
        if at == end and (large := _LARGE[language].get(words[at])):
            total, group = (
                (total, (group or 1) * large) if large == 100 else (total + (group or 1) * large, 0)
            )
            end, small = at + 1, False
        elif not small and (name := _name_at(words, at, language)):
            value, ordinal, end = name
            group, small = group + value, True
            if ordinal:
                return f"{total + group}{_NTH}", end
        else:
            break
        if total + group > 10**9:
            break
    return str(total + group), end


def _name_at(words: Words, at: int, language: str) -> tuple[int, bool, int] | None:
    for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
        if name := _names(language).get("".join(words[at:end])):
            return (*name, end)
    return None


@cache
def _names(language: str) -> dict[str, tuple[int, bool]]:
    """Each number below 100 as one word, with its value and whether it is an ordinal."""
    small, first = _SMALL[language].split(), _FIRST[language].split()
    cardinals = {name: value for value, name in enumerate(small)}
    ordinals = {name: value for value, name in enumerate(first, 1)}
    for tens, name in enumerate(_TENS[language].split(), 2):
        cardinals[name] = tens * 10
        for unit in range(1, 20 if language == "fr" and tens in (6, 8) else 10):
            cardinals |= dict.fromkeys(_joined(name, small[unit], language), tens * 10 + unit)
            if language == "en":
                ordinals[name + first[unit - 1]] = tens * 10 + unit
    ordinals |= {_nth(name, language): value for name, value in cardinals.items() if value > len(first)}
    ordinals |= {form: value for name, value in ordinals.items() for form in _genders(name, language)}
    return {name: (value, True) for name, value in ordinals.items()} | {
        name: (value, False) for name, value in cardinals.items()
    }


def _joined(tens: str, unit: str, language: str) -> tuple[str, ...]:
    match language:
        case "es":
            return tens + "y" + unit, tens[:-1] + "i" + unit
        case "de":
            return (unit.replace("eins", "ein") + "und" + tens,)
        case "fr":
            return tens + unit, tens + "et" + unit
        case "it":
            return tens + unit, tens[:-1] + unit
    return (tens + unit,)


def _nth(name: str, language: str) -> str:
    match language:
        case "en":
            return re.sub("y$", "ie", name) + "th"
        case "de":
            return name + ("ste" if name.endswith("ig") else "te")
        case "fr":
            return name.removesuffix("e") + "ieme"
        case "it":
            return name[:-1] + "esimo"
    # Spanish counts on in cardinals: "Luis catorce".
    return name


def _genders(name: str, language: str) -> tuple[str, ...]:
    if language == "de":
        return name + "r", name + "s", name + "n"
    if name.endswith("o"):
        return (name[:-1] + "a", name[:-1]) if name.endswith("ero") else (name[:-1] + "a",)
    return (name + "e",) if name == "premier" else ()


def _roman(words: Words, at: int) -> str | None:
    """Only after another word, and a single letter only at the end: "I" is seldom a number."""
    word = words[at]
    if not at or (len(word) == 1 and at < len(words) - 1) or not _ROMAN.fullmatch(word):
        return None
    values = [_NUMERALS[letter] for letter in word]
    return str(sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True)))
