"""The phone page as regions of HTML. A stream carries only those that changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import jinja2
from markupsafe import Markup

from appliance.kit import catalog, languages
from appliance.table.moment import Moment
from appliance.table.table import Table
from appliance.table.views.phone_view import phone_view_of
from web.pages.assets import build, game_scripts
from web.pages.audiences import Watched, audience_of
from web.pages.game_screen import Shared
from web.pages.screen import Screen
from web.pages.templating import Templates, remembered, templates_of
from web.pages.updates import Updates

SHEETS_WITHOUT_A_SEAT = ("help", "seats", "namesakes", "language")

_REGIONS = ("status", "board", "entry", "hand")


class Pages:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._shell = templates_of(None)
        self._games: dict[str, Templates] = {}
        for name, game in list(catalog.games().items()):
            try:
                self._games[name] = templates_of(game)
                if "screen" not in self._games[name].names:
                    raise FileNotFoundError("phone/screen.html")
            except Exception as fault:
                catalog.skip(name, fault)
        self._latest: dict[str, Shared] = {}
        self._updates = Updates(table.moment)

    def warm_up(self) -> None:
        """Compile every screen now: a game's first would otherwise keep the whole table waiting."""
        self._shell.compile_screens()
        for name in list(catalog.games()):
            try:
                self._games[name].compile_screens()
            except jinja2.TemplateError as fault:
                # A match under way needs its game, whatever state its pages are in.
                if not (match := self._table.moment.state.match) or match.name != name:
                    catalog.skip(name, fault)

    def whole(self, key: str | None, moment: Moment) -> str:
        regions = {name: Markup(html) for name, html in self._drawn(key, moment).items()}
        return self._shell.render("page", regions=regions, build=build(), scripts=game_scripts())

    def sheet_names(self) -> list[str]:
        """A game's sheets are `game/name`, and its options are just `game`."""
        names = [name.removeprefix("sheets/") for name in self._shell.names if name.startswith("sheets/")]
        for game, templates in self._games.items():
            own = (name.removeprefix("sheets") for name in templates.names if name.startswith("sheets/"))
            names += [game + name.replace("/options", "") for name in own]
        return sorted(names)

    def sheet(
        self, name: str, key: str | None, moment: Moment, query: Mapping[str, str], **more: object
    ) -> str:
        screen, store = self._screen(key, moment), self._table.store
        game, _slash, own = name.partition("/")
        if game not in self._games:
            return self._shell.render(f"sheets/{name}", p=screen, query=query, store=store, **more)
        shelf, seen = partial(store.shelves.of, game), partial(store.seen, game)
        return self._games[game].render(
            f"sheets/{own or 'options'}", p=screen, query=query, shelf=shelf, seen=seen
        )

    def follower(self, key: str | None) -> Callable[[Moment], bytes]:
        """Describes each moment to one stream, leaving out the regions that it has already."""
        sent: dict[str, str] = {}
        sent_in = ""

        def describe(moment: Moment) -> bytes:
            nonlocal sent, sent_in
            held = sent if sent_in == languages.current() else {}
            sent, sent_in = self._drawn(key, moment), languages.current()
            if self._updates.moment is not moment:
                self._updates = Updates(moment)
            changed = tuple([region for region in sent.items() if held.get(region[0]) != region[1]])
            return self._updates.event(changed, self._table.clock())

        return describe

    def _drawn(self, key: str | None, moment: Moment) -> dict[str, str]:
        phone = moment.state.phones.get(moment.phones_by_key.get(key or "", ""))
        audience, drawn = phone and audience_of(moment, phone), self._shared(moment).pages
        if phone and (regions := drawn.get(audience)):
            if moment.state.match:
                return regions
            greeting = self._shell.macros("lobby").greeting
            return {**regions, "status": remembered(greeting, moment.players[phone.players[0]].label)}
        screen = self._screen(key, moment)
        regions = self._regions(screen)
        if audience is not None and not screen.is_personal:
            drawn[audience] = regions
        return regions

    def _screen(self, key: str | None, moment: Moment) -> Screen:
        phone = phone_view_of(moment, key)
        regular = self._table.store.regulars.by_phone(key) if key and phone is None else None
        return Screen(self._shared(moment), phone, self._game_macro, regular)

    def _regions(self, screen: Screen) -> dict[str, str]:
        frame = self._shell.macros("table")
        return {
            "tools": screen.once(frame.tools, bool(screen.you)),
            "banner": frame.banner(screen) if screen.needs_banner else "",
            **self._main_regions(screen),
        }

    def _main_regions(self, screen: Screen) -> dict[str, str]:
        scene = self._scene(screen)
        over = (
            self._shell.macros("lesson" if screen.in_lesson else "ending") if screen.is_shown_over else None
        )
        macros = {name: getattr(over, name, None) or getattr(scene, name, None) for name in _REGIONS}
        return {name: macro(screen) if macro else "" for name, macro in macros.items()}

    def _scene(self, screen: Screen) -> Any:
        if not screen.you and not screen.claiming:
            return self._shell.macros("join")
        if screen.must_choose:
            return self._shell.macros("last-time")
        if screen.view.paused or screen.awaits_ring:
            return self._shell.macros("held")
        if screen.needs_curtain:
            return self._shell.macros("curtain")
        return self._macros_of(screen.game.name, "screen") if screen.game else self._shell.macros("lobby")

    def _game_macro(self, game: str, name: str) -> Callable[..., str] | None:
        has_extras = "extras" in self._games[game].names
        macro = getattr(self._macros_of(game, "extras"), name, None) if has_extras else None
        return (lambda screen: macro(Watched(screen))) if macro and name == "lobby" else macro

    def _macros_of(self, game: str, template: str) -> Any:
        return self._games[game].macros(template)

    def _shared(self, moment: Moment) -> Shared:
        language = languages.current()
        latest = self._latest.get(language)
        if latest is None or latest.moment is not moment:
            latest = self._latest[language] = Shared(moment)
        return latest
