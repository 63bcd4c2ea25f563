"""The cards that a game is set up from. The rules do not know where they came from."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.games.hot_words.rules.cards import GHOST_PEPPER, Jalapeno, Word

# A word, and its course if it has one.
Entry = tuple[Word, int | None]


class Stock(NamedTuple):
    # They take turns in the deal. Of two copies of a word, the one in the earlier pack is used.
    packs: Sequence[Sequence[Entry]]
    # Any number of each heat, even none.
    jalapenos: Sequence[Jalapeno]
    ghost_pepper: Jalapeno = GHOST_PEPPER
    # Spread over the courses, and dealt near the start of each whether or not they were seen before.
    early: Sequence[Word] = ()
    # For a tie-breaker that has more speakers than the packs have words.
    spare: Sequence[Word] = ()
