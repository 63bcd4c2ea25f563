"""Words that people slip into tonight's games. Only the deal ever reads them back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

import msgspec
from msgspec.structs import replace

from appliance.games.hot_words.packs import typed
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.stored_list import StoredList
from appliance.games.hot_words.rules.cards import Word
from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Malformed, NotNow, PlayerId
from appliance.kit.shelf import Shelf

MOST_EACH = 10
_MOST = 400
# A comma inside a hint parts nothing.
_ENTRY = re.compile(r"(?:\([^()\n]*\)|[^\n,;，、；])+")


class Secret(msgspec.Struct, frozen=True):
    night: int
    player: PlayerId
    text: str
    # What `Supplies.seen` said of it when it was first shuffled in. A higher number means it has been dealt.
    seen: int | None = None


class SecretWords:
    def __init__(self, shelf: Shelf, night: int) -> None:
        self.stored = StoredList(shelf, _("Secret words"), Secret)
        self._night = night

    def waiting(self, seen: Callable[[], Mapping[str, int]]) -> Counter[PlayerId]:
        """How many of each player's words no finished game has dealt."""
        secrets = [it for it in self.stored.read() if it.night == self._night]
        dealt = seen() if any(it.seen is not None for it in secrets) else {}
        return Counter(it.player for it in secrets if _waits(it, dealt))

    def add(self, player: PlayerId, text: str) -> None:
        words = {word.casefold(): word for word in typed.words(_ENTRY.findall(text))}
        if not words:
            raise Malformed(_("Type a word first."))
        with self.stored.change() as secrets:
            # Another player's copy is left in, since a refusal would give it away.
            secrets[:] = [
                it
                for it in secrets
                if it.night == self._night and not (it.player == player and it.text.casefold() in words)
            ]
            secrets += [Secret(self._night, player, word) for word in words.values()]
            if (over := sum(it.player == player and it.seen is None for it in secrets) - MOST_EACH) > 0:
                raise NotNow(
                    ngettext(
                        "Each player may put in {most} words. Leave out {count} word.",
                        "Each player may put in {most} words. Leave out {count} words.",
                        over,
                        most=MOST_EACH,
                    )
                )
            if len(secrets) > _MOST:
                raise NotNow(_("The table has all the secret words it can hold. Play some first."))

    def take_back(self, player: PlayerId) -> None:
        with self.stored.change() as secrets:
            secrets[:] = [it for it in secrets if it.night == self._night and it.player != player]

    def shuffle_in(self, seen: Mapping[str, int]) -> list[Word]:
        """For a new game: tonight's words that no earlier game has dealt. The rest are dropped."""
        with self.stored.change() as secrets:
            secrets[:] = [
                replace(it, seen=_last_seen(it, seen))
                for it in secrets
                if it.night == self._night and _waits(it, seen)
            ]
        return [forms(it.text) for it in secrets]


def _waits(secret: Secret, seen: Mapping[str, int]) -> bool:
    return secret.seen is None or _last_seen(secret, seen) <= secret.seen


def _last_seen(secret: Secret, seen: Mapping[str, int]) -> int:
    return seen.get(forms(secret.text)[0].casefold(), -1)
