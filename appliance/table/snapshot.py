"""Waking a stored table: its match is plain JSON values until the game that owns it has read them."""

from typing import Any

from msgspec.structs import replace

from appliance.kit import catalog, codec
from appliance.kit.game import Game
from appliance.table.state import TableState


def awake(stored: TableState) -> TableState:
    """Raises msgspec.DecodeError if the match does not fit its game."""
    if stored.lesson and stored.lesson.game not in catalog.games():
        stored = replace(stored, lesson=None)
    match = stored.match or stored.set_aside
    if match is None:
        return stored
    game = catalog.games().get(match.name)
    if game is None or match.version > game.version:
        return replace(stored, match=None, set_aside=match, question=None)
    undo = match.undo and replace(match.undo, state=_read(game, match.version, match.undo.state))
    match = replace(match, version=game.version, state=_read(game, match.version, match.state), undo=undo)
    return replace(stored, match=match, set_aside=None)


def _read(game: Game[Any], version: int, stored: Any) -> Any:
    return codec.convert(
        stored if version == game.version else game.upgrade(version, stored), game.state_type
    )
