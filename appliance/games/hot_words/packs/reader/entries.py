"""What reading a list gives, and its limits."""

import msgspec

from appliance.kit.messages import Message, _
from appliance.kit.rules import Malformed
from appliance.kit.text import tidy

MOST_BYTES = 1024 * 1024
MOST_WORDS = 20_000
LONGEST_WORD = 60
# The key of the choice that takes every column.
EVERYTHING = "all"
_LONGEST_EXAMPLE = 24


class Entry(msgspec.Struct, frozen=True):
    word: str
    course: int | None


class Choice(msgspec.Struct, frozen=True):
    """A column or field that the words could come from. `read` takes its key."""

    key: str
    label: Message
    samples: tuple[str, ...]


class Reading(msgspec.Struct, frozen=True):
    """The words in the file's order, and a few sentences on what was left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[Message, ...]
    # The rest is empty where there was nothing to choose. `column` is the key of one of the choices.
    column: str | None = None
    choices: tuple[Choice, ...] = ()
    toss_up: bool = False
    # Says which was chosen, and whether it was a toss-up.
    note: Message | None = None


class Unreadable(Malformed):
    """The message is one sentence for the person who brought the file."""


class TooBig(Unreadable):
    pass


def shortened(text: str) -> str:
    text = tidy(text[: 4 * _LONGEST_EXAMPLE])
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE].rstrip()}…"


def quoted(text: str) -> Message:
    return _("“{text}”", text=shortened(text))
