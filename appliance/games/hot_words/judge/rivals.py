"""The other answers in play. Whoever types one of them meant it, however near it is to the word in hand."""

from collections.abc import Iterator, Sequence

from appliance.games.hot_words.judge.dictionary import Checksums
from appliance.games.hot_words.judge.folding import Words, foldings
from appliance.games.hot_words.judge.phrasing import alternatives, card_without_article

Pile = tuple[tuple[str, ...], ...]
# The words of a game, pile by pile, each with its forms. The word in hand may be among them.
Piles = Sequence[Pile]

_PILES_KEPT = 8
# By the pile's hash, so that a finished game's words are not kept alive.
_indexes: dict[tuple[int, str], Checksums] = {}


def is_rival(words: Words, piles: Piles, language: str) -> bool:
    return any("".join(words) in index(pile, language) for pile in piles)


def index(pile: Pile, language: str) -> Checksums:
    key = (hash(pile), language)
    found = _indexes.pop(key, None)
    if found is None:
        found = Checksums()
        found.add(letters.encode(errors="replace") for letters in _spellings(pile, language))
        found.close()
    _indexes[key] = found
    if len(_indexes) > _PILES_KEPT:
        del _indexes[next(iter(_indexes))]
    return found


def _spellings(pile: Pile, language: str) -> Iterator[str]:
    for text in (text for forms in pile for form in forms for text in alternatives(form)):
        for words in foldings(text):
            yield "".join(words)
            yield "".join(card_without_article(text, words, language))
