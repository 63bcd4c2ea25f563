"""What each player may do in Hot Words."""

from appliance.games.hot_words.rules.moves import (
    Blame,
    ChooseHeat,
    Clue,
    Confirm,
    GotIt,
    Guess,
    Overrule,
    Pass,
    Ring,
    Speak,
    Withdraw,
)
from appliance.games.hot_words.rules.state import State, Team
from appliance.kit.rules import Offer, PlayerId

_HEATS = (ChooseHeat("mild"), ChooseHeat("medium"), ChooseHeat("hot"))


def offers(state: State, player: PlayerId) -> list[Offer]:
    turn = str(state.turn)
    match state.phase:
        case "heat" | "ready" | "tie_ready":
            team = state.team_of(player)
            return _between_turns(state, team, turn) if team else []
        case "speaking":
            return [*_with_a_word(state, player, turn), Offer(Ring(), turn)]
        case "tie_break":
            return [
                *_with_a_word(state, player, turn),
                *(Offer(Ring(t.number), turn) for t in state.speaking),
            ]
        case "review":
            cards = enumerate(state.active.cards)
            overrules = [Offer(Overrule(at), f"{turn}.{at}.{card.overrules}") for at, card in cards]
            return [*overrules, Offer(Confirm(), turn), Offer(Ring(), turn)]
        case "blame":
            answers = [*(Blame(team.number) for team in state.speaking), Blame(None)]
            return [Offer(answer, f"{turn}.{state.blames}") for answer in answers]
    return []


def playing_for(state: State, player: PlayerId) -> Team | None:
    """The team with a word in hand that this player speaks or guesses for."""
    teams = state.speaking
    for team in teams:
        if player == team.speaker:
            return team
    lent = [team for team in teams if player == team.borrowed]
    return next(iter(lent or [team for team in teams if player in team.players]), None)


def passes_left(state: State, team: Team) -> int:
    return max(0, state.options.passes - sum(card.fate == "passed" for card in team.cards))


def _between_turns(state: State, team: Team, turn: str) -> list[Offer]:
    question = f"{turn}.{team.number}"
    found = []
    if state.phase == "heat":
        if len(team.jalapenos) < state.course:
            found += [Offer(heat, question) for heat in _HEATS]
    elif team.speaker is None and team.number in (state.tied or state.to_play[:1]):
        found.append(Offer(Speak(), question))
    if len(team.players) == 1:
        found.append(Offer(Withdraw(), question))
    return found


def _with_a_word(state: State, player: PlayerId, turn: str) -> list[Offer]:
    team = playing_for(state, player)
    if team is None:
        return []
    if player != team.speaker:
        return [Offer(Guess(""), turn)]
    card = f"{turn}.{len(team.cards)}"
    passing = [Offer(Pass(), card)] if passes_left(state, team) else []
    return [Offer(GotIt(), card), *passing, Offer(Clue(""), turn)]
