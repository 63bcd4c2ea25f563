"""A short list that is stored whole, as one item of a shelf."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import GenericAlias
from typing import Generic, TypeVar, cast

from appliance.kit.rules import NotNow
from appliance.kit.shelf import Shelf

_Item = TypeVar("_Item")

# Held from reading to writing, or one of two phones that save at once would lose its change.
# The table may hold its own lock while it waits for this one, so never call the table under it.
changing = threading.RLock()


class KeptList(Generic[_Item]):
    def __init__(self, shelf: Shelf, name: str, kind: type[_Item]) -> None:
        self._shelf = shelf
        self._name = name
        self._type = cast(type[list[_Item]], GenericAlias(list, (kind,)))

    def read(self) -> list[_Item]:
        return self._stored()[1]

    @contextmanager
    def change(self) -> Iterator[list[_Item]]:
        """Change the list in place. It is stored when the block ends, unless that raises."""
        with changing:
            id, before = self._stored()
            yield (items := list(before))
            if items != before:
                self._shelf.put(self._name, len(items), items, id)

    def _stored(self) -> tuple[str | None, list[_Item]]:
        # A damaged copy must not stop a game from starting. It is passed over, and never written on.
        for item in self._shelf.items():
            with suppress(NotNow, KeyError):
                return item.id, self._shelf.read(item.id, self._type)
        return None, []
