"""What reading a list gives, and its limits."""

import msgspec

MOST_BYTES = 1024 * 1024
MOST_WORDS = 20_000
LONGEST_WORD = 60


class Entry(msgspec.Struct, frozen=True):
    word: str
    course: int | None


class Reading(msgspec.Struct, frozen=True):
    """The words in the file's order, and a few sentences on what was left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[str, ...]


class Unreadable(Exception):
    """The message is one sentence for the person who brought the file."""


class TooBig(Unreadable):
    pass
