"""Hot Words as the table sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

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
from appliance.kit.rules import Finish, Game, Millis, Move, Offer, Outcome, PlayerId, Seat, Step, Supplies


class HotWords(Game[State]):
    name = "hot-words"
    title = "Hot Words"
    moves = moves.MOVES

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

    def ring(self, state: State, now: Millis) -> Step[State]:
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
        finishes = tuple(Finish(t.players, t.position, t.number == state.winner, t.name) for t in state.teams)
        if state.tied:
            return Outcome(", ".join(filter(None, (mode, "won on the Ghost Pepper"))), finishes)
        return Outcome(mode, finishes, record=mode if state.options.coop else None)

    def warm_up(self) -> None:
        guesses.warm_up()

    def seen(self, state: State) -> list[str]:
        return dealing.dealt_words(state)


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
