"""For a game's tests."""

from random import Random
from typing import TypeVar

from appliance.kit import codec
from appliance.kit.rules import Supplies
from appliance.kit.shelf import ShelfItem

_Content = TypeVar("_Content")


class MemoryShelf:
    """A shelf with no database."""

    def __init__(self) -> None:
        self._items: dict[str, tuple[ShelfItem, bytes]] = {}
        self._made = 0

    def items(self) -> list[ShelfItem]:
        return [item for item, _ in self._items.values()]

    def read(self, id: str, type: type[_Content]) -> _Content:
        return codec.decode(self._items[id][1], type)

    def put(self, name: str, size: int, content: object, id: str | None = None) -> ShelfItem:
        self._made += id is None
        item = ShelfItem(str(self._made) if id is None else self._items[id][0].id, name, size)
        self._items[item.id] = item, codec.encode(content)
        return item

    def delete(self, id: str) -> None:
        self._items.pop(id, None)


def supplies(random: Random) -> Supplies:
    """Those of a new table."""
    shelves: dict[str, MemoryShelf] = {}
    return Supplies(random, lambda kind: shelves.setdefault(kind, MemoryShelf()))
