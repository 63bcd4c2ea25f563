"""The table's view, from the JSON that the display is sent."""

import msgspec
from msgspec.structs import replace

from appliance.kit import catalog, codec
from appliance.kit.view import View


def read_view(data: bytes) -> View:
    """Raises msgspec.DecodeError, also for a game that is not installed here."""
    view = codec.decode(data, View)
    if view.game is None:
        return view
    name = view.game.get("name") if isinstance(view.game, dict) else None
    if not isinstance(name, str) or name not in catalog.games():
        raise msgspec.ValidationError(f"There is no game called {name} here")
    game, private = catalog.games()[name], view.private
    if private is not None and game.private_type:
        private = codec.convert(private, game.private_type)
    return replace(view, game=codec.convert(view.game, game.public_type), private=private)
