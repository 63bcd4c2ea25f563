"""The cards in the box: words for four courses, and the Jalapeños that forbid ways of describing them."""

import tomllib
from functools import cache
from importlib import resources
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


@cache
def courses() -> tuple[tuple[Word, ...], ...]:
    """The words of each course, easiest course first."""
    lines = (line.strip() for line in _read("words.txt").splitlines())
    cards = (map(_word, line.split("|")) for line in lines if line and not line.startswith("#"))
    return tuple(zip(*cards, strict=True))


@cache
def jalapenos() -> tuple[Jalapeno, ...]:
    """Every mild, medium and hot card."""
    return msgspec.convert(tomllib.loads(_read("jalapenos.toml"))["card"], tuple[Jalapeno, ...])


def _word(cell: str) -> Word:
    return tuple(form.strip() for form in cell.split("/"))


def _read(name: str) -> str:
    return (resources.files(__package__) / "data" / name).read_text(encoding="utf-8-sig")
