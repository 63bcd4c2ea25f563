"""The phone page as regions of HTML. A stream carries only those that changed."""

import operator
from collections.abc import Callable
from typing import Any

import jinja2
import msgspec
from markupsafe import Markup

from appliance import text
from appliance.games.catalog import GAMES
from appliance.games.hot_words.state import HEAT_BONUS, HOUSE_PACK, TEAM_NAMES
from appliance.games.just_chillin import cards, teaching
from appliance.table.moment import Moment
from appliance.table.outlook import Listed, outlook_of
from web.assets import build
from web.screen import Screen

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
        self._templates = _environment()
        self._macros: dict[str, Any] = {}
        self._latest: _Shared | None = None

    def whole(self, key: str | None, moment: Moment) -> str:
        regions = self._regions(key, moment)
        return self._templates.get_template("page.html").render(regions=regions, build=build())

    def sheet(self, name: str, key: str | None, moment: Moment, **more: object) -> str:
        screen = Screen(moment, outlook_of(moment, key))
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
        screen, shared = Screen(moment, outlook_of(moment, key)), self._shared(moment)
        name = "join" if not screen.you else moment.state.match.game.name if moment.state.match else "lobby"
        scene, table = self._module(name), self._module("table")
        if screen.view.paused or moment.state.awaits_ring:
            scene = self._module("held") if screen.you or screen.claiming else scene
        return {
            "tools": shared.once(table.tools) if screen.you else "",
            "status": scene.status(screen),
            "banner": table.banner(screen) if screen.you else "",
            "board": scene.board(screen, shared.once),
            "entry": scene.entry(screen) if hasattr(scene, "entry") else "",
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


def _environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.loopcontrols"],
    )
    templates.filters.update(sends=_sends, counted=text.counted, card_title=cards.title, haul=teaching.haul)
    templates.filters.update(named=_named, builtins=msgspec.to_builtins, signed=_signed, zip=zip)
    templates.filters.update(by_color=_by_color, team_name=TEAM_NAMES.__getitem__)
    templates.tests.update(
        contains=operator.contains, of_color=lambda card, color: cards.COLOR.get(card) == color
    )
    templates.globals.update(GAMES=GAMES, TEAM_NAMES=TEAM_NAMES, HEAT_BONUS=HEAT_BONUS, HOUSE_PACK=HOUSE_PACK)
    templates.globals.update(COLORS=cards.COLORS, foresee=teaching.foresee)
    return templates


def _sends(listed: Listed, options: object = None) -> Markup:
    """The attribute that makes a button or a form play this move."""
    body = {**listed.body(), "options": options} if options else listed.body()
    return Markup('data-move="%s"') % msgspec.json.encode(body).decode()


def _named(ids: list[str], names: dict[str, str]) -> str:
    return text.listed([names[id] for id in ids])


def _signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def _by_color(spread: cards.Cards) -> list[cards.Card]:
    return sorted(spread, key=lambda card: (card not in cards.COLOR, card))
