"""The two kinds of card: words, and the Jalapeños that forbid ways of describing them."""

from typing import Literal

import msgspec

Heat = Literal["mild", "medium", "hot", "ghost"]
# The answer first, then other accepted forms.
Word = tuple[str, ...]


class Check(msgspec.Struct, frozen=True, omit_defaults=True):
    """Which typed words break a Jalapeño: those that fit any one field. Text is lower case, unaccented.

    Drawn cards are saved inside games, so a field keeps its name and meaning, and a new one needs a default.
    """

    words: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    contains: tuple[str, ...] = ()
    lengths: tuple[int, ...] = ()


class Jalapeno(msgspec.Struct, frozen=True):
    """A restriction on the speaker. One with no check takes a listener to judge."""

    heat: Heat
    title: str
    text: str
    examples: tuple[str, ...]
    check: Check | None = None


GHOST_PEPPER = Jalapeno(
    "ghost", "Ghost Pepper", "No words with an E in them", ("the", "red", "house"), Check(contains=("e",))
)
