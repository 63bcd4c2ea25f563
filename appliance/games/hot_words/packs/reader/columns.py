"""What a column or field holds, and which of several is likeliest to hold the answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from statistics import fmean

from appliance.games.hot_words.packs.reader.names import Role, bare_role, role

# How many of a column's first values it is judged by.
SAMPLE = 200
MOST_COLUMNS = 50

_NUMBER = re.compile(r"[-+#€$£]?\d[\d\s.,:/%TZ+-]*")
_CODE = re.compile(
    r"[A-Za-z]{1,8}[-_]?\d+|(?=.*\d)[\da-fA-F-]{8,}|(?=.*\d)(?=.*[a-z][A-Z])\S{8,}|https?://\S+"
    r"|(?i:true|false|yes|no|\S+\.(?:png|jpe?g|gif|svg|webp|mp3))"
)


class Holds(Enum):
    WORDS = auto()
    SENTENCES = auto()
    LABELS = auto()
    CODES = auto()


_BY_NAME = {Role.ANSWER: 8, Role.MAYBE: 3, Role.GROUP: 0, Role.UNKNOWN: 0, Role.OTHER: -5}
_BY_CONTENTS = {Holds.WORDS: 0, Holds.SENTENCES: -4, Holds.LABELS: -6, Holds.CODES: -12}


@dataclass
class Column:
    # Counted from 1.
    number: int
    name: str
    values: Sequence[str]
    # What else is known for or against it, on the scale of the two tables above.
    bonus: float = 0

    @cached_property
    def holds(self) -> Holds:
        values = self.values
        if sum(map(is_code, values)) >= 0.8 * len(values):
            return Holds.CODES
        different = {value.lower() for value in values}
        if len(values) >= 3 and len(different) <= 0.6 * len(values):
            return Holds.LABELS
        if len(values) >= 2 and len(different) <= 12 and all(bare_role(v) is Role.GROUP for v in different):
            return Holds.LABELS
        return Holds.SENTENCES if self.wordiness >= 3.5 else Holds.WORDS

    @cached_property
    def wordiness(self) -> float:
        return fmean(map(word_count, self.values)) if self.values else 0

    @cached_property
    def score(self) -> float:
        # Among columns of sentences, the shortest are the likeliest answers.
        length = min(self.wordiness, 20) / 10 if self.holds is Holds.SENTENCES else 0
        return _BY_NAME[role(self.name)] + _BY_CONTENTS[self.holds] + self.bonus - length


def likeliest(columns: Sequence[Column]) -> tuple[Column, bool]:
    """The first of the best, and whether another is as good."""
    best, *rest = sorted(columns, key=lambda column: -column.score)
    return best, bool(rest) and best.score - rest[0].score < 1


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell[:80]))


def is_code(cell: str) -> bool:
    """Whether it is a number, a date, an id, a link or a yes or no."""
    return is_number(cell) or bool(_CODE.fullmatch(cell[:80]))


def word_count(text: str) -> float:
    """Roughly how many words, also in scripts that have no spaces."""
    text = re.sub(r"\([^()]*\)| / .*", "", text[:300])
    return max(len(text.split()), len(re.findall("[\u3040-\u9fff]", text)) / 2.5)
