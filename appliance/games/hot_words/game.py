"""Hot Words as the table sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from appliance.games.hot_words.judge import guesses
from appliance.games.hot_words.rules import (
    dealing,
    meal,
    moves,
    offers,
    setup,
    speaking,
    teams,
    tie_break,
    view,
)
from appliance.games.hot_words.rules.state import State
from appliance.kit.game import Game
from appliance.kit.messages import Message, _, verbatim
from appliance.kit.rules import (
    Finish,
    Millis,
    Move,
    Note,
    Offer,
    Outcome,
    PlayerId,
    Seat,
    Step,
    Supplies,
)

if TYPE_CHECKING:
    from click import Command
    from flask import Blueprint

    from appliance.kit.display import Scenes
    from appliance.kit.phone import Host


class HotWords(Game[State]):
    name = "hot-words"
    title = "Hot Words"
    pitch = _("Teams: describe, guess, ring")
    for_whom = _("2 or more players")
    place = 2
    state_type, public_type, private_type = State, view.Public, view.Private
    quick_starts = (moves.StartCoop,)
    moves = moves.MOVES
    cues = {
        "score": "score",
        "hurry": "hurry",
        "time_up": "time_up",
        "referee": "bell",
        "speak": "go",
        "over": "victory",
    }
    has_teams = True

    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> str | None:
        return setup.why_not(seats, options)

    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        return setup.start(seats, options, supplies)

    def offers(self, state: State, player: PlayerId) -> list[Offer]:
        return offers.offers(state, player)

    def play(self, state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
        match move:
            case moves.Ring(None):
                return speaking.ring(state, state.active, player, now)
            case moves.Ring(int(team)):
                return tie_break.ring_phone(state, state.team(team), player, now)
            case moves.Blame(blamed):
                return tie_break.blame(state, blamed, player, now)
            case moves.Overrule(card):
                return meal.overrule(state, player, card)
            case moves.Confirm():
                return meal.confirm(state)
        return (_with_a_word if state.speaking else _between_turns)(state, player, move, now)

    def ring(self, state: State, now: Millis, by_team: int | None = None) -> Step[State]:
        if state.phase in ("speaking", "review"):
            return speaking.ring(state, state.active, None, now)
        return tie_break.ring_bell(state, now) if state.phase == "tie_break" else Step(state)

    def due(self, state: State) -> Millis | None:
        if state.phase == "speaking":
            return meal.due(state)
        return tie_break.due(state) if state.phase == "tie_break" else None

    def expire(self, state: State) -> Step[State]:
        return meal.expire(state) if state.phase == "speaking" else tie_break.expire(state)

    def clock_runs(self, state: State) -> bool:
        return state.phase in ("speaking", "review", "tie_break")

    def racing(self, state: State) -> bool:
        return state.phase in ("speaking", "tie_break")

    def reseat(self, state: State, seats: Sequence[Seat]) -> Step[State]:
        return teams.reseat(state, seats)

    def team_of(self, state: State, player: PlayerId) -> int | None:
        team = state.team_of(player)
        return team.number if team else None

    def open_teams(self, state: State, player: PlayerId) -> tuple[int, ...]:
        return teams.open_to(state, player)

    def players(self, state: State) -> tuple[PlayerId, ...]:
        return tuple(player for team in state.teams for player in team.players)

    def holders(self, state: State) -> tuple[PlayerId, ...]:
        return tuple(team.speaker for team in state.speaking if team.speaker)

    def public(self, state: State, now: Millis) -> view.Public:
        return view.public(state, now)

    def private(self, state: State, player: PlayerId) -> view.Private:
        return view.private(state, player)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        mode = ", ".join(view.house_rules(state.options)).lower()
        finishes = tuple(
            Finish(t.players, t.position, t.number == state.winner, verbatim(t.name)) for t in state.teams
        )
        if state.tied:
            return Outcome(finishes, verbatim(", ".join(filter(None, (mode, "won on the Ghost Pepper")))))
        return Outcome(finishes, verbatim(mode), record=mode if state.options.coop else None)

    def warm_up(self, state: State) -> None:
        guesses.warm_up()

    def seen(self, state: State) -> list[str]:
        return dealing.dealt_words(state)

    def options(self, state: State) -> dict[str, Any]:
        return dict(msgspec.to_builtins(state.options))

    def cue(self, note: Note) -> str | None:
        if note.kind == "ring":
            # A ring with no player came from a bell on the table, which has sounded already.
            return "bell" if note.player else None
        return "hops" if note.kind == "advance" and note.count else super().cue(note)

    def pitch_for(self, seats: Sequence[Seat]) -> Message:
        return _("Together, for a best score") if self.why_not(seats, {}) else self.pitch

    def art(self) -> Mapping[str, Callable[[], bytes]]:
        from appliance.games.hot_words.art.pieces import PIECES

        return PIECES

    def scenes(self) -> "Scenes":
        from appliance.games.hot_words.display.scene import HotWordsScenes

        return HotWordsScenes()

    def template_helpers(self) -> Mapping[str, Any]:
        from appliance.games.hot_words.phone.helpers import HELPERS

        return HELPERS

    def routes(self, host: "Host") -> "Blueprint":
        from appliance.games.hot_words.packs.routes import routes

        return routes(host)

    def commands(self) -> "Sequence[Command]":
        from appliance.games.hot_words.packs.commands import words

        return [words]


def _between_turns(state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
    team = state.team_of(player)
    assert team is not None
    match move:
        case moves.ChooseHeat(heat):
            return meal.choose_heat(state, team, player, heat)
        case moves.Withdraw():
            return teams.withdraw(state, team)
    return tie_break.speak(state, team, player) if state.tied else meal.speak(state, player, now)


def _with_a_word(state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
    team = offers.playing_for(state, player)
    assert team is not None
    match move:
        case moves.Guess():
            return speaking.guess(state, team, player, move.said(), now)
        case moves.Clue():
            return speaking.clue(state, team, player, move.said(), now)
        case moves.Pass():
            return speaking.pass_card(state, team)
    return speaking.score(state, team, player, now)
