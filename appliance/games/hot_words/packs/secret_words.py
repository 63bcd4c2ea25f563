"""Words that people slip into tonight's games. Only the deal ever reads them back."""

import re
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.keeping import KeptList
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
        self._list = KeptList(shelf, "Secret words", Secret)
        self._night = night

    def waiting(self, player: PlayerId | None = None) -> int:
        """How many of this player's words, or of everyone's, have come in since the last game began."""
        return sum(self._waits(secret, player) for secret in self._list.read())

    def add(self, player: PlayerId, text: str) -> None:
        from appliance.games.hot_words.packs import typed

        words = {word.casefold(): word for word in typed.words(_ENTRY.findall(text))}
        if not words:
            raise Malformed(_("Type a word first."))
        with self._list.change() as secrets:
            # Another player's copy is left in, since a refusal would give it away.
            secrets[:] = [
                it
                for it in secrets
                if it.night == self._night and not (it.player == player and it.text.casefold() in words)
            ]
            secrets += [Secret(self._night, player, word) for word in words.values()]
            if (over := sum(self._waits(it, player) for it in secrets) - MOST_EACH) > 0:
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
        with self._list.change() as secrets:
            secrets[:] = [it for it in secrets if it.night == self._night and it.player != player]

    def shuffle_in(self, seen: Mapping[str, int]) -> list[Word]:
        """For a new game: tonight's words that no earlier game has dealt. The rest are dropped."""

        def last_seen(secret: Secret) -> int:
            return seen.get(forms(secret.text)[0].casefold(), -1)

        with self._list.change() as secrets:
            secrets[:] = [
                replace(it, seen=last_seen(it))
                for it in secrets
                if it.night == self._night and (it.seen is None or last_seen(it) <= it.seen)
            ]
        return [forms(it.text) for it in secrets]

    def _waits(self, secret: Secret, player: PlayerId | None) -> bool:
        return secret.night == self._night and secret.seen is None and player in (None, secret.player)
