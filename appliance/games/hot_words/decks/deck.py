"""The cards in the box: words for four courses, and the Jalapeños that forbid ways of describing them."""

import tomllib
from functools import cache
from importlib import resources

import msgspec

from appliance.games.hot_words.rules.cards import Jalapeno, Word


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
    return (resources.files(__package__) / "en" / name).read_text(encoding="utf-8-sig")
