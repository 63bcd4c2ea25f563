"""What the sheets may look up, as `brought`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from appliance.games.hot_words.decks.deck import jalapenos as house_cards
from appliance.games.hot_words.packs import bans, edits
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.secret_words import MOST_EACH, SecretWords
from appliance.games.hot_words.packs.shelf import Packs
from appliance.games.hot_words.packs.stored_list import StoredList
from appliance.kit.shelf import SECRET, Shelf

__all__ = ["MOST_EACH", "JalapenoBox", "banned", "damaged", "house_cards", "pack_to_edit", "secret_words"]

_Shelves = Callable[[str], Shelf]


class Editable(NamedTuple):
    id: str
    name: str
    version: str
    # The words with no course, then those of each course.
    courses: list[list[str]]


def pack_to_edit(shelf: _Shelves, id: str) -> Editable | None:
    if id not in (packs := Packs(shelf("packs"))):
        return None
    pack = edits.to_edit(packs, id)
    courses = [[word for word, its in pack.words if its == course] for course in (None, 1, 2, 3, 4)]
    return Editable(id, pack.name, pack.version, courses)


def banned(shelf: _Shelves) -> bans.Bans:
    return bans.Bans(shelf(bans.SHELF))


def secret_words(shelf: _Shelves, night: int) -> SecretWords:
    return SecretWords(shelf(SECRET), night)


def damaged(shelf: _Shelves) -> list[StoredList[Any]]:
    """The lists that cannot be read."""
    lists = (banned(shelf).stored, secret_words(shelf, 0).stored, *JalapenoBox(shelf).stored)
    return [it for it in lists if it.is_damaged()]
