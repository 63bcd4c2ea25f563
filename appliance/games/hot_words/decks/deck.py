"""The cards in the box: words for four courses, and the Jalapeños that forbid ways of describing them.

Each spoken language has a folder here. A file is read when it is first asked for.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from appliance.games.hot_words.rules.cards import GHOST_PEPPER, Jalapeno, Word

_FOLDER = Path(__file__).parent
_NAMES = ("house", "family", "party")

LANGUAGES = ("en", "es", "de", "fr", "it")


class _JalapenoFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    card: tuple[Jalapeno, ...]
    ghost_pepper_examples: tuple[str, ...] = GHOST_PEPPER.examples


@cache
def names(language: str = "en") -> tuple[str, ...]:
    """The built-in word decks that this language has, the house deck first."""
    return tuple(name for name in _NAMES if (_folder(language) / f"{name}.txt").exists())


def courses(language: str = "en", name: str = "house") -> tuple[tuple[Word, ...], ...]:
    """The words of each course, easiest course first."""
    if name not in names(language):
        raise LookupError(f"There is no {name!r} deck in {language!r}.")
    return _courses(_folder(language) / f"{name}.txt")


def jalapenos(language: str = "en") -> tuple[Jalapeno, ...]:
    """Every mild, medium and hot card. Titles and texts are English messages, translated in locale/."""
    return _jalapeno_file(language).card


def family_jalapenos(language: str = "en") -> tuple[Jalapeno, ...]:
    """The family game's, which a six-year-old can keep."""
    return _jalapeno_file(language, "family-jalapenos").card


def ghost_pepper(language: str = "en") -> Jalapeno:
    """The tie-breaker's card, with examples in this language."""
    return msgspec.structs.replace(GHOST_PEPPER, examples=_jalapeno_file(language).ghost_pepper_examples)


def _folder(language: str) -> Path:
    if language not in LANGUAGES:
        raise LookupError(f"There are no decks in {language!r}.")
    return _FOLDER / language


@cache
def _courses(file: Path) -> tuple[tuple[Word, ...], ...]:
    _heading, *sections = re.split(r"(?m)^\[course \d\]", file.read_text("utf-8-sig"))
    return tuple(tuple(_words(section)) for section in sections)


def _words(section: str) -> Iterator[Word]:
    for line in map(str.strip, section.splitlines()):
        if line and not line.startswith("#"):
            yield tuple(form.strip() for form in line.split("/"))


@cache
def _jalapeno_file(language: str, name: str = "jalapenos") -> _JalapenoFile:
    text = (_folder(language) / f"{name}.toml").read_text("utf-8-sig")
    return msgspec.convert(tomllib.loads(text), _JalapenoFile)
