"""The games that are installed, found by their entry points. Ours are found the same way."""

import logging
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from appliance.kit import languages
from appliance.kit.game import Game
from appliance.kit.messages import Message, _

GROUP = "dinnerbell.games"

_DECLARED = ("name", "title", "pitch", "for_whom", "state_type", "public_type", "moves")

_log = logging.getLogger(__name__)


@dataclass
class _Catalog:
    games: dict[str, Game[Any]]
    notices: list[Message]


def games() -> dict[str, Game[Any]]:
    """By name, in the order of the lobby."""
    return _load().games


def notices() -> list[Message]:
    """A sentence for each game that was skipped."""
    return _load().notices


def skip(name: str, fault: Exception) -> None:
    """Go on without a game that has turned out to be broken."""
    # A new dictionary, since another thread may be going through the old one.
    found = _load()
    found.games = {other: game for other, game in found.games.items() if other != name}
    found.notices.append(_skipped(name, fault))


@cache
def _load() -> _Catalog:
    found: dict[str, Game[Any]] = {}
    skipped = []
    # Ours first, so that no other game can take one of their names.
    for point in sorted(entry_points(group=GROUP), key=lambda it: not it.module.startswith("appliance.")):
        try:
            game = _game_at(point)
            if found.setdefault(game.name, game) is not game:
                raise ValueError(f"another game is called {game.name}")
        except Exception as fault:
            skipped.append(_skipped(point.name, fault))
            continue
        for folder in game.folder.glob("**/locale"):
            languages.add_folder(folder)
    return _Catalog(dict(sorted(found.items(), key=lambda item: item[1].place)), skipped)


def _game_at(point: EntryPoint) -> Game[Any]:
    game = point.load()()
    if not isinstance(game, Game):
        raise TypeError(f"{point.value} is not a subclass of Game")
    if missing := [name for name in _DECLARED if not hasattr(game, name)]:
        raise TypeError(f"it declares no {', '.join(missing)}")
    if not re.fullmatch("[a-z0-9-]+", game.name) or game.public_type.__struct_config__.tag != game.name:
        raise ValueError("its name must be small letters, digits and hyphens, and the tag of its public view")
    return game


def _skipped(name: str, fault: Exception) -> Message:
    _log.warning("The game %s was skipped", name, exc_info=fault)
    why = f"{type(fault).__name__}: {fault}"[:200]
    return _("The game “{name}” could not be loaded, and is left out ({why}).", name=name, why=why)
