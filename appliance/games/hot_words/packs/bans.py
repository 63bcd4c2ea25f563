"""Words that the table never wants dealt again, from whichever deck or pack."""

from appliance.games.hot_words.packs import typed
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.stored_list import StoredList
from appliance.kit.messages import _
from appliance.kit.rules import NotNow
from appliance.kit.shelf import Shelf
from appliance.kit.text import tidy

SHELF = "banned"
_MOST = 1000


class Bans:
    def __init__(self, shelf: Shelf) -> None:
        self.stored = StoredList(shelf, _("Banned words"), str)

    def words(self) -> list[str]:
        """The latest first."""
        return self.stored.read()

    def keys(self) -> set[str]:
        return {word.casefold() for word in self.words()}

    def has(self, word: str) -> bool:
        return _key(word) in self.keys()

    def ban(self, word: str) -> bool:
        """False if it was banned already."""
        answer = forms(typed.word(word))[0]
        with self.stored.change() as banned:
            if self.has(answer):
                return False
            if len(banned) >= _MOST:
                raise NotNow(_("{most} words are banned already. Allow one again first.", most=_MOST))
            banned.insert(0, answer)
        return True

    def lift(self, word: str) -> bool:
        """False if it was not banned."""
        key = _key(word)
        with self.stored.change() as banned:
            count = len(banned)
            banned[:] = [other for other in banned if other.casefold() != key]
        return len(banned) < count


def _key(word: str) -> str:
    return forms(tidy(word))[0].casefold()
