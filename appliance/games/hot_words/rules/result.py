"""How a finished game is written down and announced."""

from appliance.games.hot_words.rules import awards, coop, house_rules
from appliance.games.hot_words.rules.state import State
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.rules import Finish, Outcome


def outcome(state: State) -> Outcome:
    teams = (*state.teams, *reversed(state.withdrawn))
    finishes: list[Finish] = []
    for team in teams:
        # Whoever withdrew and then joined another team finishes with that one.
        members = (*team.departed, *team.players) if team in state.withdrawn else team.players
        players = tuple(id for id in members if not any(id in other.players for other in finishes))
        finishes.append(Finish(players, team.position, team.number == state.winner, team.name, team.number))
    race = awards.race(state)
    return Outcome(
        tuple(finishes),
        house_rules.mode(state),
        rank=coop.rank(teams[0].position).name if state.options.coop else None,
        record=house_rules.record_book(state),
        awards=awards.awards(state),
        race=tuple(race[team.number] for team in teams),
        headline=_headline(state),
    )


def _headline(state: State) -> Message:
    winner = next(team for team in state.teams if team.number == state.winner)
    if state.options.coop:
        rank = coop.rank(winner.position).name
        return ngettext("{rank}! {count} space", "{rank}! {count} spaces", winner.position, rank=rank)
    if state.by_forfeit:
        return _("{team} wins by forfeit!", team=winner.title)
    if state.tied:
        return _("{team} wins the tie-breaker!", team=winner.title)
    return _("{team} wins!", team=winner.title)
