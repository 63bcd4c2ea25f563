"""How much everyday English each Jalapeño forbids. Fails unless the share rises from mild to hot.

    python -m tests.benchmarks.heat

The share is of running words: the 30,000 commonest English words, each weighted by how often it is used.
Frequencies are from wordfreq by Robyn Speer (data under CC BY-SA 4.0), which draws on subtitles, books,
news, Wikipedia and the web. That is more writing than speech, so "um" and "you" bite harder in a room.
"""

import sys
from itertools import combinations, pairwise
from statistics import median

from wordfreq import get_frequency_dict

from appliance.games.hot_words.decks.deck import jalapenos
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.rules.cards import GHOST_PEPPER

_VOCABULARY = 30_000
_HEATS = ("mild", "medium", "hot", "ghost")
_LEAST_LEFT_BY_FOUR = 0.4


def _everyday_english():
    """Each word's share of running text."""
    commonest = sorted(get_frequency_dict("en").items(), key=lambda entry: -entry[1])[:_VOCABULARY]
    total = sum(frequency for _, frequency in commonest)
    return {word: frequency / total for word, frequency in commonest}


def _harshest_four(english, forbidden):
    """The four cards that leave least to say, and the share they leave."""
    # Words that break the same cards are added up once, not once for every hand.
    cards = list(forbidden)
    groups = {}
    for word, share in english.items():
        broken = sum(1 << at for at, card in enumerate(cards) if word in forbidden[card])
        groups[broken] = groups.get(broken, 0) + share
    alone = [sum(english[word] for word in forbidden[card]) for card in cards]
    least, harshest = 1, ()
    for hand in combinations(sorted(range(len(cards)), key=lambda at: -alone[at]), 4):
        if 1 - sum(alone[at] for at in hand) < least:
            held = sum(1 << at for at in hand)
            left = sum(share for broken, share in groups.items() if not broken & held)
            least, harshest = min((least, harshest), (left, hand))
    return [cards[at] for at in harshest], least


def _main():
    english = _everyday_english()
    checked = [card for card in jalapenos() if card.check]
    forbidden = {
        card: {word for word in english if hot_words(word, card)} for card in (*checked, GHOST_PEPPER)
    }
    shares = {card: sum(english[word] for word in words) for card, words in forbidden.items()}
    levels = {heat: [share for card, share in shares.items() if card.heat == heat] for heat in _HEATS}

    for card in sorted(shares, key=shares.get):
        print(f"{shares[card]:7.2%}  {card.heat:7} {card.title:19} {card.text}")
    print("\nNot measured:", ", ".join(card.title for card in jalapenos() if not card.check), end="\n\n")
    for heat, level in levels.items():
        spread = f"{min(level):.2%} to {max(level):.2%}, median {median(level):.2%}"
        print(f"{heat:7} {len(level):2} checked: {spread}")
    hand, left = _harshest_four(english, {card: forbidden[card] for card in checked})
    print(f"\nThe harshest four leave {left:.1%}:", "; ".join(card.title for card in hand))

    for cooler, hotter in pairwise(_HEATS):
        if max(levels[cooler]) >= min(levels[hotter]):
            sys.exit(f"A {cooler} card forbids as much as a {hotter} one.")
    if left < _LEAST_LEFT_BY_FOUR:
        sys.exit(f"Four cards leave less than {_LEAST_LEFT_BY_FOUR:.0%} of everyday English.")


if __name__ == "__main__":
    _main()
