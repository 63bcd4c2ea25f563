"""Every fixed picture of the game, by name."""

from collections.abc import Callable
from functools import partial

from appliance.games.hot_words.art import jalapenos
from appliance.kit.art import seal
from appliance.kit.palette import CHILI, HEATS
from appliance.kit.pen import put, square

PIECES: dict[str, Callable[[], bytes]] = {
    "hot-words": square(lambda: seal(CHILI) + put(jalapenos.shout(), 50, 47, 76)),
    **{f"jalapeno-{level}": partial(jalapenos.jalapeno, level) for level in HEATS},
    "word-card": jalapenos.word_card,
    "word-card-back": jalapenos.word_card_back,
}
