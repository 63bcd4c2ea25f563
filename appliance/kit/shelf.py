"""Where a game keeps things of its own between matches, such as lists that people have added."""

from typing import NamedTuple, Protocol, TypeVar

__all__ = ["SECRET", "Shelf", "ShelfItem"]

# The one kind of shelf that no backup holds, since any phone can download a backup.
SECRET = "secret"

_Content = TypeVar("_Content")


class ShelfItem(NamedTuple):
    # Never given to another item, even after this one is deleted.
    id: str
    name: str
    # In the game's own unit, so that a list of items can be shown without reading them.
    size: int


class Shelf(Protocol):
    """One kind of thing of one game. It is backed up, and stays if the game is taken away."""

    def items(self) -> list[ShelfItem]:
        """Oldest first."""

    def read(self, id: str, type: type[_Content]) -> _Content:
        """Raises KeyError if there is no such item, and NotNow if it is not a `type`."""

    def put(self, name: str, size: int, content: object, id: str | None = None) -> ShelfItem:
        """Store `content` as JSON: as a new item, or in place of `id` (KeyError if that has gone)."""

    def delete(self, id: str) -> None:
        """Does nothing if there is no such item."""
