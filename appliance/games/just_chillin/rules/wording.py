"""What cards, sets and ranks are called. Each colour has messages of its own, since grammar varies."""

from functools import cache

from appliance.games.just_chillin.rules.cards import (
    COLOR,
    FORKS,
    HOT_SAUCE,
    MULTI_TRASH,
    NUMBER,
    PICKLED,
    SPICY,
    Card,
    Cards,
    Color,
    points,
)
from appliance.games.just_chillin.rules.scoring import Majority, Rank
from appliance.games.just_chillin.rules.zone import Landing
from appliance.kit.messages import Message, _, either, joined, listed, ngettext, pgettext, signed

COLOR_NAMES: dict[Color, Message] = {
    "yellow": _("Yellow"),
    "red": _("Red"),
    "green": _("Green"),
    "black": _("Black"),
}
VERDICTS: dict[Majority, Message] = {
    "won": _("most: counts as minus"),
    "held": _("most, but only one colour is minus"),
    "tied": _("tied for the most"),
    "blocked": _("someone has more"),
}
# Best first, each with what it takes.
RANKS: dict[Rank, tuple[Message, Message]] = {
    "Carolina Reaper": (pgettext("solo rank", "Carolina Reaper"), _("no cards")),
    "Habanero": (pgettext("solo rank", "Habanero"), _("−15 or less")),
    "Salsa": (pgettext("solo rank", "Salsa"), _("0 to −14")),
    "Chili": (pgettext("solo rank", "Chili"), _("1 to 15")),
}

_WILD = {PICKLED: _("Pickled Chilies"), HOT_SAUCE: _("Hot Sauce"), MULTI_TRASH: _("Multicolour Trash Can")}
# A chili, a spicy chili, a Fork and a Trash Can.
_TITLES = {
    "yellow": (_("yellow {number}"), _("spicy yellow {number}"), _("yellow Fork"), _("yellow Trash Can")),
    "red": (_("red {number}"), _("spicy red {number}"), _("red Fork"), _("red Trash Can")),
    "green": (_("green {number}"), _("spicy green {number}"), _("green Fork"), _("green Trash Can")),
    "black": (_("black {number}"), _("spicy black {number}"), _("black Fork"), _("black Trash Can")),
}
_FOURS = {
    "yellow": _("four yellows"),
    "red": _("four reds"),
    "green": _("four greens"),
    "black": _("four blacks"),
}
_THREES = {
    "yellow": _("three yellows"),
    "red": _("three reds"),
    "green": _("three greens"),
    "black": _("three blacks"),
}


@cache
def title(card: Card) -> Message:
    """The card as a player says it."""
    if card in _WILD:
        return _WILD[card]
    plain, spicy, fork, trash = _TITLES[COLOR[card]]
    if card in NUMBER:
        return (spicy if card in SPICY else plain).filled(number=NUMBER[card])
    return fork if card in FORKS else trash


def card_count(count: int) -> Message:
    return ngettext("{count} card", "{count} cards", count)


def game_count(count: int) -> Message:
    return ngettext("{count} game", "{count} games", count)


def haul(cards: Cards) -> Message:
    """'4 cards, 5 points'."""
    return joined([card_count(len(cards)), ngettext("{count} point", "{count} points", points(cards))])


def sets(landing: Landing) -> Message:
    """'four reds and four 3s'."""
    numbers = (_("four {number}s", number=number) for number in landing.numbers)
    return listed([*(_FOURS[color] for color in landing.colors), *numbers])


def near_sets(colors: list[Color], numbers: list[int]) -> Message:
    """'three reds and three 3s'."""
    return listed([*(_THREES[color] for color in colors), *(_("three {number}s", number=n) for n in numbers)])


def solo_result(rank: Rank | None, score: int, games: int) -> Message:
    """A rank goes with the score of the game that earned it, never with a total (J14)."""
    if rank is None and games > 1:
        return _("No rank this time. Last game: {score}", score=score)
    if rank is None:
        return _("No rank this time. Score: {score}", score=score)
    if games > 1:
        return _("{rank}! Last game: {score}", rank=RANKS[rank][0], score=score)
    return _("{rank}! Score: {score}", rank=RANKS[rank][0], score=score)


def one_of(scores: list[int]) -> Message:
    """'−3 or 7'."""
    return either([signed(score) for score in scores])
