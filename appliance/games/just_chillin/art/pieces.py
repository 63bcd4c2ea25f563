"""Every fixed picture of the game, by name."""

from collections.abc import Callable
from functools import partial

from appliance.games.just_chillin.art import cards, kitchen
from appliance.games.just_chillin.art.emblem import emblem
from appliance.kit.art import mark
from appliance.kit.palette import CREAM, FLAME, SUITS
from appliance.kit.pen import shape, square


def _suit(colour: str) -> dict[str, Callable[[], bytes]]:
    numbers = (1, 2, 3, 4)
    return {
        **{f"card-{colour}-{n}": partial(cards.chili, colour, n) for n in numbers},
        **{f"card-{colour}-{n}-spicy": partial(cards.spicy_chili, colour, n) for n in numbers},
        f"card-{colour}-fork": partial(cards.fork, colour),
        f"card-{colour}-trash": partial(cards.trash, colour),
        f"mark-{colour}": square(partial(mark, colour, SUITS[colour], CREAM, 9), 92),
    }


PIECES: dict[str, Callable[[], bytes]] = {
    "just-chillin": square(emblem),
    **{name: drawing for colour in SUITS for name, drawing in _suit(colour).items()},
    "card-pickled": cards.pickled,
    "card-hot-sauce": cards.hot_sauce,
    "card-multi-trash": cards.multi_trash,
    "card-back": cards.back,
    "fork": square(partial(kitchen.fork, FLAME), 98),
    "onward": square(partial(shape, "M8 38H52V16L94 50L52 84V62H8Z", FLAME)),
    "trash": square(partial(kitchen.trash_can, ()), 96),
}
