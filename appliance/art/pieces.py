"""Every fixed picture, by name. The phones are served these bytes and the display rasterises them."""

from collections.abc import Callable
from functools import cache, partial

from appliance.art import emblems, jalapenos, kitchen
from appliance.art.bottles import bottle
from appliance.art.palette import CREAM, FLAME, HEATS, SUITS, TEAMS
from appliance.art.pen import picture, put
from appliance.art.peppers import mark, sticker
from appliance.games.just_chillin.art import cards

_Drawing = Callable[[], bytes]


def _square(figure: Callable[[], str], size: float = 100) -> _Drawing:
    return lambda: picture(100, 100, put(figure(), 50, 50, size))


def _bottle(team: int) -> bytes:
    return picture(50, 100, bottle(team))


def _suit(colour: str) -> dict[str, _Drawing]:
    numbers = (1, 2, 3, 4)
    return {
        **{f"card-{colour}-{n}": partial(cards.chili, colour, n) for n in numbers},
        **{f"card-{colour}-{n}-spicy": partial(cards.spicy_chili, colour, n) for n in numbers},
        f"card-{colour}-fork": partial(cards.fork, colour),
        f"card-{colour}-trash": partial(cards.trash, colour),
        f"mark-{colour}": _square(partial(mark, colour, SUITS[colour], CREAM, 9), 92),
        f"pepper-{colour}": _square(partial(sticker, colour, "happy"), 90),
    }


_DRAWINGS: dict[str, _Drawing] = {
    **{name: drawing for colour in SUITS for name, drawing in _suit(colour).items()},
    "card-pickled": cards.pickled,
    "card-hot-sauce": cards.hot_sauce,
    "card-multi-trash": cards.multi_trash,
    "card-back": cards.back,
    "fork": _square(partial(kitchen.fork, FLAME), 98),
    "trash": _square(partial(kitchen.trash_can, ()), 96),
    "flame": _square(partial(kitchen.flame, "happy")),
    **{f"heat-{level}": _square(partial(jalapenos.heat, level)) for level in HEATS},
    **{f"jalapeno-{level}": partial(jalapenos.jalapeno, level) for level in HEATS},
    "word-card": jalapenos.word_card,
    "word-card-back": jalapenos.word_card_back,
    **{f"bottle-{team}": partial(_bottle, team) for team in range(len(TEAMS))},
    "bell": _square(emblems.bell),
    "bell-ringing": _square(partial(emblems.bell, ringing=True)),
    "logo": emblems.logo,
    "icon": _square(emblems.icon),
    "just-chillin": _square(emblems.just_chillin),
    "hot-words": _square(emblems.hot_words),
    "trophy": _square(emblems.trophy),
    "crown": _square(emblems.crown),
    "bot": _square(emblems.bot),
    "asleep": _square(emblems.asleep),
    "phone": _square(emblems.phone),
}

NAMES: tuple[str, ...] = tuple(_DRAWINGS)


@cache
def svg(name: str) -> bytes:
    """The picture with one of the `NAMES`. Any other name raises KeyError."""
    return _DRAWINGS[name]()
