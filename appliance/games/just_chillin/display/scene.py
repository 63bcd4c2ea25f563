"""Picks the scene for each phase, and its heading."""

from collections.abc import Sequence

import msgspec

from appliance.games.just_chillin.display import hand, score, table
from appliance.games.just_chillin.display.beats import beats
from appliance.games.just_chillin.rules.cards import PILE
from appliance.games.just_chillin.rules.view import Public
from appliance.games.just_chillin.rules.wording import game_count, haul, solo_result
from appliance.kit.display import (
    Area,
    Beat,
    Button,
    Canvas,
    Heading,
    Listed,
    Scenes,
    Showing,
    Splash,
    buttons,
    edges,
    people,
    surround,
)
from appliance.kit.messages import Text, _, listed, ngettext
from appliance.kit.palette import CHILI, FLAME, GOLD
from appliance.kit.rules import Note

_TOURNAMENT = 3


class JustChillinScenes(Scenes):
    splashes = {"last_round": Splash("flame", CHILI, _("Last round!"))}
    ends_splashes = ("deal",)

    def draw(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        if showing.beat or not game.working:
            table.draw(canvas, showing, game, surround(canvas, showing, _heading(showing, game), area))
            return
        verdict = (_result if game.phase == "over" else _between)(showing, game)
        score.draw(canvas, showing, game, surround(canvas, showing, verdict, area))

    def draw_at_box(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        if game.working:
            deal = Button(_("Deal game {number}", number=game.number + 1), showing.move("next_game"), True)
            return self.draw(canvas, showing, game, buttons.bar(canvas, showing, [deal], area))
        area = hand.draw(canvas, showing, game, area)
        area = surround(canvas, showing, _heading(showing, game), area, news=False)
        return table.draw(canvas, showing, game, area)

    def other_starts(self, showing: Showing, name: str) -> list[Button]:
        move = showing.move("start", game=name)
        ways = ((_("Simple scoring"), {"simple": True}), (game_count(_TOURNAMENT), {"games": _TOURNAMENT}))
        return [Button(label, move and {**move, "options": options}) for label, options in ways]

    def faces(self, showing: Showing, game: Public) -> int | None:
        """The hand at the box is its owner's way up. The score sheet turns to whoever asks."""
        if game.working and not showing.beat:
            return None
        here = (id for id in (*game.waiting_for, showing.view.you) if id in showing.view.sharing)
        return next((table.edge_of(game, id) for id in here if id in game.seats), edges.NEAR)

    def again(self, showing: Showing, game: Public) -> Listed | None:
        move = showing.move("start", game=game.name)
        return move and {**move, "options": msgspec.to_builtins(game.options)}

    def beats(self, before: Public, notes: Sequence[Note], now: Public) -> list[Beat] | None:
        moved = any(getattr(before, it) != getattr(now, it) for it in ("zone", "passing", "taken", "trashed"))
        return beats(before, notes, now) if moved else None


def _heading(showing: Showing, game: Public) -> Heading:
    watching = showing.beat and (game.working or showing.beat.note.player == PILE)
    return _while_watching(showing, game) if watching else _playing(showing, game)


def _playing(showing: Showing, game: Public) -> Heading:
    first = game.waiting_for[0] if game.waiting_for else None
    name = showing.name(first)
    picture = "just-chillin"
    match game.phase:
        case "assign":
            waiting = _("Waiting for {players}", players=listed(people.roll_call(showing, game.waiting_for)))
            details = [_("The most of a colour counts as minus"), waiting]
            return Heading("card-pickled", _("Pickled Chilies pick a colour"), details)
        case "dare":
            headline, ask = _("Who dares to start?"), _("Tap “I dare” on your phone")
            if dare := showing.move("dare"):
                ask = _("The bell is “I dare” for {player}", player=showing.name(dare["by"]))
        case "defend":
            picture, headline, ask = "fork", _("{player}: defend or take!", player=name), haul(game.passing)
        case _:
            picture = people.portrait(showing, first or "")
            headline = _("{player}’s turn", player=name)
            ask = _("Play another, or End turn") if game.plays else _("Play one card or two")
    if game.phase != "dare" and first in showing.view.away and picture != "bot":
        ask = _("Their phone is away")
    turns = game.last_turns
    last = ngettext("LAST ROUND ({count} to go)", "LAST ROUND ({count} to go)", turns) if turns else ""
    if game.phase == "dare" and game.watchers:
        return Heading(picture, headline, [ask, _("No cards? Partner a player from your phone")])
    scores = _("Scores as if it ended now") if any(game.taken.values()) and not last else ""
    return Heading(picture, headline, [last, ask, *_modes(game), scores])


def _while_watching(showing: Showing, game: Public) -> Heading:
    if game.working:
        return Heading("just-chillin", _("The last cards…"), [_("The scores are next"), *_modes(game)], GOLD)
    following = _("Next: {step}", step=_playing(showing, game).headline)
    return Heading("card-back", _("The Draw Pile plays"), [following, *_modes(game)], GOLD)


def _between(showing: Showing, game: Public) -> Heading:
    lowest = min(game.totals.values())
    leaders = [showing.name(seat) for seat in game.seats if game.totals[seat] == lowest]
    if len(game.seats) == 1:
        headline = _("{score} so far", score=lowest)
    elif len(leaders) == 1:
        headline = _("{player} leads", player=leaders[0])
    else:
        headline = ngettext("{count} player has the lead", "{count} players share the lead", len(leaders))
    how = "" if showing.seated else _("Deal the next game on any phone")
    return Heading("just-chillin", headline, [*_modes(game), how], FLAME)


def _result(showing: Showing, game: Public) -> Heading:
    names = [showing.name(id) for id in game.winners]
    if len(game.seats) == 1:
        headline = solo_result(game.rank, game.scores[game.seats[0]], game.options.games)
    elif len(names) > 2:
        headline = ngettext("{count} player wins!", "{count} players share the win!", len(names))
    else:
        headline = ngettext("{players} wins!", "{players} share the win!", len(names), players=listed(names))
    aim = _("The lowest total wins") if game.options.games > 1 else _("The lowest score wins")
    waiting = listed([showing.name(id) for id in game.next_deal])
    how = "" if showing.seated else _("Play again from any phone")
    again = _("Dealt in next: {players}", players=waiting) if waiting else how
    return Heading(
        "trophy", headline, [_("A new record!") if showing.view.memory.new_record else aim, again], GOLD
    )


def _modes(game: Public) -> list[Text]:
    games = game.options.games
    return [
        _("Game {number} of {games}", number=game.number, games=games) if games > 1 else "",
        _("Simple scoring") if game.options.simple else "",
    ]
