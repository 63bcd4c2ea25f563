"""What may be seen of a game's ending, at each stage of it."""

from msgspec.structs import replace

from appliance.kit.messages import Message, Text, _, listed
from appliance.kit.rules import Award, Outcome, PlayerId
from appliance.kit.teams import team_title
from appliance.kit.view import EndingView, PlaceView
from appliance.table.state import Match


def ending_view(match: Match, outcome: Outcome, names: dict[PlayerId, Text]) -> EndingView:
    lowest_wins = match.game.lowest_wins
    races = outcome.race or [()] * len(outcome.finishes)
    places = [
        PlaceView(
            team_title(it.team) if it.team else listed([names[id] for id in it.players]),
            it.players,
            it.score,
            it.won,
            it.bottle,
            race,
        )
        for it, race in zip(outcome.finishes, races, strict=True)
    ]
    places.sort(key=lambda place: (not place.won, place.score if lowest_wins else -place.score))
    if match.ending == "reveal":
        hidden = len(places) - match.revealed
        return EndingView("reveal", tuple(places[hidden:]), hidden, lowest_wins)
    awards = tuple(_named(award, names) for award in outcome.awards)
    return EndingView(
        match.ending, tuple(places), 0, lowest_wins, outcome.headline or _headline(places), awards
    )


def _named(award: Award, names: dict[PlayerId, Text]) -> Award:
    text = award.text.filled(player=names.get(award.player or "", ""))
    if award.tied:
        text = _(
            "{award} So did {players}.", award=text, players=listed([names.get(id, "?") for id in award.tied])
        )
    return replace(award, text=text)


def _headline(places: list[PlaceView]) -> Message:
    winners = [place.name for place in places if place.won]
    if len(winners) == 1:
        return _("{winner} wins!", winner=winners[0])
    return _("{winners} share the win!", winners=listed(winners)) if winners else _("The scores are in")
