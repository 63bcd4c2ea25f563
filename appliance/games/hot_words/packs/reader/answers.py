"""From the chosen cells to a pack's words, with a sentence on whatever was left out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

import msgspec

from appliance.games.hot_words.packs.reader import names
from appliance.games.hot_words.packs.reader.columns import ALL, LINES, Layout
from appliance.games.hot_words.packs.reader.files import tables
from appliance.games.hot_words.packs.reader.process import within_limits
from appliance.games.hot_words.packs.reader.tables import LONGEST_WORD, MOST_WORDS, Source, too_many
from appliance.games.hot_words.packs.typed import is_punctuation, is_too_long, normal, shortened
from appliance.kit.messages import Message, _, either, listed, ngettext, verbatim
from appliance.kit.rules import Malformed
from appliance.kit.spreadsheet import unguarded
from appliance.kit.text import tidy

_EXAMPLES = 3


class Entry(msgspec.Struct, frozen=True):
    word: str
    course: int | None


class Choice(msgspec.Struct, frozen=True):
    """A column or field that the words could come from. `read` takes its key."""

    key: str
    label: Message
    samples: tuple[str, ...]


class Reading(msgspec.Struct, frozen=True):
    words: tuple[Entry, ...]
    skipped: tuple[Message, ...]
    # The rest is empty where there was nothing to choose.
    column: str | None = None
    choices: tuple[Choice, ...] = ()
    toss_up: bool = False
    note: Message | None = None


def read(source: Source, column: str | None = None) -> Reading:
    """The words of a list, in its order. Raises Malformed, with the cause, for what is no list.

    `column` is the key of a choice, or a number from 1. Without it, the likeliest is read.
    """
    return within_limits(partial(read_here, column=column), source)


def read_here(source: Source, column: str | None = None) -> Reading:
    """As `read`, in this process and with no limit on time or memory."""
    layouts = [layout for layout in map(Layout, tables(source, names.heads_words)) if layout.columns]
    choices = {key: _choice(it, key) for it in reversed(layouts) for key in it.keys if len(it.keys) > 1}
    asked = [_asked_for(layout, tidy(column or "").casefold()) for layout in layouts]
    if column and layouts and not any(asked):
        refusal = _("This list has no column {column}: choose {choices}.", column=_quoted(column))
        raise Malformed(refusal.filled(choices=either([_quoted(key) for key in choices or ["1"]])))
    keys = [key or layout.likeliest for layout, key in zip(layouts, asked, strict=True)]
    words, left_out = _gather(zip(layouts, keys, strict=True))
    # Where there is a choice, a refusal would hide it.
    if len(left_out["long"]) > 2 * len(words) and not (choices and words):
        raise Malformed(_("These lines are too long for cards. Put one word or short phrase on each line."))
    if not words:
        raise Malformed(_("There are no words in this list."))
    skipped = tuple(_sentence(why, texts) for why, texts in left_out.items() if texts)
    if (chosen := next((key for key in (*asked, *keys) if key in choices), None)) is None:
        return Reading(words, skipped)
    note = (
        _("Took each line whole, commas and all.")
        if chosen == LINES
        else _("Took the words from “{column}”.")
    )
    if toss_up := not column and any(layout.toss_up for layout in layouts):
        note = _("Took the words from “{column}”, but it was a toss-up: check them, or choose another.")
    note = note.filled(column=choices[chosen].label)
    return Reading(words, skipped, chosen, tuple(choices.values()), toss_up, note)


def _gather(chosen: Iterable[tuple[Layout, str]]) -> tuple[tuple[Entry, ...], dict[str, list[str]]]:
    words: dict[str, Entry] = {}
    left_out: defaultdict[str, list[str]] = defaultdict(list)
    for layout, key in chosen:
        for why, rows in (("title", layout.titles), ("total", layout.totals)):
            left_out[why] += [next(filter(None, row.cells), "") for row in rows]
        for cell, said in layout.cells(key):
            if not (word := normal(unguarded(cell))):
                continue
            faults = {"long": is_too_long(word), "marks": is_punctuation(word), "damaged": "\ufffd" in word}
            if fault := next(filter(faults.get, faults), "repeat" if word.lower() in words else None):
                left_out[fault].append(word)
                continue
            if (course := names.course_in(said)) is None and said:
                left_out["course"].append(said)
            words[word.lower()] = Entry(word, course)
            if len(words) > MOST_WORDS:
                raise too_many()
    return tuple(words.values()), left_out


def _asked_for(layout: Layout, wanted: str) -> str | None:
    known = dict.fromkeys(("1", ALL), layout.likeliest)
    known |= {str(column.at + 1): key for key, column in layout.columns.items() if key in layout.keys}
    return (known | {key.casefold(): key for key in layout.keys}).get(wanted)


def _choice(layout: Layout, key: str) -> Choice:
    column = layout.columns.get(key)
    if column is None:
        parts = _("Each part of a line") if LINES in layout.keys else _("All the columns")
        label = _("Whole lines") if key == LINES else parts
    else:
        label = (
            verbatim(shortened(column.name)) if column.name else _("Column {number}", number=column.at + 1)
        )
    samples = dict.fromkeys(shortened(cell) for cell, _course in islice(layout.cells(key), 20) if cell)
    return Choice(key, label, tuple(samples)[:_EXAMPLES])


def _quoted(text: str) -> Message:
    return _("“{text}”", text=shortened(text))


def _sentence(why: str, texts: Sequence[str]) -> Message:
    count = len(texts)
    sentence = {
        "title": _("Left out as a title or heading: {examples}."),
        "total": _("Left out as a total: {examples}."),
        "repeat": ngettext(
            "Left out {count} repeat: {examples}.", "Left out {count} repeats: {examples}.", count
        ),
        "long": _("Left out as over {most} characters: {examples}.", most=LONGEST_WORD),
        "marks": _("Left out as only punctuation: {examples}."),
        "damaged": _("Left out as damaged: {examples}."),
        "course": _("Kept with no course, since a course is 1 to 4: {examples}."),
    }[why]
    examples = [_quoted(text) for text in islice(dict.fromkeys(texts), _EXAMPLES)]
    more = count > len(examples)
    return sentence.filled(examples=_("{some} and more", some=tuple(examples)) if more else listed(examples))
