"""Every fixed picture of the game, by name."""

from collections.abc import Callable
from functools import partial

from appliance.games.hot_words.art import jalapenos, signs
from appliance.kit.art import pepper, seal
from appliance.kit.art.bottles import bottle
from appliance.kit.palette import CHILI, HEATS
from appliance.kit.pen import picture, put, square

_GHOSTLY = "#A9DDF0"

PIECES: dict[str, Callable[[], bytes]] = {
    "hot-words": square(lambda: seal(CHILI) + put(jalapenos.shout(), 50, 47, 76)),
    **{f"jalapeno-{level}": partial(jalapenos.jalapeno, level) for level in HEATS},
    "bottle-ghost": lambda: picture(50, 100, f'<g opacity="0.8">{bottle(0, _GHOSTLY)}</g>'),
    "sign-banned": square(signs.banned),
    "sign-tick": square(signs.tick),
    "sign-gesture": square(signs.gesture),
    "sign-noise": square(signs.noise),
    "sign-space": square(signs.space),
    "speaker": square(lambda: pepper("red", "laugh")),
    "guesser": square(lambda: pepper("yellow", "laugh")),
    "rival": square(lambda: pepper("green", "shocked")),
    "word-card": jalapenos.word_card,
    "word-card-back": jalapenos.word_card_back,
}
