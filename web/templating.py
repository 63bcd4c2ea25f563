"""Jinja, with what the templates may call."""

import operator
from collections.abc import Callable, Iterable
from functools import lru_cache

import jinja2
import msgspec
from markupsafe import Markup

from appliance.catalog import GAMES
from appliance.games.hot_words.rules.state import HEAT_BONUS, HOUSE_PACK, TEAM_NAMES
from appliance.games.just_chillin.rules import cards, teaching
from appliance.kit import text
from appliance.table.phone_view import Listed


def environment() -> jinja2.Environment:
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
    templates.globals.update(remembered=remembered, each=_each)
    return templates


@lru_cache(maxsize=1024)
def remembered(macro: Callable[..., str], *arguments: object) -> str:
    """Render a macro that looks only at its arguments. Most of a screen is the same after most moves."""
    return macro(*arguments)


def _each(macro: Callable[..., str], *columns: Iterable[object]) -> Markup:
    """The macro for each row, remembered."""
    return Markup("".join(remembered(macro, *row) for row in zip(*columns, strict=False)))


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
