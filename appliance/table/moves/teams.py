"""Moves on the teams: joining one, dealing everyone into them, and naming one."""

from appliance.kit import languages
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Note, PlayerId
from appliance.kit.teams import NUMBERS, team_name, team_title
from appliance.kit.text import tidy
from appliance.store.schema import folded
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves.table_move import Offered, Offers, Sender, TableMove, TableMoves
from appliance.table.people import fair_teams, seating
from appliance.table.views.phone_view import PhoneView

_FEWEST_IN_A_TEAM = 2
_CROWDED_TEAM = 6


def sensible_number(moment: Moment) -> int:
    """As few teams as keep each small enough for everyone to get a word in."""
    people = len(_people(moment))
    return next((teams for teams in (2, 3) if people <= teams * _CROWDED_TEAM - 2), len(NUMBERS))


def _people(moment: Moment) -> list[PlayerId]:
    return [seat.id for seat in moment.willing if not seat.bot]


def _open_teams(phone: PhoneView) -> Offers:
    match = phone.moment.state.match
    for player in phone.own:
        teams = match.game.open_teams(match.state, player.id) if match else NUMBERS
        yield from (Offered(moves.JoinTeam(team), by=player.id) for team in NUMBERS if team in teams)


def _join_team(draft: Draft, sender: Sender, move: moves.JoinTeam) -> None:
    draft.change_player(sender.player, team=move.team, sitting_out=False)
    draft.reseat({sender.player: move.team})


def _shuffles(phone: PhoneView) -> Offers:
    most = 0 if phone.moment.state.match else len(_people(phone.moment)) // _FEWEST_IN_A_TEAM
    return [Offered(moves.ShuffleTeams(teams)) for teams in range(2, min(most, len(NUMBERS)) + 1)]


def _shuffle(draft: Draft, sender: Sender, move: moves.ShuffleTeams) -> None:
    store, now = draft.context.store, list(draft.before.public.line_up.values())
    season = store.seasons.season(store.seasons.current).standings
    teams = fair_teams.deal(
        _people(draft.before), move.teams, season, [store.last_teams(), now], draft.context.random
    )
    dealt = {id: number for number, team in enumerate(teams) for id in team}
    for person in draft.state.people:
        draft.change_player(person.id, team=dealt.get(person.id))
    # A team's name goes with its old members.
    draft.change(team_names={})
    draft.say(Note("shuffle_teams", _("{player} shuffles the teams."), sender.player, count=move.teams))


def _namings(phone: PhoneView) -> Offers:
    line_up, own = phone.moment.public.line_up, set(phone.phone.players)
    return [Offered(moves.NameTeam(team, "")) for team in NUMBERS if own.intersection(line_up.get(team, ()))]


def _other_names(team: int, own_names: dict[int, str]) -> set[str]:
    """The other teams' own names, and their sauces' in every language, since they may go back to those."""
    sauces = [team_name(other) for other in NUMBERS if other != team]
    names = list(own_names.values())
    for language in languages.available():
        with languages.reading_in(language):
            names += map(str, (*sauces, *map(team_title, sauces)))
    return set(map(folded, names))


def _name_team(draft: Draft, sender: Sender, move: moves.NameTeam) -> None:
    """An empty name gives the team its sauce's name again."""
    names = {team: name for team, name in draft.state.team_names.items() if team != move.team}
    if tidy(move.text):
        name = seating.checked_name(move.text)
        if folded(name) in _other_names(move.team, names):
            raise Malformed(_("Another team has that name."))
        names[move.team] = name
    draft.change(team_names=names)


MOVES: TableMoves = {
    moves.JoinTeam: TableMove(_open_teams, _join_team),
    moves.ShuffleTeams: TableMove(_shuffles, _shuffle),
    moves.NameTeam: TableMove(_namings, _name_team),
}
