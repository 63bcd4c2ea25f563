"""Gathers the words and Jalapeños for one game, from the box and from the table's shelves."""

from collections.abc import Sequence

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.packs import bans
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.jalapenos.box import JalapenoBox
from appliance.games.hot_words.packs.secret_words import SecretWords
from appliance.games.hot_words.packs.shelf import Packs
from appliance.games.hot_words.rules.cards import Jalapeno
from appliance.games.hot_words.rules.stock import Entry, Stock
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Supplies
from appliance.kit.shelf import SECRET

# They are all shuffled while the table waits.
_MOST_OWN_WORDS = 40_000


def gather(supplies: Supplies, language: str, pack_ids: Sequence[str], family: bool) -> Stock:
    """Raises Malformed for a pack that cannot be had."""
    own = Packs(supplies.shelf("packs"))
    sizes = {pack.id: pack.size for pack in own.shelf()}
    # The box's decks go first, since their copy of a word knows the other accepted forms.
    built_in = [name for name in deck.names() if name in pack_ids]
    chosen = [id for id in pack_ids if id not in built_in]
    if not all(id in sizes for id in chosen):
        raise Malformed(_("One of those word packs is not on this table."))
    if sum(sizes[id] for id in chosen) > _MOST_OWN_WORDS:
        raise Malformed(_("One game can mix {most} of your own words. Untick a pack.", most=_MOST_OWN_WORDS))
    whole = [
        *(_built_in(language, name) for name in built_in),
        *([(forms(text), course) for text, course in own[id]] for id in chosen),
    ]
    banned = bans.Bans(supplies.shelf(bans.SHELF)).keys()
    packs = [[entry for entry in pack if entry[0][0].casefold() not in banned] for pack in whole]
    if any(whole) and not any(packs):
        raise Malformed(_("Every word in those packs is banned. Tick another pack, or allow some again."))
    secret = SecretWords(supplies.shelf(SECRET), supplies.night).shuffle_in(supplies.seen)
    return Stock(
        packs=packs,
        jalapenos=_jalapenos(JalapenoBox(supplies.shelf), language, family),
        ghost_pepper=deck.ghost_pepper(language),
        early=[word for word in secret if word[0].casefold() not in banned],
        spare=[word for word in deck.courses(language)[1] if word[0].casefold() not in banned],
    )


def _jalapenos(box: JalapenoBox, language: str, family: bool) -> list[Jalapeno]:
    usual = box.to_deal(language)
    if not family:
        return usual
    # A rule that is in both decks is switched off in both.
    off = {card.text for card in deck.jalapenos(language) if card not in usual}
    gentle = [card for card in deck.family_jalapenos(language) if card.text not in off]
    return gentle + [card for card in usual if card.own]


def _built_in(language: str, name: str) -> list[Entry]:
    if name in deck.names(language):
        courses = enumerate(deck.courses(language, name), 1)
        return [(word, course) for course, words in courses for word in words]
    if name != "family":
        raise Malformed(_("There is no party deck in that language. Untick it, or play in English."))
    # A language with no family deck serves its easiest words in every course.
    return [(word, None) for word in deck.courses(language)[0]]
