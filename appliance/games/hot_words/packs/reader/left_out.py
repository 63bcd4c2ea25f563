"""Why something in a list was left out, and how that is said."""

from enum import Enum, auto

from appliance.games.hot_words.packs.reader.entries import LONGEST_WORD
from appliance.kit.messages import Message, ngettext


class Why(Enum):
    TITLE = auto()
    HEADING = auto()
    SENTENCE = auto()
    TOTAL = auto()
    COLUMN = auto()
    STRAY = auto()
    SHEET = auto()
    HIDDEN = auto()
    DATE = auto()
    FIELD = auto()
    REPEAT = auto()
    LONG = auto()
    MARKS = auto()
    COURSE = auto()


def sentence(why: Why, count: int, examples: Message) -> Message:
    sentences = {
        Why.TITLE: ngettext(
            "Left out {count} title: {examples}.", "Left out {count} titles: {examples}.", count
        ),
        Why.HEADING: ngettext(
            "Left out {count} heading: {examples}.", "Left out {count} headings: {examples}.", count
        ),
        Why.SENTENCE: ngettext(
            "Left out {count} line of other text: {examples}.",
            "Left out {count} lines of other text: {examples}.",
            count,
        ),
        Why.TOTAL: ngettext(
            "Left out {count} total: {examples}.", "Left out {count} totals: {examples}.", count
        ),
        Why.COLUMN: ngettext(
            "Left out {count} other column: {examples}.",
            "Left out {count} other columns: {examples}.",
            count,
        ),
        Why.STRAY: ngettext(
            "Left out {count} cell under no header: {examples}.",
            "Left out {count} cells under no header: {examples}.",
            count,
        ),
        Why.SHEET: ngettext(
            "Left out {count} sheet with no Word or Course column: {examples}.",
            "Left out {count} sheets with no Word or Course column: {examples}.",
            count,
        ),
        Why.HIDDEN: ngettext(
            "Left out {count} hidden sheet: {examples}.",
            "Left out {count} hidden sheets: {examples}.",
            count,
        ),
        Why.DATE: ngettext(
            "Left out {count} cell that holds a date or an error: {examples}.",
            "Left out {count} cells that hold a date or an error: {examples}.",
            count,
        ),
        Why.FIELD: ngettext(
            "Left out {count} other field: {examples}.",
            "Left out {count} other fields: {examples}.",
            count,
        ),
        Why.REPEAT: ngettext(
            "Left out {count} repeat: {examples}.", "Left out {count} repeats: {examples}.", count
        ),
        Why.LONG: ngettext(
            "Left out {count} entry over {most} characters: {examples}.",
            "Left out {count} entries over {most} characters: {examples}.",
            count,
        ),
        Why.MARKS: ngettext(
            "Left out {count} entry that is only punctuation: {examples}.",
            "Left out {count} entries that are only punctuation: {examples}.",
            count,
        ),
        Why.COURSE: ngettext(
            "Left out {count} course that is not 1 to 4 (its word is kept): {examples}.",
            "Left out {count} courses that are not 1 to 4 (the words are kept): {examples}.",
            count,
        ),
    }
    return sentences[why].filled(examples=examples, most=LONGEST_WORD)
