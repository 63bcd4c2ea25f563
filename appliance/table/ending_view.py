"""What may be seen of a game's ending, at each stage of it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.kit.messages import Message, Text, _, listed
from appliance.kit.rules import Award, Outcome, PlayerId
from appliance.table.state import Match

_MOST_RUNNERS = 6


class PlaceView(Struct, frozen=True):
    name: Message
    players: tuple[PlayerId, ...]
    score: int
    won: bool
    bottle: int | None
    # Its score as the game went on.
    race: tuple[int, ...]


class EndingView(Struct, frozen=True):
    stage: Literal["reveal", "awards", "score"]
    # Those revealed so far, best first, and how many are still to come.
    places: tuple[PlaceView, ...]
    hidden: int
    lowest_wins: bool
    headline: Message | None = None
    awards: tuple[Award, ...] = ()

    @property
    def runners(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The best places' marks and scores, for the chart. A team's mark has the colour of its bottle."""
        best = self.places[:_MOST_RUNNERS] if self.stage != "reveal" else ()
        if not all(len(place.race) > 1 for place in best):
            return ()
        return tuple((at if it.bottle is None else it.bottle, it.race) for at, it in enumerate(best))


def ending_view(match: Match, outcome: Outcome, names: dict[PlayerId, Text]) -> EndingView:
    lowest_wins = match.game.lowest_wins
    races = outcome.race or [()] * len(outcome.finishes)
    places = [
        PlaceView(
            it.team or listed([names[id] for id in it.players]), it.players, it.score, it.won, it.bottle, race
        )
        for it, race in zip(outcome.finishes, races, strict=True)
    ]
    places.sort(key=lambda place: (not place.won, place.score if lowest_wins else -place.score))
    if match.ending == "reveal":
        hidden = len(places) - match.revealed
        return EndingView("reveal", tuple(places[hidden:]), hidden, lowest_wins)
    awards = tuple(
        replace(it, text=it.text.filled(player=names.get(it.player or "", ""))) for it in outcome.awards
    )
    return EndingView(
        match.ending, tuple(places), 0, lowest_wins, outcome.headline or _headline(places), awards
    )


def _headline(places: list[PlaceView]) -> Message:
    winners = [place.name for place in places if place.won]
    if len(winners) == 1:
        return _("{winner} wins!", winner=winners[0])
    return _("{winners} share the win!", winners=listed(winners)) if winners else _("The scores are in")
