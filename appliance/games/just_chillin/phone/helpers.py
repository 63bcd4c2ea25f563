"""What the templates may call."""

import msgspec

from appliance.games.just_chillin.rules import cards, teaching
from appliance.kit.text import counted


def _by_color(spread: cards.Cards) -> list[cards.Card]:
    return sorted(spread, key=lambda card: (card not in cards.COLOR, card))


def _count_of(spread: cards.Cards, color: cards.Color) -> int:
    return sum(cards.COLOR.get(card) == color for card in spread)


HELPERS = {
    "COLORS": cards.COLORS,
    "builtins": msgspec.to_builtins,
    "by_color": _by_color,
    "card_title": cards.title,
    "count_of": _count_of,
    "counted": counted,
    "foresee": teaching.foresee,
    "haul": teaching.haul,
}
