"""How a player is pictured, and what is said of one who is not simply playing."""

from appliance.kit.display.showing import Showing
from appliance.kit.messages import Text, _
from appliance.kit.palette import SUITS
from appliance.kit.rules import PlayerId


def portrait(showing: Showing, id: PlayerId) -> str:
    player = showing.player(id)
    if player is None or player.bot or player.stand_in or (player.sitting_out and showing.view.game):
        return "bot"
    if id in showing.view.away:
        return "asleep"
    return f"pepper-{list(SUITS)[number(id) % len(SUITS)]}"


def number(id: PlayerId) -> int:
    """Picks a player's looks. Ids count up, so neighbours differ, and nobody changes when someone leaves."""
    return sum(id.encode())


def absence(showing: Showing, id: PlayerId) -> Text:
    """Why a person at a game is not answering for themselves, or nothing."""
    player = showing.player(id)
    if player and player.bot:
        return ""
    if player is None or player.stand_in or player.sitting_out:
        return _("bot plays")
    return _("phone away") if id in showing.view.away else ""


def roll_call(showing: Showing, ids: tuple[PlayerId, ...]) -> list[str]:
    """Names for a list, with those whose phones are away first, so that they are never cut off."""
    away = showing.view.away
    return [str(_("{player} (away)", player=showing.name(id))) for id in ids if id in away] + [
        showing.name(id) for id in ids if id not in away
    ]
