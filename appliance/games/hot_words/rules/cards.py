"""The two kinds of card: words, and the Jalapeños that forbid ways of describing them."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from appliance.kit.messages import Message, verbatim

Heat = Literal["mild", "medium", "hot", "ghost"]
# The answer first, then other accepted forms.
Word = tuple[str, ...]

_NEARLY_ALL = 0.8


class Check(msgspec.Struct, frozen=True, omit_defaults=True):
    """Which typed words break a Jalapeño: those that fit any one field. Text is lower case, unaccented.

    Drawn cards are saved inside games, so a field keeps its name and meaning, and a new one needs a default.
    """

    words: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    contains: tuple[str, ...] = ()
    lengths: tuple[int, ...] = ()


class Jalapeno(msgspec.Struct, frozen=True):
    """A restriction on the speaker. One with no check takes a listener to judge."""

    heat: Heat
    title: str
    text: str
    examples: tuple[str, ...]
    check: Check | None = None
    # A host's card, whose title and text are never translated.
    own: bool = False
    # What a card is switched off by. It outlasts any rewording.
    id: str = ""
    # Hands, by their cards' ids, that forbid nearly all that this one does, where the checks cannot show it.
    covered_by: tuple[tuple[str, ...], ...] = ()

    @property
    def shown_title(self) -> Message:
        return self._shown(self.title)

    @property
    def shown_text(self) -> Message:
        return self._shown(self.text)

    def _shown(self, text: str) -> Message:
        # The decks have catalogues of their own, so this message is not marked for extraction.
        return verbatim(text) if self.own else Message(text, {})


GHOST_PEPPER = Jalapeno(
    "ghost",
    "Ghost Pepper",
    "No words with an E in them",
    ("the", "red", "house"),
    Check(contains=("e",)),
    id="ghost-pepper",
)


def is_covered(card: Jalapeno, held: Iterable[Jalapeno]) -> bool:
    """Whether the cards that a team holds, between them, already forbid all or nearly all that this does."""
    held = tuple(held)
    if any(map({other.id for other in held}.issuperset, card.covered_by)):
        return True
    if any(other.text.casefold() == card.text.casefold() for other in held):
        return True
    if card.check is None:
        return False
    checks = [other.check for other in held if other.check]
    starts = tuple(piece for check in checks for piece in check.starts)
    ends = tuple(piece for check in checks for piece in check.ends)
    contains = [piece for check in checks for piece in check.contains]
    words = {word for check in checks for word in check.words}
    lengths = {length for check in checks for length in check.lengths}

    def has_a_piece(text: str) -> bool:
        return any(piece in text for piece in contains)

    def is_forbidden(word: str) -> bool:
        letters = word.replace("'", "")
        fits = letters.startswith(starts) or letters.endswith(ends) or len(letters) in lengths
        return fits or word in words or has_a_piece(word)

    # A letter or a length stands for many words, so each must be covered. A list may have a few left over.
    patterns = [
        *(piece.startswith(starts) or has_a_piece(piece) for piece in card.check.starts),
        *(piece.endswith(ends) or has_a_piece(piece) for piece in card.check.ends),
        *map(has_a_piece, card.check.contains),
        *(length in lengths for length in card.check.lengths),
    ]
    listed = [*map(is_forbidden, card.check.words)]
    return bool(patterns or listed) and all(patterns) and sum(listed) >= _NEARLY_ALL * len(listed)
