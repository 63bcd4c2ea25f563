"""What the name of a column or field says about its contents, in many languages."""

import re
import unicodedata
from enum import Enum, auto


class Role(Enum):
    ANSWER = auto()
    # A name that often heads the answers, but is also an ordinary word.
    MAYBE = auto()
    # A kind or grade of answers, such as "Animals" or "Easy".
    GROUP = auto()
    OTHER = auto()
    UNKNOWN = auto()


def _plain(text: str) -> str:
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    )


def _set(names: str) -> frozenset[str]:
    return frozenset(_plain(names).split())


_ANSWERS = _set("""
    word term answer phrase keyword headword guessword targetword wordlist vocabulary vocab wort
    wörter worte begriff begriffe suchbegriff suchwort zielwort antwort lösung woord woorden begrip
    mot terme réponse parola parole termine risposta palabra término respuesta palavra termo
    resposta paraula ord ordet orð sana sanat sõna vārds žodis słowo słowa hasło slovo slova riječ
    reč beseda szó szavak cuvânt cuvinte kelime kelimeler sözcük kata từ salita neno gair focal
    vorto слово слова термин ответ дума реч λέξη λέξεις מילה מילים كلمة الكلمة کلمه واژه لفظ शब्द
    শব্দ คำ คำศัพท์
    単語 言葉 用語 お題 答え 词 词语 单词 词汇 詞 詞語 單詞 單字 答案
    단어 낱말 제시어 정답
""")
_MAYBE = _set("""
    name title text item card entry prompt target guess main front concept thing subject charade
    idiom saying expression solution secret value key list kanji hanzi nom nome nombre naam namn
    nazwa titel titre titolo título frase vorderseite recto название 名前 名称 english german french
    spanish italian deutsch français español italiano englisch anglais inglés dutch portuguese
    japanese chinese en de fr es
""")
_OTHERS = _set("""
    id uid uuid guid no nr num number index idx rank count total frequency freq length score point
    time played category cat type kind class group theme topic genre tag deck set pack level
    difficulty course round pos speech hint clue note comment definition def meaning description
    desc explanation example sentence translation question reading pronunciation back synonym
    related relation banned blocked avoid buzzword stopword bad not dont cannot restricted excluded
    illegal image img picture icon emoji audio url link source author date created updated version
    language lang locale color colour year status used enabled meta metadata settings nummer numero
    kategorie categoria catégorie categorie kategori kategoria schwierigkeit stufe niveau nivel
    nível livello difficoltà difficulté dificultad dificuldade zorluk poziom tipo typ thema tema
    hinweis indice pista dica bedeutung beschreibung definizione definición definição significato
    significado traduction traducción übersetzung номер категория сложность уровень значение
    определение перевод
    番号 意味 読み カテゴリ 難易度
    序号 编号 类别 分类 难度 释义 拼音 번호 뜻 분류 난이도
""")
_FORBIDDEN = re.compile(
    _plain("tabo[ou]|tabu|forbid|verbo[td]|vietat|proibi|prohibi|interdit|yasak|zakaz|förbjud|запре|табу|禁")
)
_GROUPS = _set("""
    easy medium hard normal moderate difficult expert beginner intermediate advanced simple extreme
    hardest leicht einfach mittel schwer facile moyen difficile medio fácil difícil makkelijk
    moeilijk kolay orta zor noun verb adjective adverb animal food drink object action activity
    place people person movie film book song sport job profession occupation country city nature
    science technology music history geography celebrity character fruit vegetable vehicle transport
    household clothing clothes kitchen holiday christmas halloween kid adult general misc
    miscellaneous other random entertainment tv game brand travel school body data tiere essen
    berufe orte animaux nourriture objets animales comida objetos animali cibo oggetti dieren
""")
_NUMERIC = _set("number index rank count total frequency length score point time date year version")
_TOTALS = _set("""
    total totals subtotal sum count average summe gesamt insgesamt totale totaal totalt summa suma
    somme toplam razem celkem yhteensä итого всего 合計 合计 总计 합계
""")
# A quick first look, since every cell of a table is asked about.
_TOTAL_SIGNS = re.compile("|".join(sorted({name[:3] for name in _TOTALS} | {"합계"})), re.I)


def role(name: str) -> Role:
    """`target_word` heads answers, while `related_word`, `word id` and `vietata2` do not."""
    parts = _parts(name)
    if name.strip() in ("#", "№"):
        return Role.OTHER
    if not 0 < len(parts) <= 4:
        return Role.UNKNOWN
    if _FORBIDDEN.search(" ".join(parts)) or any(_among(part, _OTHERS) for part in parts):
        return Role.OTHER
    for found, names in ((Role.GROUP, _GROUPS), (Role.ANSWER, _ANSWERS), (Role.MAYBE, _MAYBE)):
        if any(_among(part, names) for part in parts):
            return found
    return Role.UNKNOWN


def bare_role(name: str) -> Role:
    """The role of a name that has no unknown part, as "Taboo word 2" has not and "top cat" has."""
    parts = _parts(name)
    return Role.UNKNOWN if len(parts) > 1 and Role.UNKNOWN in map(role, parts) else role(name)


def promises_numbers(name: str) -> bool:
    return _among(_plain(name[:60]), _NUMERIC)


def names_a_total(cell: str) -> bool:
    if not _TOTAL_SIGNS.search(cell[:60]):
        return False
    parts = [part for part in _parts(cell) if part not in ("grand", "in", "word", "words")]
    return len(parts) == 1 and parts[0] in _TOTALS


def _parts(name: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:60])
    parts = re.findall(r"[^\s\d_.:#*()\[\]/'\"-]+", _plain(spaced))
    return [part for part in parts if part not in ("of", "to", "the")]


def _among(part: str, names: frozenset[str]) -> bool:
    return part in names or part.removesuffix("s") in names or re.sub("ies$", "y", part) in names
