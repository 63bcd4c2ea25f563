"""After the last turn: Pickled Chilies, then the score."""

from msgspec.structs import replace

from appliance.games.just_chillin.rules.cards import PICKLED, PILE, Color
from appliance.games.just_chillin.rules.moves import Reassign
from appliance.games.just_chillin.rules.scoring import colors_held, longest_column, ways_to_assign
from appliance.games.just_chillin.rules.state import State
from appliance.kit.messages import _
from appliance.kit.rules import Note, Offer, PlayerId


def finish(state: State, notes: list[Note]) -> State:
    choices = {}
    for player, cards in state.taken.items():
        if PICKLED not in cards or state.options.simple:
            continue
        if player == PILE or len(colors_held(cards)) == 1:
            choices[player] = (longest_column(cards),) * cards.count(PICKLED)
    state = replace(state, phase="assign", active=None, plays=0, flips=0, choices=choices)
    if undecided(state):
        notes.append(Note("assign", _("Play is over. Pickled Chilies pick their colours in secret.")))
    return _score_once_decided(state, notes)


def assign(state: State, player: PlayerId, colors: tuple[Color, ...], notes: list[Note]) -> State:
    return _score_once_decided(replace(state, choices={**state.choices, player: colors}), notes)


def changes(state: State, player: PlayerId) -> list[Offer]:
    """The way that they chose is listed too, or a shared phone's moves would give it away."""
    if state.phase != "assign" or player not in state.choices:
        return []
    ways = ways_to_assign(state.taken[player])
    return [Offer(Reassign(way), f"{state.step}.{state.changes}") for way in ways if len(ways) > 1]


def reassign(state: State, player: PlayerId, colors: tuple[Color, ...]) -> State:
    return replace(state, choices={**state.choices, player: colors}, changes=state.changes + 1)


def undecided(state: State) -> tuple[PlayerId, ...]:
    if state.options.simple:
        return ()
    return tuple(seat for seat in state.seats if PICKLED in state.taken[seat] and seat not in state.choices)


def _score_once_decided(state: State, notes: list[Note]) -> State:
    if undecided(state):
        return state
    workings = state.workings()
    history = (*state.history, {player: workings[player].score for player in state.seats})
    if len(history) < state.options.games:
        text = _("That was game {number} of {games}.", number=len(history), games=state.options.games)
        notes.append(Note("between", text))
        return replace(state, phase="between", history=history)
    notes.append(Note("over", _("The scores are in.")))
    return replace(state, phase="over", history=history)
