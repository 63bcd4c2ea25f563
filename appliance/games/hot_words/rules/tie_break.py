"""Naming the winner, by the Ghost Pepper if need be (H12, H13)."""

import math

from msgspec.structs import replace

from appliance.games.hot_words.rules import count_in, ringing
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.moves import Speak
from appliance.games.hot_words.rules.ringing import Ringer
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE, State, Team, WordCard
from appliance.kit.messages import _, listed, ngettext
from appliance.kit.rules import Millis, Note, PlayerId, Step


def seconds(time: Millis) -> int:
    """Rounded up, as a countdown shows them."""
    return math.ceil(time / 1000)


def settle(state: State, notes: list[Note]) -> State:
    furthest = max(team.position for team in state.teams)
    leaders = [team for team in state.teams if team.position == furthest]
    if len(leaders) == 1:
        return crown(state, leaders[0], notes)
    for team in leaders:
        fresh = replace(team, speaker=None, borrowed=None, cards=(), rung_at=None, took_ms=None)
        state = state.with_team(replace(fresh, jalapenos=(state.ghost_pepper,)))
    names = listed([team.title for team in leaders])
    notes.append(Note("tie", _("{teams} are tied. Ghost Pepper: first to 3 words wins!", teams=names)))
    tied = tuple(team.number for team in leaders)
    return replace(state, phase="tie_ready", tied=tied, to_play=(), in_turns=False, count_in=0)


def crown(state: State, winner: Team, notes: list[Note]) -> State:
    if state.options.coop:
        text = ngettext(
            "Your meal scores {count} space.", "Your meal scores {count} spaces.", winner.position
        )
    else:
        text = _("{team} are the Hot Words Champions!", team=winner.title)
    notes.append(Note("over", text, team=winner.number))
    teams = tuple(replace(team, speaker=None, borrowed=None, pick=None) for team in state.teams)
    return replace(state, phase="over", teams=teams, winner=winner.number, to_play=(), lines=(), count_in=0)


def speak(state: State, team: Team, player: PlayerId, move: Speak, now: Millis) -> Step[State]:
    notes: list[Note] = []
    if move.in_turns and not state.in_turns:
        state = _take_turns(state, team, notes)
    state = state.with_team(replace(team, speaker=player)).with_guessers_lent()
    state = replace(state, wants_count_in=state.wants_count_in or move.count_in, set_off_at=now)
    text = _("{player} will speak for {team}.", team=team.title)
    notes.append(Note("speaker", text, player, team=team.number))
    return Step(begin_once_ready(state, notes), notes)


def begin_once_ready(state: State, notes: list[Note]) -> State:
    if any(state.team(number).speaker is None for number in state.to_play[:1] or state.tied):
        return state
    start = count_in.begin if state.wants_count_in else begin
    # Game time has stood still since the last speaker's tap.
    return start(replace(state, wants_count_in=False), notes, state.set_off_at)


def begin(state: State, notes: list[Note], now: Millis) -> State:
    for team in state.with_speakers:
        assert team.speaker is not None
        state = deal(state.with_turn_for(team.speaker), team, now)
    notes.append(Note("speak", _("Go! No clue word may contain an E.")))
    return replace(state, phase="tie_break", count_in=0, set_off_at=now)


def stop(state: State) -> State:
    """Back to choosing speakers. The words scored stand; the ones in hand are replaced."""
    for team in state.speaking:
        state = state.with_team(team.with_card(-1, fate="time_up"))
    return replace(state, phase="tie_ready", count_in=0, turn=state.turn + 1)


def too_slow_at(state: State) -> Millis | None:
    """When the team that is racing has used up the best time so far."""
    best = state.to_beat_ms
    return None if best is None or state.phase != "tie_break" else state.set_off_at + best


def ring_against(state: State, team: Team, ringer: Ringer, now: Millis) -> Step[State]:
    step = ringing.ring(state, team, ringer, now)
    return step if step.state is state else Step(replace(step.state, rung_at=now), step.notes)


def ring_bell(state: State, by_team: int | None, now: Millis) -> Step[State]:
    """Of two tied teams, one's own bell can only mean the other. Any other bell has to ask."""
    if state.in_turns:
        return ring_against(state, state.active, Ringer(team=by_team), now)
    if by_team in state.tied and len(state.tied) == 2:
        [rival] = [team for team in state.speaking if team.number != by_team]
        return ring_against(state, rival, Ringer(team=by_team), now)
    if ringing.is_same_ring(state.rung_at, now):
        return Step(state)
    held = replace(state, phase="blame", rung_at=now, blames=state.blames + 1, held_by=by_team)
    if name := state.title_of(by_team):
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
    return ahead[1].safe_at if ahead else too_slow_at(state)


def expire(state: State) -> Step[State]:
    ahead = _first_to_three(state)
    notes: list[Note] = []
    if state.in_turns:
        return Step(_end_run(state, ahead[1] if ahead else None, notes), notes)
    assert ahead is not None
    return Step(crown(state, ahead[0], notes), notes)


def _take_turns(state: State, first: Team, notes: list[Note]) -> State:
    """A speaker who was waiting for the others taps again when their team's turn comes."""
    text = _("There is one screen, so the teams take turns: the quickest to 3 words wins.")
    notes.append(Note("tie_turns", text))
    order = (first.number, *(number for number in state.tied if number != first.number))
    for number in order:
        state = state.with_team(replace(state.team(number), speaker=None, cards=()))
    return replace(state, in_turns=True, to_play=order, turn=state.turn + 1)


def _end_run(state: State, third: WordCard | None, notes: list[Note]) -> State:
    state = stop(state)
    team = replace(state.active, speaker=None, borrowed=None)
    if third:
        team = replace(team, took_ms=(took := third.gone_at - state.set_off_at))
        text = _("{team} gets 3 words in {seconds} s.", team=team.title, seconds=seconds(took))
        notes.append(Note("tie_time", text, team=team.number, count=seconds(took)))
    else:
        notes.append(Note("time_up", _("{team} is out of time.", team=team.title), team=team.number))
    state = replace(state.with_team(team), to_play=state.to_play[1:], lines=())
    if state.to_play:
        return state
    return crown(state, next(it for it in state.teams if it.took_ms == state.to_beat_ms), notes)


def _first_to_three(state: State) -> tuple[Team, WordCard] | None:
    teams = [team for team in state.speaking if len(team.scored) >= CARDS_TO_BREAK_A_TIE]
    thirds = [(team, team.scored[CARDS_TO_BREAK_A_TIE - 1]) for team in teams]
    if (limit := too_slow_at(state)) is not None:
        thirds = [(team, card) for team, card in thirds if card.gone_at < limit]
    return min(thirds, key=lambda third: third[1].order, default=None)
