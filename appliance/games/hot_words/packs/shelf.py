"""People's own word packs."""

from collections.abc import Iterator, Mapping, Sequence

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

    def add(self, typed_name: str, words: Sequence[PackWord]) -> Pack:
        """Never replaces a pack: a name in use gets a number."""
        wanted = tidy(typed_name)
        if not 1 <= length(wanted) <= LONGEST_NAME:
            raise Malformed(f"A pack’s name needs 1 to {LONGEST_NAME} characters.")
        taken = [pack.name for pack in self.shelf()]
        if len(taken) >= _MOST_PACKS:
            raise NotNow(f"The table holds {_MOST_PACKS} packs. Delete one first.")
        names = (wanted, *(f"{wanted} {number}" for number in range(2, _MOST_PACKS + 2)))
        return self._shelf.put(next(name for name in names if name not in taken), len(words), words)

    def delete(self, id: str) -> None:
        self._shelf.delete(id)

    def __getitem__(self, id: str) -> list[PackWord]:
        return self._shelf.read(id, list[PackWord])

    def __contains__(self, id: object) -> bool:
        return any(pack.id == id for pack in self.shelf())

    def __iter__(self) -> Iterator[str]:
        return (pack.id for pack in self.shelf())

    def __len__(self) -> int:
        return len(self.shelf())
