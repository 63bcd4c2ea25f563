"""The phone page as regions of HTML. A stream carries only those that changed."""

from collections.abc import Callable
from typing import Any

import msgspec

from appliance.catalog import GAMES
from appliance.games.hot_words.rules.view import Public as HotWords
from appliance.table.moment import Moment
from appliance.table.phone_view import phone_view_of
from web import turn
from web.assets import build
from web.screen import Screen
from web.templating import environment

SHEETS_WITHOUT_A_SEAT = ("help", "seats")
SHEETS = (
    *SHEETS_WITHOUT_A_SEAT,
    *GAMES,
    *("menu", "people", "teams", "zones", "results", "packs", "settings", "invite"),
)
_NOTES_TOLD = 6


class Pages:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._templates = environment()
        self._macros: dict[str, Any] = {}
        self._latest: _Shared | None = None

    def whole(self, key: str | None, moment: Moment) -> str:
        regions = self._regions(key, moment)
        return self._templates.get_template("page.html").render(regions=regions, build=build())

    def sheet(self, name: str, key: str | None, moment: Moment, **more: object) -> str:
        screen = Screen(moment, phone_view_of(moment, key))
        return self._templates.get_template(f"sheets/{name}.html").render(p=screen, **more)

    def follower(self, key: str | None) -> Callable[[Moment], bytes]:
        """Describes each moment to one stream, leaving out the regions that it has already."""
        sent: dict[str, str] = {}

        def describe(moment: Moment) -> bytes:
            changed = {
                name: html for name, html in self._regions(key, moment).items() if sent.get(name) != html
            }
            sent.update(changed)
            return msgspec.json.encode(
                {
                    **self._shared(moment).facts,
                    "remaining_ms": moment.remaining_ms(self._clock()),
                    "regions": {name: str(html) for name, html in changed.items()},
                }
            )

        return describe

    def _regions(self, key: str | None, moment: Moment) -> dict[str, str]:
        screen, shared = Screen(moment, phone_view_of(moment, key)), self._shared(moment)
        frame = self._module("table")
        regions = {
            "tools": shared.once(frame.tools) if screen.you else "",
            "banner": frame.banner(screen) if screen.needs_banner else "",
        }
        game, name = screen.game, _scene(screen, moment)
        if name == "hot-words" and isinstance(game, HotWords) and game.phase in turn.PHASES:
            return regions | turn.regions(self._module("hot-words-turn"), screen, game, shared.once)
        scene = self._module(name)
        board = scene.board(screen, shared.once)
        return regions | {
            "status": scene.status(screen),
            "board": board,
            "entry": "",
            "hand": scene.hand(screen),
        }

    def _shared(self, moment: Moment) -> "_Shared":
        latest = self._latest
        if latest is None or latest.moment is not moment:
            latest = self._latest = _Shared(moment)
        return latest

    def _module(self, name: str) -> Any:
        if name not in self._macros:
            self._macros[name] = self._templates.get_template(f"{name}.html").module
        return self._macros[name]


class _Shared:
    """What is the same for every phone at one moment, worked out once."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._rendered: dict[object, str] = {}
        view = moment.public
        self.facts = {
            "version": view.version,
            "build": build(),
            # A sheet closes when the scene changes, so that nobody misses the deal or a question.
            "scene": f"{moment.state.era}.{moment.state.awaits_ring}",
            "phase": view.game and view.game.phase,
            "paused": view.paused,
            "calm": view.box.calm,
            "notes": [(note.number, note.kind, note.text) for note in view.notes[-_NOTES_TOLD:]],
        }

    def once(self, macro: Callable[..., str], *arguments: object) -> str:
        """Render a macro that is given only the public view."""
        key = (macro, arguments)
        if key not in self._rendered:
            self._rendered[key] = macro(self.moment.public, *arguments)
        return self._rendered[key]


def _scene(screen: Screen, moment: Moment) -> str:
    if not screen.you and not screen.claiming:
        return "join"
    if screen.view.paused or screen.awaits_ring:
        return "held"
    return moment.state.match.game.name if moment.state.match else "lobby"
