"""Every fixed picture, by name. The phones are served these bytes and the display rasterises them."""

from collections.abc import Callable, KeysView
from functools import cache, partial

from appliance.kit import catalog
from appliance.kit.art import emblems, race
from appliance.kit.art.bottles import bottle
from appliance.kit.art.fire import flame, heat
from appliance.kit.art.peppers import sticker
from appliance.kit.palette import HEATS, SUITS, TEAMS
from appliance.kit.pen import picture, square


def _bottle(team: int) -> bytes:
    return picture(50, 100, bottle(team))


_OURS: dict[str, Callable[[], bytes]] = {
    **{f"pepper-{colour}": square(partial(sticker, colour, "happy"), 90) for colour in SUITS},
    **{f"heat-{level}": square(partial(heat, level)) for level in HEATS},
    **{f"bottle-{team}": partial(_bottle, team) for team in range(len(TEAMS))},
    **{f"runner-{runner}": square(partial(race.marker, runner)) for runner in race.RUNNERS},
    "flame": square(partial(flame, "happy")),
    "bell": square(emblems.bell),
    "bell-ringing": square(partial(emblems.bell, ringing=True)),
    "logo": emblems.logo,
    "icon": square(emblems.icon),
    "trophy": square(emblems.trophy),
    "crown": square(emblems.crown),
    "bot": square(emblems.bot),
    "asleep": square(emblems.asleep),
    "phone": square(emblems.phone),
}


def names() -> KeysView[str]:
    return _drawings().keys()


@cache
def svg(name: str) -> bytes:
    """The picture with one of the `names`. Any other name raises KeyError."""
    return _drawings()[name]()


@cache
def _drawings() -> dict[str, Callable[[], bytes]]:
    """Of two pictures with one name, the table's or the earlier game's is kept."""
    drawings = _OURS
    for name, game in catalog.games().items():
        # A game with no emblem of its own gets the bell.
        drawings = {name: _OURS["icon"], **game.art(), **drawings}
    return drawings
