"""How much everyday speech each Jalapeño forbids. Fails unless the share rises from mild to hot.

    python -m tests.tools.benchmarks.heat [LANGUAGE ...]

The share is of running words: a language's 30,000 commonest words, each weighted by how often it is used.
Frequencies are from wordfreq by Robyn Speer (data under CC BY-SA 4.0), which draws on subtitles, books,
news, Wikipedia and the web. That is more writing than speech, so "um" and "you" bite harder in a room.
"""

import sys
from itertools import combinations, pairwise
from statistics import median

from wordfreq import get_frequency_dict

from appliance.games.hot_words.decks import deck
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.rules.cards import is_covered

_VOCABULARY = 30_000
_HEATS = ("mild", "medium", "hot", "ghost")
_LEAST_LEFT_BY_FOUR = 0.4
_NEARLY_FREE = 0.001
_NEARLY_ALL = 0.8
# wordfreq counts the first half of "l'eau" as a word of its own, without the apostrophe.
_ELIDED = {"fr": "c d j l m n qu s t", "it": "all c d dall dell l nell quest sull"}


def _everyday_words(language):
    """Each word's share of running text."""
    commonest = sorted(get_frequency_dict(language).items(), key=lambda entry: -entry[1])[:_VOCABULARY]
    total = sum(frequency for _, frequency in commonest)
    # No card bans "yy", so only the elided half can break one.
    whole = {half: f"{half}'yy" for half in _ELIDED.get(language, "").split()}
    return {whole.get(word, word): frequency / total for word, frequency in commonest}


def _harshest_four(words, forbidden):
    """The four cards that leave least to say, and the share they leave."""
    # Words that break the same cards are added up once, not once for every hand.
    cards = list(forbidden)
    groups = {}
    for word, share in words.items():
        broken = sum(1 << at for at, card in enumerate(cards) if word in forbidden[card])
        groups[broken] = groups.get(broken, 0) + share
    alone = [sum(words[word] for word in forbidden[card]) for card in cards]
    least, harshest = 1, ()
    for hand in combinations(sorted(range(len(cards)), key=lambda at: -alone[at]), 4):
        if 1 - sum(alone[at] for at in hand) < least:
            held = sum(1 << at for at in hand)
            left = sum(share for broken, share in groups.items() if not broken & held)
            least, harshest = min((least, harshest), (left, hand))
    return [cards[at] for at in harshest], least


def _covers_missed(words, forbidden):
    """Hands that forbid nearly all that a card does, by use, and could still be dealt it."""
    for card, own in forbidden.items():
        whole = sum(map(words.get, own))
        overlaps = {other: own & its for other, its in forbidden.items() if other != card and own & its}
        found = []
        for hand in (hand for size in (1, 2, 3) for hand in combinations(overlaps, size)):
            share = sum(map(words.get, set().union(*map(overlaps.get, hand)))) / whole
            if (
                share >= _NEARLY_ALL
                and not is_covered(card, hand)
                and not any(map(set(hand).issuperset, found))
            ):
                found.append(hand)
                yield f"{card.id} is {share:.0%} covered by {' and '.join(other.id for other in hand)}."


def _measure(language):
    """Prints a language's figures, and yields what is wrong with them."""
    words, cards = _everyday_words(language), deck.jalapenos(language)
    checked = [card for card in cards if card.check]
    forbidden = {
        card: {word for word in words if hot_words(word, card, language)}
        for card in (*checked, deck.ghost_pepper(language))
    }
    shares = {card: sum(map(words.get, banned)) for card, banned in forbidden.items()}
    levels = {heat: [share for card, share in shares.items() if card.heat == heat] for heat in _HEATS}
    dealt = {card: forbidden[card] for card in checked}
    hand, left = _harshest_four(words, dealt)

    print(f"\n== {language} ==")
    for card in sorted(shares, key=shares.get):
        print(f"{shares[card]:7.2%}  {card.heat:7} {card.title:19} {card.text}")
    print("\nNot measured:", ", ".join(card.title for card in cards if not card.check), end="\n\n")
    for heat, level in levels.items():
        spread = f"{min(level):.2%} to {max(level):.2%}, median {median(level):.2%}"
        print(f"{heat:7} {len(level):2} checked: {spread}")
    print(f"\nThe harshest four leave {left:.1%}:", "; ".join(card.title for card in hand))

    for cooler, hotter in pairwise(_HEATS):
        if max(levels[cooler]) >= min(levels[hotter]):
            yield f"A {cooler} card in {language} forbids as much as a {hotter} one."
    if left < _LEAST_LEFT_BY_FOUR:
        yield f"Four cards in {language} leave less than {_LEAST_LEFT_BY_FOUR:.0%} of everyday words."
    # Hesitations are hardly ever written down.
    for card in checked:
        if shares[card] < _NEARLY_FREE and not card.id.endswith("-um"):
            yield f"{card.id} is nearly free."
    yield from _covers_missed(words, dealt)


if __name__ == "__main__":
    faults = [fault for language in sys.argv[1:] or deck.LANGUAGES for fault in _measure(language)]
    sys.exit("\n".join(faults) or None)
