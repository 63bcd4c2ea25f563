"""What each player may do in Hot Words."""

from appliance.games.hot_words.rules import moves, ringing
from appliance.games.hot_words.rules.state import State, Team
from appliance.kit.rules import Offer, PlayerId

_HEATS = (moves.ChooseHeat("mild"), moves.ChooseHeat("medium"), moves.ChooseHeat("hot"))


def offers(state: State, player: PlayerId) -> list[Offer]:
    if state.count_in:
        return []
    turn = str(state.turn)
    match state.phase:
        case "heat" | "ready" | "tie_ready":
            team = state.team_of(player)
            return _between_turns(state, team, turn) if team else []
        case "speaking" | "tie_break":
            rings = (moves.Ring(t.number if state.tied else None, len(t.cards) - 1) for t in state.speaking)
            return [*_with_a_word(state, player, turn), *(Offer(ring, turn) for ring in rings)]
        case "review":
            return _in_review(state, turn)
        case "blame":
            answers = [*(moves.Blame(team.number) for team in state.speaking), moves.Blame(None)]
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
    open_heats = state.heats_open_to(team)
    found = [Offer(choice, question) for choice in _HEATS if choice.heat in open_heats]
    if state.phase != "heat" and team.speaker is None and team.number in (state.to_play[:1] or state.tied):
        found.append(Offer(moves.Speak(), question))
    if len(team.players) == 1:
        found.append(Offer(moves.Withdraw(), question))
    if state.options.family and not state.tied:
        found += [Offer(moves.Excuse(id, id not in state.options.excused), turn) for id in team.players]
    return found


def _with_a_word(state: State, player: PlayerId, turn: str) -> list[Offer]:
    team = playing_for(state, player)
    if team is None:
        return []
    seen, card = len(team.cards) - 1, f"{turn}.{len(team.cards)}"
    giving_up = Offer(moves.GiveUp(), card)
    if player != team.speaker:
        return [Offer(moves.Guess("", seen), turn), giving_up]
    passing = [Offer(moves.Pass(), card)] if passes_left(state, team) else []
    return [Offer(moves.GotIt(), card), *passing, Offer(moves.Clue("", seen), turn), giving_up]


def _in_review(state: State, turn: str) -> list[Offer]:
    """A tap that was meant for another fate, or another sum, finds its prompt gone."""
    team = state.active
    return [
        *(
            Offer(moves.Overrule(at), f"{turn}.{at}.{card.overrules}.{card.fate}")
            for at, card in enumerate(team.cards)
        ),
        Offer(moves.Confirm(), f"{turn}.{len(team.scored)}"),
        Offer(moves.Ring(), turn),
        *(Offer(moves.Replay(at), turn, clip) for at, clip in ringing.clips(state).items()),
    ]
