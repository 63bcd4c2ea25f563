"""Settles which column or field is read: the one asked for, or else the likeliest."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from appliance.games.hot_words.packs.reader.columns import MOST_COLUMNS, Column
from appliance.games.hot_words.packs.reader.entries import EVERYTHING, Choice, Unreadable, quoted, shortened
from appliance.kit.messages import Message, _, either, verbatim
from appliance.kit.text import tidy

_SAMPLES = 3


class Chooser:
    """Each sheet of a workbook offers its columns. The note is about the first, or the one asked for."""

    def __init__(self, wanted: str | None) -> None:
        self._wanted = tidy(wanted or "")
        self._found = False
        self.choices: dict[str, Choice] = {}
        self.chosen: str | None = None
        self.toss_up = False

    def choose(
        self,
        columns: Sequence[Column],
        likeliest: Column | None,
        *,
        toss_up: bool = False,
        together: Sequence[Column] = (),
    ) -> Column | None:
        """The column to read. None stands for all of `together`, which is then one of the choices."""
        keyed: dict[str, Column | None] = {}
        for column in columns:
            if column is likeliest or (column.values and len(keyed) < MOST_COLUMNS):
                name = tidy(column.name[:60])
                usable = name and not name.isdigit() and name.lower() != EVERYTHING and name not in keyed
                key = name if usable else str(column.number)
                keyed[key] = column
                label = verbatim(shortened(name)) if name else _("Column {number}", number=column.number)
                self.choices.setdefault(key, Choice(key, label, _samples([column])))
        if together or likeliest is None:
            keyed[EVERYTHING] = None
            self.choices.setdefault(EVERYTHING, Choice(EVERYTHING, _("All the columns"), _samples(together)))
        asked = self._asked_for(keyed)
        key = asked or next(key for key, column in keyed.items() if column is likeliest)
        if self.chosen is None or (asked and not self._found):
            self.chosen, self.toss_up = key, toss_up and not asked
        self._found |= bool(asked)
        return keyed[key]

    def check(self) -> None:
        """Refuse a column that the list does not have."""
        if not self._wanted or self._found:
            return
        wanted = quoted(self._wanted)
        if self.choices:
            keys = either([_("“{text}”", text=key) for key in self.choices])
            raise Unreadable(
                _("This list has no column {column}: choose {choices}.", column=wanted, choices=keys)
            )
        if self._wanted.lower() not in ("1", EVERYTHING):
            raise Unreadable(
                _("This list has no columns to choose from, so leave out {column}.", column=wanted)
            )

    def note(self) -> Message | None:
        if len(self.choices) < 2 or self.chosen is None:
            return None
        if self.chosen == EVERYTHING:
            if self.toss_up:
                return _(
                    "Took the words from all the columns, but it was a toss-up: check them, or choose one."
                )
            return _("Took the words from all the columns.")
        label = self.choices[self.chosen].label
        if self.toss_up:
            return _(
                "Took the words from “{column}”, but it was a toss-up: check them, or choose another.",
                column=label,
            )
        return _("Took the words from “{column}”.", column=label)

    def _asked_for(self, keyed: dict[str, Column | None]) -> str | None:
        if self._wanted in keyed:
            return self._wanted
        wanted = self._wanted.casefold()
        for key, column in keyed.items():
            names = (key, tidy(column.name[:60]), str(column.number)) if column else (key,)
            if wanted and wanted in map(str.casefold, names):
                return key
        return None


def _samples(columns: Sequence[Column]) -> tuple[str, ...]:
    cells = filter(None, chain.from_iterable(zip_longest(*(column.values for column in columns))))
    return tuple(filter(None, dict.fromkeys(map(shortened, islice(cells, 20)))))[:_SAMPLES]
