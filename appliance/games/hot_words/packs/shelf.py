"""People's own word packs."""

from collections.abc import Iterator, Mapping, Sequence

from appliance.games.hot_words.packs.reader.tables import MOST_WORDS
from appliance.games.hot_words.packs.stored_list import changing
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, NotNow
from appliance.kit.shelf import Shelf, ShelfItem
from appliance.kit.text import length, tidy

LONGEST_NAME = 40
_MOST_PACKS = 50

# A word and its course, if it has one. This is stored.
PackWord = tuple[str, int | None]
Pack = ShelfItem


class Packs(Mapping[str, Sequence[PackWord]]):
    """Pack id to its words, read from the shelf when asked for."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def shelf(self) -> list[Pack]:
        return self._shelf.items()

    def find(self, id: str) -> Pack | None:
        return next((pack for pack in self.shelf() if pack.id == id), None)

    def named(self, typed_name: str) -> Pack | None:
        """Letter case counts only between two names that differ in nothing else."""
        name = tidy(typed_name)
        alike = [pack for pack in self.shelf() if pack.name.lower() == name.lower()]
        return min(alike, key=lambda pack: pack.name != name, default=None)

    def add(self, typed_name: str, words: Sequence[PackWord]) -> Pack:
        """Never replaces a pack: a name in use gets a number."""
        wanted = _checked(typed_name)
        with changing:
            taken = [pack.name for pack in self.shelf()]
            if len(taken) >= _MOST_PACKS:
                raise NotNow(_("The table holds {most} packs. Delete one first.", most=_MOST_PACKS))
            names = (wanted, *(f"{wanted} {number}" for number in range(2, _MOST_PACKS + 2)))
            return self._shelf.put(next(name for name in names if name not in taken), len(words), words)

    def free_name(self, id: str, typed_name: str) -> str:
        """The name as it would be stored, if this pack may have it."""
        name = tidy(typed_name)
        if name != self.still_here(id).name and (other := self.named(_checked(name))) and other.id != id:
            raise NotNow(_("There is already a pack called “{name}”.", name=other.name))
        return name

    def change(self, id: str, name: str | None = None, words: Sequence[PackWord] | None = None) -> Pack:
        """The pack keeps its id, so it stays ticked."""
        with changing:
            pack = self.still_here(id)
            name = pack.name if name is None else self.free_name(id, name)
            words = self[id] if words is None else words
            if len(words) > MOST_WORDS:
                raise NotNow(_("A pack holds {most} words. Save these as another pack.", most=MOST_WORDS))
            if not words:
                raise Malformed(_("A pack needs at least one word. To be rid of it, delete it."))
            return self._shelf.put(name, len(words), words, id)

    def extend(self, id: str, more: Sequence[PackWord]) -> Pack:
        """A word that is there already stays as it is."""
        with changing:
            self.still_here(id)
            words = self[id]
            known = {word.lower() for word, _course in words}
            words += [(word, course) for word, course in more if word.lower() not in known]
            return self.change(id, words=words)

    def delete(self, id: str) -> None:
        with changing:
            self._shelf.delete(id)

    def still_here(self, id: str) -> Pack:
        if pack := self.find(id):
            return pack
        raise NotNow(_("That pack has been deleted."))

    def __getitem__(self, id: str) -> list[PackWord]:
        return self._shelf.read(id, list[PackWord])

    def __contains__(self, id: object) -> bool:
        return any(pack.id == id for pack in self.shelf())

    def __iter__(self) -> Iterator[str]:
        return (pack.id for pack in self.shelf())

    def __len__(self) -> int:
        return len(self.shelf())


def _checked(typed_name: str) -> str:
    name = tidy(typed_name)
    if not 1 <= length(name) <= LONGEST_NAME:
        raise Malformed(_("A pack’s name needs 1 to {most} characters.", most=LONGEST_NAME))
    return name
