"""Naming the winner, by the Ghost Pepper if need be (H12, H13)."""

from msgspec.structs import replace

from appliance.games.hot_words.rules import ringing
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.ringing import Ringer
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE, State, Team, WordCard
from appliance.kit.messages import _, listed, ngettext
from appliance.kit.rules import Millis, Note, PlayerId, Step


def settle(state: State, notes: list[Note]) -> State:
    furthest = max(team.position for team in state.teams)
    leaders = [team for team in state.teams if team.position == furthest]
    if len(leaders) == 1:
        return crown(state, leaders[0], notes)
    for team in leaders:
        state = state.with_team(replace(team, jalapenos=(state.ghost_pepper,), cards=(), rung_at=None))
    names = listed([team.name for team in leaders])
    notes.append(Note("tie", _("{teams} are tied. Ghost Pepper: first to 3 words wins!", teams=names)))
    return replace(state, phase="tie_ready", tied=tuple(team.number for team in leaders))


def crown(state: State, winner: Team, notes: list[Note]) -> State:
    if state.options.coop:
        text = ngettext(
            "Your meal scores {count} space.", "Your meal scores {count} spaces.", winner.position
        )
    else:
        text = _("{team} are the Hot Words Champions!", team=winner.name)
    notes.append(Note("over", text, team=winner.number))
    teams = tuple(replace(team, speaker=None, borrowed=None) for team in state.teams)
    return replace(state, phase="over", teams=teams, winner=winner.number, to_play=(), lines=())


def speak(state: State, team: Team, player: PlayerId, now: Millis) -> Step[State]:
    state = state.with_turn_for(player).with_team(replace(team, speaker=player)).with_guessers_lent()
    notes = [Note("speaker", _("{player} will speak for {team}.", team=team.name), player, team=team.number)]
    return Step(begin_once_ready(state, notes, now), notes)


def begin_once_ready(state: State, notes: list[Note], now: Millis) -> State:
    if any(state.team(number).speaker is None for number in state.tied):
        return state
    for number in state.tied:
        state = deal(state, state.team(number), now)
    notes.append(Note("speak", _("Go! No clue word may contain an E.")))
    return replace(state, phase="tie_break")


def ring_against(state: State, team: Team, ringer: Ringer, now: Millis) -> Step[State]:
    step = ringing.ring(state, team, ringer, now)
    return step if step.state is state else Step(replace(step.state, rung_at=now), step.notes)


def ring_bell(state: State, by_team: int | None, now: Millis) -> Step[State]:
    """Of two tied teams, one's own bell can only mean the other. Any other bell has to ask."""
    if by_team in state.tied and len(state.tied) == 2:
        [rival] = [team for team in state.speaking if team.number != by_team]
        return ring_against(state, rival, Ringer(team=by_team), now)
    if ringing.is_same_ring(state.rung_at, now):
        return Step(state)
    held = replace(state, phase="blame", rung_at=now, blames=state.blames + 1, held_by=by_team)
    if name := state.name_of(by_team):
        text = _("{ringer} rings! Which team was that for?", ringer=name)
    else:
        text = _("Ding! Which team was that for?")
    return Step(held, [Note("blame", text, by_team=by_team)])


def blame(state: State, number: int | None, player: PlayerId, now: Millis) -> Step[State]:
    ringer = Ringer(team=state.held_by)
    state = replace(state, phase="tie_break", held_by=None)
    if number is None:
        return Step(
            state, [Note("false_ring", _("{player} says that ring was for nobody. Play on!"), player)]
        )
    return ringing.ring(state, state.team(number), ringer, now)


def due(state: State) -> Millis | None:
    ahead = _first_to_three(state)
    return ahead[1].safe_at if ahead else None


def expire(state: State) -> Step[State]:
    ahead = _first_to_three(state)
    assert ahead is not None
    notes: list[Note] = []
    return Step(crown(state, ahead[0], notes), notes)


def _first_to_three(state: State) -> tuple[Team, WordCard] | None:
    teams = [team for team in state.speaking if len(team.scored) >= CARDS_TO_BREAK_A_TIE]
    thirds = [(team, team.scored[CARDS_TO_BREAK_A_TIE - 1]) for team in teams]
    return min(thirds, key=lambda third: third[1].order, default=None)
