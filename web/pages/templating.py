"""Jinja, with what the templates may call. Each game has an environment of its own, over the shell's."""

import operator
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from appliance.kit import catalog, codec, languages, messages
from appliance.kit.game import Game
from appliance.kit.messages import signed
from appliance.kit.teams import team_name, team_title
from appliance.kit.view import View
from appliance.table.views.phone_view import Listed
from web.pages.dates import day_in_words
from web.pages.game_screen import newsworthy

SHELL = Path(__file__).parents[1] / "templates"

_MESSAGES = ("_", "ngettext", "pgettext", "listed", "either", "joined")


class _CompiledBeside(jinja2.FileSystemBytecodeCache):
    """Compiled templates are kept as Python's own are: in `__pycache__`, if that can be written."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder / "__pycache__"), f"%s.{sys.implementation.cache_tag}.jinja")

    def load_bytecode(self, bucket: Bucket) -> None:
        # One that a power cut left unreadable is compiled again.
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
            # It is made private, and on the appliance the installer makes it for the table's user.
            Path(self._get_cache_filename(bucket)).chmod(0o644)


class Templates:
    """The shell's templates, or one game's."""

    def __init__(self, game: Game[Any] | None = None) -> None:
        self._folder = game.folder / "phone" if game else SHELL
        self._jinja = _environment([self._folder, SHELL], game)
        self._macros: dict[str, Any] = {}
        self.names = {
            file.relative_to(self._folder).with_suffix("").as_posix() for file in self._folder.rglob("*.html")
        }

    def macros(self, name: str) -> Any:
        if name not in self._macros:
            self._macros[name] = self._jinja.get_template(f"{name}.html").module
        return self._macros[name]

    def render(self, name: str, /, **values: object) -> str:
        return self._jinja.get_template(f"{name}.html").render(values)

    def compile(self, name: str) -> None:
        self._jinja.get_template(f"{name}.html")

    def compile_screens(self) -> None:
        """Not the sheets: one keeps only its own phone waiting, and most are never opened."""
        for name in sorted(self.names):
            if not name.startswith("sheet") and name != "page":
                self.macros(name)
                # Requests come first.
                time.sleep(0.002)


@cache
def templates_of(game: Game[Any] | None) -> Templates:
    return Templates(game)


def compile_all() -> None:
    """For the installer, since the appliance's table cannot write beside its templates."""
    for templates in map(templates_of, (None, *catalog.games().values())):
        for name in templates.names:
            templates.compile(name)


def remembered(macro: Callable[..., str], *arguments: object) -> str:
    """Render a macro that looks only at its arguments. Most of a screen is the same after most moves."""
    return _remembered(macro, languages.current(), *arguments)


@lru_cache(maxsize=1024)
def _remembered(macro: Callable[..., str], language: str, *arguments: object) -> str:
    return macro(*arguments)


def _environment(folders: list[Path], game: Game[Any] | None) -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_CompiledBeside(folders[0]),
        extensions=["jinja2.ext.loopcontrols"],
    )
    jinja.filters.update(sends=_sends, named=_named, signed=_signed, untranslated=_untranslated, zip=zip)
    jinja.tests.update(contains=operator.contains)
    jinja.globals.update({name: getattr(messages, name) for name in _MESSAGES})
    jinja.globals.update(
        remembered=remembered,
        each=_each,
        team_name=team_name,
        team_title=team_title,
        newsworthy=newsworthy,
        race_chart=_race_chart,
    )
    if game is None:
        jinja.globals.update(
            games=catalog.games,
            languages=languages,
            number_in=_number_in,
            chips=_chips,
            day_in_words=day_in_words,
        )
    else:
        helpers = game.template_helpers()
        jinja.globals.update(helpers)
        jinja.filters.update({name: helper for name, helper in helpers.items() if callable(helper)})
    return jinja


def _each(macro: Callable[..., str], *columns: Iterable[object]) -> Markup:
    """The macro for each row, remembered."""
    return Markup("".join(remembered(macro, *row) for row in zip(*columns, strict=False)))


def _sends(listed: Listed, options: object = None, **fields: object) -> Markup:
    """The attribute that makes a button or a form play this move."""
    body = {**listed.body(), **fields, **({"options": options} if options else {})}
    if listed.alone:
        body.pop("by", None)
    return Markup('data-move="%s"') % codec.encode_in_words(body).decode()


def _chips(view: View, in_teams: bool) -> Iterable[tuple[object, ...]]:
    """The columns for `each` of the lobby's people. A loop in Jinja took most of a lobby move."""
    team_of = {id: team for team, ids in view.line_up.items() for id in ids} if in_teams else {}
    here = [(it, team_of.get(it.id, -1)) for it in view.players if not it.absent]
    rows = [(view.names[it.id], it.bot, it.sitting_out, team, view.team_names.get(team)) for it, team in here]
    return zip(*rows, strict=True)


def _number_in(query: Mapping[str, str], name: str) -> int:
    """Zero unless a sheet's query gives a plain number of a sensible size."""
    value = query.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 10 else 0


def _race_chart(runners: Any, lowest_wins: bool) -> Markup:
    from appliance.kit.art import race

    return Markup(race.chart(runners, lowest_wins, 300, 110).decode())


def _named(ids: list[str], names: dict[str, str]) -> messages.Message:
    return messages.listed([names[id] for id in ids])


def _untranslated(text: object) -> object:
    """A message whose names and words no browser translates. It is markup, so not for an attribute."""
    if isinstance(text, messages.Message):
        arguments = {name: _untranslated(value) for name, value in text.arguments.items()}
        return messages.Message(text.text, arguments, text.plural, text.context)
    if isinstance(text, tuple):
        return tuple(map(_untranslated, text))
    return Markup('<bdi translate="no">%s</bdi>') % text if type(text) is str else text


def _signed(number: int, plus: str = "") -> str:
    return signed(number) if number < 0 else f"{plus}{number}"
