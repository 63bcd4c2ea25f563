"""Who is in which team, as people come and go (H15)."""

from collections.abc import Sequence

from msgspec.structs import replace

from appliance.games.hot_words.rules import heats, meal, tie_break
from appliance.games.hot_words.rules.state import State, Team
from appliance.kit.messages import _
from appliance.kit.rules import Note, PlayerId, Seat, Step

_BETWEEN_TURNS = ("heat", "ready", "tie_ready")


def open_to(state: State, player: PlayerId) -> tuple[int, ...]:
    own = state.team_of(player)
    if state.count_in:
        return ()
    # The last member leaves by withdrawing, so that a slip of the thumb cannot end a team.
    if state.phase not in _BETWEEN_TURNS or (own and (own.players == (player,) or own.speaker == player)):
        return ()
    return tuple(team.number for team in state.teams)


def reseat(state: State, seats: Sequence[Seat]) -> Step[State]:
    """Each seat's `team` says where that player now belongs."""
    if state.phase == "over":
        return Step(state)
    people = [seat for seat in seats if not seat.bot]
    playing = {seat.id for seat in people if seat.team is not None}
    teams = [
        replace(
            team,
            players=tuple(seat.id for seat in people if seat.team == team.number),
            departed=tuple(id for id in (*team.departed, *team.players) if id not in playing),
        )
        for team in state.teams
    ]
    return _carry_on(state, teams)


def withdraw(state: State, leaving: Team) -> Step[State]:
    return _carry_on(state, [replace(team, players=()) if team is leaving else team for team in state.teams])


def _carry_on(before: State, teams: list[Team]) -> Step[State]:
    staying = [team for team in teams if team.players]
    if not staying or (before.options.coop and len(staying[0].players) < 2):
        # Nobody is left to play with, so there is no score; the table puts the game away.
        return Step(replace(before, teams=(), phase="heat", to_play=(), tied=()))
    numbers = {team.number for team in staying}
    gone = [team for team in before.teams if team.number not in numbers]
    notes = [Note("withdraw", _("{team} withdraws.", team=team.title), team=team.number) for team in gone]
    state = replace(
        before,
        teams=tuple(staying),
        withdrawn=(*before.withdrawn, *gone),
        to_play=tuple(number for number in before.to_play if number in numbers),
        tied=tuple(number for number in before.tied if number in numbers),
    )
    if len(staying) < 2 and not state.options.coop:
        return Step(_by_forfeit(state, staying[0], notes), notes)
    if before.tied:
        return Step(_carry_on_tie(state, before.tied, notes).with_guessers_lent(), notes)
    if state.phase == "heat":
        return Step(heats.serve_once_chosen(state), notes)
    if before.to_play[0] not in numbers:
        return Step(meal.next_turn(replace(state, count_in=0), notes), notes)
    if state.count_in and state.active.speaker not in state.active.players:
        state = replace(state.with_team(replace(state.active, speaker=None)), count_in=0, turn=state.turn + 1)
    if state.phase == "speaking" and state.active.speaker not in state.active.players:
        notes.append(Note("time_up", _("The speaker has left, so the turn ends."), team=state.active.number))
        state = meal.to_review(state)
    return Step(state.with_guessers_lent(), notes)


def _by_forfeit(state: State, winner: Team, notes: list[Note]) -> State:
    return tie_break.crown(replace(state, by_forfeit=True), winner, notes)


def _carry_on_tie(state: State, were_tied: tuple[int, ...], notes: list[Note]) -> State:
    tied = [state.team(number) for number in state.tied]
    if len(tied) < 2:
        return _by_forfeit(state, tied[0], notes) if tied else tie_break.settle(state, notes)
    if state.in_turns and state.tied != were_tied:
        # The time to beat may have gone with the team that set it.
        return tie_break.settle(replace(state, turn=state.turn + 1), notes)
    silent = [team.number for team in tied if team.speaker and team.speaker not in team.players]
    if silent and (state.speaking or state.count_in):
        state = tie_break.stop(state)
    for team in map(state.team, silent):
        # A run against the clock starts again from nothing.
        state = state.with_team(replace(team, speaker=None, cards=() if state.in_turns else team.cards))
    if state.phase == "tie_ready" and not state.count_in:
        return tie_break.begin_once_ready(state, notes)
    return state
