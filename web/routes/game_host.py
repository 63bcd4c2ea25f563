"""The table, as a game's own routes see it."""

from collections.abc import Callable, Mapping
from typing import Any

from appliance.kit.messages import Message
from appliance.kit.rules import Note, PlayerId
from appliance.kit.shelf import Shelf
from appliance.table.table import Table
from web.routes import caller


class GameHost:
    def __init__(self, table: Table, game: str) -> None:
        self._table = table
        self._game = game

    @property
    def night(self) -> int:
        return self._table.moment.state.nights_begun

    def seated(self) -> PlayerId:
        return caller.seated(self._table).own[0].id

    def players(self) -> tuple[PlayerId, ...]:
        return tuple(player.id for player in caller.seated(self._table).own)

    def seen(self) -> Mapping[str, int]:
        return self._table.store.seen(self._game)

    def change_game(self, change: Callable[[Any], Any]) -> None:
        self._table.change_game(self._game, change)

    def shelf(self, kind: str) -> Shelf:
        return self._table.store.shelves.of(self._game, kind)

    def ask(self, question: Message, action: Callable[[], None]) -> None:
        self._table.ask(caller.key(), question, action)

    def tell(self, note: Note) -> None:
        self._table.tell(note)
