"""Sentences that teach the game, from public facts alone."""

from appliance.games.just_chillin.rules.cards import Card, Cards, points
from appliance.games.just_chillin.rules.zone import SET_SIZE, Landing, belongs, land, standing_at
from appliance.kit.text import counted, listed


def haul(cards: Cards) -> str:
    return f"{counted(len(cards), 'card')}, {counted(points(cards), 'point')}"


def sets(landing: Landing) -> str:
    """'Four reds and four 3s'."""
    return listed([f"four {kind}s" for kind in (*landing.colors, *landing.numbers)]).capitalize()


def foresee(zone: Cards, card: Card, left: str) -> str:
    """What playing this card would do. `left` names the next player."""
    landing = land(zone, card)
    if landing.forked:
        return f"{sets(landing)}; a Fork would send {haul(landing.won)} to {left}."
    if landing.won:
        return f"{sets(landing)}: you would take {haul(landing.won)}."
    if len(landing.trashed) > 1:
        return f"Throws {counted(len(landing.trashed) - 1, 'card')} out of the game. You take nothing."
    if landing.trashed:
        return "Nothing to throw out. You take nothing."
    colors, numbers = standing_at(landing.zone, SET_SIZE - 1)
    near: list[object] = [color for color in colors if belongs(card, (color,), ())]
    near += [number for number in numbers if belongs(card, (), (number,))]
    if near:
        return f"Safe for you. It makes {listed([f'three {kind}s' for kind in near])}."
    return "Safe: you take nothing."
