"""Flashcard exports: Anki's plain text, and cards with a separator of the exporter's choice, as Quizlet's."""

import html
import re
from collections import Counter
from itertools import chain, islice, takewhile
from statistics import fmean

from appliance.games.hot_words.packs.reader.basket import Basket
from appliance.games.hot_words.packs.reader.cells import split
from appliance.games.hot_words.packs.reader.columns import SAMPLE, likeliest, word_count
from appliance.games.hot_words.packs.reader.notes import unbulleted, unmarked
from appliance.games.hot_words.packs.reader.tables import Row, columns_of, course_named, read_columns

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,20} column):(.*)", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BOOKKEEPING = ("guid column", "tags column", "deck column", "notetype column")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)")
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.I)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
# A lone slash is not among these: it parts an answer's forms.
_OWN_SEPARATOR = re.compile(r"[-:=|~#@$%^<>;/\\]{2,8}|[*_]{3,8}|(?<= )[-–—](?= )|[=~|→—]|:(?= )|：")
_LONGEST_CARD = 2000
# Past this, "tuba - brass, band, loud" is an answer with its forbidden words.
_MOST_GROUPS = 12


def read_anki(lines: list[str], basket: Basket) -> bool:
    """Gather the words, or return False if the lines do not start with Anki's settings."""
    found = list(takewhile(bool, map(_SETTING.fullmatch, lines)))
    settings = {match[1].lower(): match[2] for match in found if match}
    if not settings:
        return False
    notes = [line for line in lines[len(found) :] if line.strip() and not _SETTING.fullmatch(line)]
    named = settings.get("separator", "").strip("\t ")
    usual = next((mark for mark in "\t;|," if notes and mark in notes[0]), "\t")
    separator = _SEPARATORS.get(named.lower().rstrip(",;"), named if len(named) == 1 else usual)
    # A spreadsheet saves the file with its own separator, and leaves the setting as it was.
    if notes and separator not in notes[0] and any(name in settings for name in _BOOKKEEPING):
        separator = usual
    bookkeeping = {settings.get(name, "").strip("\t ,;") for name in _BOOKKEEPING}
    rows = (
        {
            at: text
            for at, cell in split(note, separator).items()
            if str(at + 1) not in bookkeeping and (text := _field(cell))
        }
        for note in notes
    )
    top = list(islice(rows, SAMPLE))
    header = split(settings.get("columns", ""), separator)
    if columns := [column for column in columns_of(header, top) if column.values]:
        # The front of a card is its answer, unless it is a question.
        columns[0].bonus = 1
        best, toss_up = likeliest(columns)
        chosen = basket.chooser.choose(columns, best, toss_up=toss_up) or best
        read_columns(header, {chosen.number - 1: None}, chain(top, rows), basket, None)
    return True


def cards_of(lines: list[str]) -> list[Row] | None:
    """Each card's front and back, if nearly every line is a card with the same mark between the two."""
    cards = [
        unbulleted(line) for line in lines if line.strip() and not line.startswith(("# ", "## ", "### "))
    ]
    if len(cards) == 1:
        cards = _cards_in_line(cards[0])
    sample = [card[:_LONGEST_CARD] for card in cards[:SAMPLE]]
    marks = Counter(mark for card in sample for mark in dict.fromkeys(_OWN_SEPARATOR.findall(card)))
    for mark in (*(mark for mark, _ in marks.most_common(1)), "\t", ","):
        between = f" {mark} " if mark in "-–" else ": " if mark == ":" else mark
        pairs = [pair for card in sample if len(pair := _sides(card, between)) == 2]
        if len(pairs) >= max(2, 0.75 * len(sample)) and _are_cards(pairs, mark):
            return [_sides(card, between) for card in cards]
    return None


def _cards_in_line(line: str) -> list[str]:
    """Cards can be parted by a mark, instead of a line break."""
    for mark, _ in Counter(re.findall(r"[;|#~]{1,4}", line[:_LONGEST_CARD])).most_common(2):
        cards = list(filter(str.strip, line.split(mark)))
        for between in ("\t", ",", " - ", ":", "="):
            if len(cards) > 2 and all(between in card for card in cards):
                return cards
    return []


def _sides(card: str, between: str) -> Row:
    return {at: unmarked(side.strip()) for at, side in enumerate(card.split(between, 1)) if side.strip()}


def _are_cards(pairs: list[Row], mark: str) -> bool:
    if any(course_named(pair[0]) or pair[0].startswith('"') for pair in pairs):
        return False
    if mark == "\t":
        return all("\t" not in pair[1] for pair in pairs)
    # "Kitchen - kettle, toaster" is a list, and "Star Trek: Voyager" is one answer.
    backs = [re.split("[,;、，]", pair[1]) for pair in pairs]
    if mark in (",", ":", "："):
        front = fmean(word_count(pair[0]) for pair in pairs)
        back = fmean(max(map(word_count, pieces)) for pieces in backs)
        titles = sum(pair[1].istitle() for pair in pairs) > len(pairs) / 2
        return len(pairs) > 2 and back >= max(3.5, 1.7 * front) and not titles
    lists = sum(len(pieces) > 2 and max(map(word_count, pieces)) < 4 for pieces in backs)
    return lists <= len(pairs) / 2 or len(pairs) > _MOST_GROUPS


def _field(cell: str) -> str:
    cell = cell[:_LONGEST_CARD]
    if cloze := _CLOZE.search(cell):
        cell = cloze[1]
    return html.unescape(_MARKUP.sub("", _BREAK.sub(" ", cell))).strip()
