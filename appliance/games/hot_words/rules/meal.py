"""The four courses: heats, turns, the review and the board (H1, H2, H9 to H11)."""

from msgspec.structs import replace

from appliance.games.hot_words.rules import tie_break
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.state import COURSES, Fate, State, Team, TurnSum
from appliance.kit.rules import Millis, Note, PlayerId, Step
from appliance.kit.text import counted

_HURRY_MS = 10_000


def choose_heat(state: State, team: Team, player: PlayerId, heat: str) -> Step[State]:
    drawn = next(card for card in state.jalapenos if card.heat == heat)
    state = replace(state, jalapenos=tuple(card for card in state.jalapenos if card is not drawn))
    state = state.with_team(replace(team, jalapenos=(*team.jalapenos, drawn)))
    note = Note(
        "heat", f"{team.name} draws a {heat} Jalapeño: {{word}}", player, team=team.number, word=drawn.text
    )
    return Step(serve_once_chosen(state), [note])


def serve_once_chosen(state: State) -> State:
    if any(len(team.jalapenos) < state.course for team in state.teams):
        return state
    first = state.options.first_team
    order = sorted((team.number for team in state.teams), key=lambda number: (number < first, number))
    return replace(state, phase="ready", to_play=tuple(order))


def speak(state: State, player: PlayerId, now: Millis) -> Step[State]:
    team = state.active
    length = state.options.turn_seconds * 1000
    borrowed = state.guesser_to_borrow(team)
    state = replace(
        state,
        phase="speaking",
        spoken={**state.spoken, player: state.spoken.get(player, 0) + 1},
        ends_at=now + length,
        hurried=length <= _HURRY_MS,
        lines=(),
    )
    lent = " {to} is borrowed to guess." if borrowed else ""
    note = Note("speak", f"{{player}} speaks for {team.name}.{lent}", player, borrowed, team.number)
    return Step(deal(state, replace(team, speaker=player, borrowed=borrowed, cards=(), rung_at=None)), [note])


def due(state: State) -> Millis:
    return state.ends_at if state.hurried else state.ends_at - _HURRY_MS


def expire(state: State) -> Step[State]:
    team = state.active
    if not state.hurried:
        return Step(replace(state, hurried=True), [Note("hurry", "Ten seconds left!", team=team.number)])
    return Step(to_review(state), [Note("time_up", "Time is up!", team=team.number)])


def to_review(state: State) -> State:
    team = state.active
    return replace(
        state.with_team(team.with_card(-1, replace(team.cards[-1], fate="time_up"))), phase="review"
    )


def overrule(state: State, player: PlayerId, at: int) -> Step[State]:
    team = state.active
    card = team.cards[at]
    fate: Fate = "overruled" if card.fate == "scored" else "scored"
    state = state.with_team(team.with_card(at, replace(card, fate=fate, overrules=card.overrules + 1)))
    text = "{player} says “{word}” " + ("counts." if fate == "scored" else "does not count.")
    return Step(state, [Note("overrule", text, player, team=team.number, word=card.word[0])])


def confirm(state: State) -> Step[State]:
    team = state.active
    cards, bonus = len(team.scored), team.bonus
    uncaught = (slip for card in team.cards if card.fate != "rung" for slip in card.slips)
    turn = TurnSum(team.number, cards, bonus, tuple(dict.fromkeys(uncaught)))
    state = state.with_team(
        replace(team, position=team.position + cards + bonus, speaker=None, borrowed=None)
    )
    working = f": {counted(cards, 'card')} + {bonus} for heat" if bonus else ""
    text = f"{team.name} moves {counted(cards + bonus, 'space')}{working}."
    notes = [Note("advance", text, team=team.number, count=cards + bonus)]
    return Step(next_turn(replace(state, last_turn=turn, to_play=state.to_play[1:]), notes), notes)


def next_turn(state: State, notes: list[Note]) -> State:
    state = replace(state, turn=state.turn + 1, lines=())
    if state.to_play:
        return replace(state, phase="ready")
    if state.course < COURSES:
        notes.append(Note("course", f"Course {state.course + 1}: choose your heat.", count=state.course + 1))
        return replace(state, phase="heat", course=state.course + 1)
    return tie_break.settle(state, notes)
