"""What lifting a card says, from public facts alone."""

from appliance.games.just_chillin.rules import wording
from appliance.games.just_chillin.rules.cards import (
    FORKS,
    HOT_SAUCE,
    MULTI_TRASH,
    PICKLED,
    PILE,
    TRASH_CANS,
    Card,
    Cards,
)
from appliance.games.just_chillin.rules.foresight import after_taking
from appliance.games.just_chillin.rules.standing import Standing
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.wording import haul
from appliance.games.just_chillin.rules.zone import SET_SIZE, belongs, land, standing_at
from appliance.kit.messages import Message, Text, _, ngettext
from appliance.kit.rules import PlayerId

_POWERS = {
    **dict.fromkeys(FORKS, _("Fork: played, it sends its set to the next player. Kept, it defends you.")),
    **dict.fromkeys(TRASH_CANS, _("Trash Can: clears its colour from the middle.")),
    MULTI_TRASH: _("Multicolour Trash Can: clears all but the Hot Sauce."),
    PICKLED: _("Pickled Chilies: they count as every colour."),
    HOT_SAUCE: _("Hot Sauce: it counts as every number."),
}
_NEW_LEADS = {
    "yellow": _("You would have the most yellows."),
    "red": _("You would have the most reds."),
    "green": _("You would have the most greens."),
    "black": _("You would have the most blacks."),
}


def foresee(table: Public, player: PlayerId, card: Card, left: Text) -> list[Message]:
    """What this card is, and what it would do for the player. `left` names the next player."""
    power = [_POWERS[card]] if card in _POWERS else []
    if table.phase == "defend" and player in table.waiting_for:
        if card in FORKS:
            return [_("Fork: it defends you, and goes on to {player} with all these cards.", player=left)]
        return [*power, _("Only a Fork can defend.")]
    return power + _effect(table, player, card, left)


def taking(table: Public, player: PlayerId, cards: Cards) -> list[Message]:
    """What these cards would do to the player's score, and why."""
    after = after_taking(table, player, cards)
    told = [_("Your score would go from {now} to {then}.", **_change(table, after, player))]
    leads = (color for color, leader in after.leaders.items() if leader == player)
    told += [_NEW_LEADS[color] for color in leads if table.leaders.get(color) != player]
    if player in table.fewest and player not in after.fewest:
        told.append(_("You would no longer have the fewest cards."))
    return told


def _effect(table: Public, player: PlayerId, card: Card, left: Text) -> list[Message]:
    landing = land(table.zone, card)
    if landing.forked:
        sent = _("A Fork would send {haul} to {player}.", haul=haul(landing.won), player=left)
        receiver = table.left_of(player)
        if receiver == PILE:
            return [sent]
        change = _change(table, after_taking(table, receiver, landing.won), receiver)
        return [sent, _("Their score would go from {now} to {then}.", **change)]
    if landing.won:
        return [_("You would take {haul}.", haul=haul(landing.won)), *taking(table, player, landing.won)]
    if len(landing.trashed) > 1:
        lost = len(landing.trashed) - 1
        return [ngettext("It would throw out {count} card.", "It would throw out {count} cards.", lost)]
    if landing.trashed:
        return [_("There is nothing to throw out.")]
    near_colors, near_numbers = standing_at(landing.zone, SET_SIZE - 1)
    colors = [color for color in near_colors if belongs(card, (color,), ())]
    numbers = [number for number in near_numbers if belongs(card, (), (number,))]
    if colors or numbers:
        return [_("Safe for you. It makes {sets}.", sets=wording.near_sets(colors, numbers))]
    return [_("Safe: you take nothing.")]


def _change(table: Public, after: Standing, player: PlayerId) -> dict[str, int]:
    return {"now": table.standing[player], "then": after.scores[player]}
