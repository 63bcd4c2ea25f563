"""Naming the winner, by the Ghost Pepper if need be (H12, H13)."""

from msgspec.structs import replace

from appliance.games.hot_words.rules import speaking
from appliance.games.hot_words.rules.cards import GHOST_PEPPER
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE, State, Team, WordCard
from appliance.kit.rules import Millis, Note, PlayerId, Step
from appliance.kit.text import counted, listed


def settle(state: State, notes: list[Note]) -> State:
    furthest = max(team.position for team in state.teams)
    leaders = [team for team in state.teams if team.position == furthest]
    if len(leaders) == 1:
        return crown(state, leaders[0], notes)
    for team in leaders:
        state = state.with_team(replace(team, jalapenos=(GHOST_PEPPER,), cards=(), rung_at=None))
    names = listed([team.name for team in leaders])
    notes.append(Note("tie", f"{names} are tied. Ghost Pepper: first to {CARDS_TO_BREAK_A_TIE} words wins!"))
    return replace(state, phase="tie_ready", tied=tuple(team.number for team in leaders))


def crown(state: State, winner: Team, notes: list[Note]) -> State:
    if state.options.coop:
        text = f"Your meal scores {counted(winner.position, 'space')}."
    else:
        text = f"{winner.name} are the Hot Words Champions!"
    notes.append(Note("over", text, team=winner.number))
    teams = tuple(replace(team, speaker=None, borrowed=None) for team in state.teams)
    return replace(state, phase="over", teams=teams, winner=winner.number, to_play=(), lines=())


def speak(state: State, team: Team, player: PlayerId) -> Step[State]:
    state = state.with_team(replace(team, speaker=player)).with_guessers_lent()
    notes = [Note("speaker", f"{{player}} will speak for {team.name}.", player, team=team.number)]
    return Step(begin_once_ready(state, notes), notes)


def begin_once_ready(state: State, notes: list[Note]) -> State:
    if any(state.team(number).speaker is None for number in state.tied):
        return state
    for number in state.tied:
        state = deal(state, state.team(number))
    notes.append(Note("speak", "Go! No clue word may contain an E."))
    return replace(state, phase="tie_break")


def ring_phone(state: State, team: Team, player: PlayerId | None, now: Millis) -> Step[State]:
    step = speaking.ring(state, team, player, now)
    return Step(replace(step.state, rung_at=now), step.notes) if step.notes else step


def ring_bell(state: State, now: Millis) -> Step[State]:
    if speaking.is_same_ring(state.rung_at, now):
        return Step(state)
    held = replace(state, phase="blame", rung_at=now, blames=state.blames + 1)
    return Step(held, [Note("blame", "Ding! Which team was that for?")])


def blame(state: State, number: int | None, player: PlayerId, now: Millis) -> Step[State]:
    state = replace(state, phase="tie_break")
    if number is None:
        return Step(state, [Note("false_ring", "{player} says that ring was for nobody. Play on!", player)])
    return speaking.ring(state, state.team(number), None, now)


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
