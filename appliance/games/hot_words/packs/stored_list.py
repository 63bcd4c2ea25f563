"""A short list that is stored whole, as one item of a shelf."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import GenericAlias
from typing import Generic, TypeVar, cast

from appliance.kit.messages import Message, _
from appliance.kit.rules import NotNow
from appliance.kit.shelf import Shelf

_Item = TypeVar("_Item")

# Held from reading to writing, or one of two phones that save at once would lose its change.
# The table may hold its own lock while it waits for this one, so never call the table under it.
changing = threading.RLock()


class StoredList(Generic[_Item]):
    def __init__(self, shelf: Shelf, title: Message, kind: type[_Item]) -> None:
        self._shelf = shelf
        self.title = title
        self._type = cast(type[list[_Item]], GenericAlias(list, (kind,)))

    @property
    def fault(self) -> Message:
        return _(
            "The list “{name}” is damaged. Restore a backup, or delete it under Word packs.", name=self.title
        )

    def read(self) -> list[_Item]:
        """Raises NotNow if the list is damaged."""
        return self._stored()[1]

    @contextmanager
    def change(self) -> Iterator[list[_Item]]:
        """Change the list in place. It is stored when the block ends, unless that raises."""
        with changing:
            id, before = self._stored()
            yield (items := list(before))
            if items != before:
                self._shelf.put(self.title.text, len(items), items, id)

    def is_damaged(self) -> bool:
        try:
            self._stored()
        except NotNow:
            return True
        return False

    def delete_if_damaged(self) -> None:
        with changing:
            for item in self._shelf.items() if self.is_damaged() else ():
                self._shelf.delete(item.id)

    def _stored(self) -> tuple[str | None, list[_Item]]:
        for item in self._shelf.items()[-1:]:
            try:
                return item.id, self._shelf.read(item.id, self._type)
            except NotNow:
                raise NotNow(self.fault) from None
        return None, []
