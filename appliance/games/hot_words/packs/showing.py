"""What the sheets may look up, as `brought`."""

from collections.abc import Callable
from typing import NamedTuple

from appliance.games.hot_words.decks.deck import jalapenos as house_cards
from appliance.games.hot_words.packs import bans
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.secret_words import MOST_EACH, SecretWords
from appliance.games.hot_words.packs.shelf import Pack, Packs, version_of
from appliance.kit.shelf import SECRET, Shelf

__all__ = ["MOST_EACH", "JalapenoBox", "banned", "house_cards", "pack_to_edit", "secret_counts"]

_Shelves = Callable[[str], Shelf]


class Editable(NamedTuple):
    pack: Pack
    version: str
    # The words with no course, then those of each course.
    courses: list[list[str]]


def pack_to_edit(shelf: _Shelves, id: str) -> Editable | None:
    packs = Packs(shelf("packs"))
    if (pack := packs.find(id)) is None:
        return None
    words = packs.get(id, ())
    courses = [[word for word, its in words if its == course] for course in (None, 1, 2, 3, 4)]
    return Editable(pack, version_of(words), courses)


def banned(shelf: _Shelves) -> bans.Bans:
    return bans.Bans(shelf(bans.SHELF))


def secret_counts(shelf: _Shelves, night: int, player: str) -> tuple[int, int]:
    """This player's, and everyone's."""
    secrets = SecretWords(shelf(SECRET), night)
    return secrets.waiting(player), secrets.waiting()
