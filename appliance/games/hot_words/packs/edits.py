"""An edit of a pack is what its editor changed, so it undoes nothing that others have done meanwhile."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from appliance.games.hot_words.packs.shelf import Pack, Packs, PackWord
from appliance.games.hot_words.packs.stored_list import changing
from appliance.kit.messages import _
from appliance.kit.rules import NotNow

# Mending a few words harms nobody. Losing more is like deleting the pack.
_FEW = 3
_VERSIONS_KEPT = 8
# The versions that editors were shown, as JSON, which takes a tenth of the room.
_shown: OrderedDict[str, bytes] = OrderedDict()


class Contents(NamedTuple):
    name: str
    words: Sequence[PackWord]

    @property
    def version(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:12]


def stored(packs: Packs, id: str) -> Contents:
    with changing:
        return Contents(packs.still_here(id).name, packs[id])


def to_edit(packs: Packs, id: str) -> Contents:
    """The pack as it is, remembered so that an edit can be compared with it."""
    with changing:
        contents = stored(packs, id)
        _shown[contents.version] = msgspec.json.encode(contents)
        _shown.move_to_end(contents.version)
        if len(_shown) > _VERSIONS_KEPT:
            _shown.popitem(last=False)
    return contents


def as_shown(packs: Packs, id: str, version: str | None) -> Contents:
    """The pack that an editor saw. With no version, as it is now."""
    now = stored(packs, id)
    if version is None or version == now.version:
        return now
    if (before := _shown.get(version)) is None:
        raise NotNow(_("This pack has changed since you opened it. Copy your changes, and open it again."))
    return msgspec.json.decode(before, type=Contents)


class Edit(NamedTuple):
    before: Contents
    after: Contents

    def applied_to(self, now: Contents) -> Contents:
        name = now.name if self.after.name == self.before.name else self.after.name
        if now.words == self.before.words:
            return Contents(name, self.after.words)
        was, wanted, words = _by_word(self.before), _by_word(self.after), _by_word(now)
        for key in was.keys() - wanted.keys():
            words.pop(key, None)
        words |= {key: word for key, word in wanted.items() if word != was.get(key)}
        return Contents(name, list(words.values()))

    def grave_loss(self, now: Contents) -> list[str]:
        """The words that would go, or none if this is a small correction."""
        kept = _by_word(self.applied_to(now))
        lost = [word for word, _course in now.words if word.lower() not in kept]
        return lost if len(lost) > _FEW or len(lost) == len(now.words) else []

    def save(self, packs: Packs, id: str) -> Pack:
        with changing:
            return packs.change(id, *self.applied_to(stored(packs, id)))


def _by_word(contents: Contents) -> dict[str, PackWord]:
    return {word[0].lower(): word for word in contents.words}
