"""What the name of a column or field says about its contents, in many languages."""

import re
from functools import lru_cache

# As the screens write it in each language. Only a digit will do abroad: "segundo plato" may be an answer.
COURSE = re.compile(
    r"(?:course|plato|gang|plat|portata)[ _-]?([1-4])|course (one|two|three|four)"
    r"|(first|second|third|fourth|1st|2nd|3rd|4th) course",
    re.I,
)
_NUMBERS = {
    name: number
    for number, names in enumerate(
        ("one first 1st", "two second 2nd", "three third 3rd", "four fourth 4th"), 1
    )
    for name in (str(number), *names.split())
}
_ROLES = {
    "other": """id uid guid no nr num number index count score points punkte time date category type kind
        theme topic tag deck level difficulty course hint clue note comment definition meaning description
        example sentence translation question reading back synonym related taboo tabu tabou forbidden banned
        avoid image url author version language nummer numero número kategorie categoria categoría catégorie
        schwierigkeit stufe niveau nivel livello thema tema hinweis indice pista tabuwort verboten interdit
        vietata prohibida yasak номер""",
    "group": """easy medium hard mild hot expert leicht mittel schwer facile moyen difficile fácil medio
        difícil noun verb adjective animal food object action place people person movie sport job""",
    "answer": """word term answer phrase keyword headword wordlist vocabulary wort wörter begriff begriffe
        suchbegriff woord woorden mot terme parola parole termine palabra término palavra termo ord sana
        słowo słowa hasło slovo slova szó cuvânt kelime sözcük kata từ слово слова дума λέξη λέξεις מילה
        كلمة الكلمة शब्द คำศัพท์ 単語 言葉 お題 词 词语 单词 词汇 詞語 單字 단어 제시어""",
    "likely": """name title text item card entry entries prompt target guess front thing data list nom nome
        nombre titel english spanish german french italian español deutsch français italiano""",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
# At the top of a plain list, these are likelier its first word than its header.
ORDINARY = {"answer", "phrase", "term", "keyword", "vocabulary", "parole", "termine", "kata", "sana"}
TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum|summe|gesamt|totale|totaal|suma|somme):?", re.I)


@lru_cache(maxsize=256)
def role(name: str) -> str | None:
    """A key of _ROLES. `target_word` heads answers, but `related_word` and `word id` do not."""
    parts = re.findall(r"[^\s\d_.:#*()\[\]/-]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:60]).lower())
    found = {_ROLE_OF.get(part) or _ROLE_OF.get(part.removesuffix("s")) for part in parts}
    # "Hot air" and "time machine" name nothing, but "mystery word" does.
    known = len(parts) <= 3 and (None not in found or "answer" in found)
    return next((role for role in _ROLES if role in found), None) if known else None


def heads_words(name: str) -> bool:
    return role(name) == "answer" or course_named(name) is not None


def heads_courses(name: str) -> bool:
    return name.lower().removesuffix("s") in ("course", "plato", "gang", "plat", "portata")


def course_named(name: str) -> int | None:
    """2 for "Course 2", "course_2 (easy)", "Second course" or "Gang 2"."""
    found = COURSE.fullmatch(name.partition("(")[0].strip(" :"))
    return _NUMBERS.get(found[found.lastindex or 0].lower()) if found else None


def course_in(cell: str) -> int | None:
    """In a Course column, "2" or "2.0" is enough."""
    try:
        return _NUMBERS.get(f"{float(cell.replace(',', '.')):g}")
    except ValueError:
        return _NUMBERS.get(cell.lower()) or course_named(cell)
