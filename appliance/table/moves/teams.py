"""Moves on the teams: joining one, dealing everyone into them, and naming one."""

from appliance.kit.messages import _
from appliance.kit.rules import Malformed, Note, PlayerId
from appliance.kit.teams import NUMBERS
from appliance.kit.text import tidy
from appliance.table import moves
from appliance.table.draft import Draft
from appliance.table.moment import Moment
from appliance.table.moves.table_move import Offered, Offers, Sender, TableMove, TableMoves
from appliance.table.people import seating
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
        yield from (Offered(moves.JoinTeam(team), player.id, player.id) for team in NUMBERS if team in teams)


def _join_team(draft: Draft, sender: Sender, move: moves.JoinTeam) -> None:
    draft.change_player(sender.player, team=move.team, sitting_out=False)
    draft.reseat({sender.player: move.team})


def _shuffles(phone: PhoneView) -> Offers:
    most = 0 if phone.moment.state.match else len(_people(phone.moment)) // _FEWEST_IN_A_TEAM
    return [Offered(moves.ShuffleTeams(teams)) for teams in range(2, min(most, len(NUMBERS)) + 1)]


def _shuffle(draft: Draft, sender: Sender, move: moves.ShuffleTeams) -> None:
    people = _people(draft.before)
    draft.context.random.shuffle(people)
    dealt = {id: at % move.teams for at, id in enumerate(people)}
    for person in draft.state.people:
        draft.change_player(person.id, team=dealt.get(person.id))
    # The names were chosen by other people.
    draft.change(team_names={})
    draft.say(Note("shuffle_teams", _("{player} shuffles the teams."), sender.player, count=move.teams))


def _namings(phone: PhoneView) -> Offers:
    line_up, own = phone.moment.public.line_up, set(phone.phone.players)
    return [Offered(moves.NameTeam(team, "")) for team in NUMBERS if own.intersection(line_up.get(team, ()))]


def _name_team(draft: Draft, sender: Sender, move: moves.NameTeam) -> None:
    """No text brings back the sauce's name."""
    names = {team: name for team, name in draft.state.team_names.items() if team != move.team}
    if tidy(move.text):
        name = seating.checked_name(move.text)
        if name.casefold() in map(str.casefold, names.values()):
            raise Malformed(_("Another team has that name."))
        names[move.team] = name
    draft.change(team_names=names)


MOVES: TableMoves = {
    moves.JoinTeam: TableMove(_open_teams, _join_team),
    moves.ShuffleTeams: TableMove(_shuffles, _shuffle),
    moves.NameTeam: TableMove(_namings, _name_team),
}
