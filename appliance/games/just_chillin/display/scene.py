"""Picks the scene for each phase, and its heading."""

from collections.abc import Sequence

from appliance.games.just_chillin.display import score, table
from appliance.games.just_chillin.display.beats import beats
from appliance.games.just_chillin.rules.state import PILE
from appliance.games.just_chillin.rules.teaching import haul
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.display import (
    Area,
    Beat,
    Canvas,
    Heading,
    Scenes,
    Showing,
    Splash,
    Suspense,
    confetti,
    people,
    surround,
    tallies,
)
from appliance.kit.palette import CHILI, FLAME, GOLD
from appliance.kit.rules import Note
from appliance.kit.text import listed


class JustChillinScenes(Scenes):
    splashes = {"last_round": Splash("flame", CHILI, "Last round!")}
    ends_splashes = ("deal",)

    def draw(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        _draw(canvas, showing, game, area)

    def beats(self, before: Public, notes: Sequence[Note], now: Public) -> list[Beat] | None:
        moved = any(getattr(before, it) != getattr(now, it) for it in ("zone", "passing", "taken", "trashed"))
        return beats(before, notes, now) if moved else None


def _draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    if showing.beat or not game.working:
        watching = showing.beat and (game.working or showing.beat.note.player == PILE)
        heading = _while_watching(showing, game) if watching else _playing(showing, game)
        table.draw(canvas, showing, game, surround(canvas, showing, heading, area))
        return
    verdict = _scored(showing, game)
    adding = Heading("just-chillin", "Adding up…", ["The lowest score wins"], verdict.colour)
    suspense = Suspense(adding, score.seconds_to_add_up(game))
    score.draw(canvas, showing, game, surround(canvas, showing, verdict, area, suspense))
    if game.phase == "over":
        confetti.shower(canvas, suspense.seconds)


def _playing(showing: Showing, game: Public) -> Heading:
    first = game.waiting_for[0] if game.waiting_for else None
    name = showing.name(first)
    absent = people.absence(showing, first) if first and first != PILE else ""
    picture = "just-chillin"
    match game.phase:
        case "dare":
            headline, ask = "Who dares to start?", "Tap “I dare” on your phone"
        case "defend":
            picture, headline, ask = "fork", f"{name}: defend or take!", haul(game.passing)
        case "assign":
            picture, headline = "card-pickled", "Pickled Chilies pick a colour"
            ask = "The most of a colour counts as minus"
        case _:
            picture = people.portrait(showing, first or "")
            headline = f"{name}’s turn"
            ask = "Play another, or End turn" if game.plays else "Play one card or two"
    if absent == "phone away" and game.phase in ("play", "defend"):
        ask = "Their phone is away"
    last = f"LAST ROUND ({game.last_turns} to go)" if game.last_turns else ""
    if game.phase == "assign":
        waiting = f"Waiting for {listed(people.roll_call(showing, game.waiting_for))}"
        return Heading(picture, headline, [ask, waiting])
    return Heading(picture, headline, [last, ask, *_modes(game)])


def _while_watching(showing: Showing, game: Public) -> Heading:
    if game.working:
        return Heading("just-chillin", "The last cards…", ["The scores are next", *_modes(game)], GOLD)
    playing = _playing(showing, game)
    return Heading("card-back", "The Draw Pile plays", [f"Next: {playing.headline}", *_modes(game)], GOLD)


def _scored(showing: Showing, game: Public) -> Heading:
    if game.phase == "between":
        lowest = min(game.totals.values())
        leaders = [showing.name(seat) for seat in game.seats if game.totals[seat] == lowest]
        lead = f"{leaders[0]} leads" if len(leaders) == 1 else f"{len(leaders)} share the lead"
        headline = lead if len(game.seats) > 1 else f"{tallies.signed(lowest)} so far"
        return Heading("just-chillin", headline, [*_modes(game), "Deal the next game on any phone"], FLAME)
    names = [showing.name(id) for id in game.winners]
    if len(game.seats) == 1:
        points = f"{showing.name(game.seats[0])} scores {tallies.signed(game.totals[game.seats[0]])}"
        headline = f"{points}: {game.rank}!" if game.rank else points
    elif len(names) > 2:
        headline = f"{len(names)} players share the win!"
    else:
        headline = f"{listed(names)} {'wins' if len(names) == 1 else 'win'}!"
    aim = "A new record!" if showing.view.memory.new_record else "The lowest score wins"
    return Heading("trophy", headline, [aim, "Play again from any phone"], GOLD)


def _modes(game: Public) -> list[str]:
    games = game.options.games
    return [
        f"Game {game.number} of {games}" if games > 1 else "",
        "Simple scoring" if game.options.simple else "",
    ]
