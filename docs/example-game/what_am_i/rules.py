"""The rules: functions from one frozen state to the next."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Millis, Move, Note, Offer, PlayerId, PublicView, Step

CLUES = 3
_CLUE_MS = 6000
_ANSWER_MS = 8000

Phase = Literal["ready", "clues", "who", "answer", "over"]


class Go(Move, frozen=True, tag="go"):
    pass


class Ring(Move, frozen=True, tag="ring"):
    personal = True


class Guess(Move, frozen=True, tag="guess"):
    answer: str


class Riddle(Struct, frozen=True):
    clues: tuple[str, ...]
    answer: str
    choices: tuple[str, ...]


class State(Struct, frozen=True):
    riddles: tuple[Riddle, ...]
    scores: dict[PlayerId, int]
    phase: Phase = "ready"
    shown: int = 0
    ends_at: Millis = 0
    answering: PlayerId | None = None
    # Those who have had their guess at this riddle.
    out: tuple[PlayerId, ...] = ()
    # For the ending: the scores after each riddle, and who solved each that was solved.
    history: tuple[dict[PlayerId, int], ...] = ()
    solvers: tuple[PlayerId, ...] = ()


class Public(PublicView, frozen=True, kw_only=True, tag="what-am-i"):
    clues: tuple[str, ...]
    worth: int
    riddles_left: int
    answering: PlayerId | None
    scores: dict[PlayerId, int]


def public(state: State, now: Millis) -> Public:
    return Public(
        phase=state.phase,
        remaining_ms=None if state.phase in ("ready", "over") else max(0, state.ends_at - now),
        clues=state.riddles[0].clues[: state.shown] if state.shown else (),
        worth=CLUES + 1 - state.shown,
        riddles_left=len(state.riddles),
        answering=state.answering,
        scores=state.scores,
    )


def offers(state: State, player: PlayerId) -> list[Offer]:
    question = f"{len(state.riddles)}.{len(state.out)}"
    if player not in state.scores or player in state.out:
        return []
    if player == state.answering:
        return [Offer(Guess(choice), question) for choice in state.riddles[0].choices]
    moves = {"ready": Go(), "clues": Ring(), "who": Ring()}
    return [Offer(moves[state.phase], question)] if state.phase in moves else []


def play(state: State, player: PlayerId, move: Move, now: Millis) -> Step[State]:
    if isinstance(move, Ring):
        rung = replace(state, phase="answer", answering=player, ends_at=now + _ANSWER_MS)
        return Step(rung, [Note("ring", _("{player} thinks they know!"), player)])
    if not isinstance(move, Guess):
        return Step(replace(state, phase="clues", shown=1, ends_at=now + _CLUE_MS))
    if move.answer != state.riddles[0].answer:
        return _miss(state, player, now)
    worth = CLUES + 1 - state.shown
    text = ngettext(
        "I am {word}: {count} point to {player}!", "I am {word}: {count} points to {player}!", worth
    )
    solved = replace(_score(state, player, worth), solvers=(*state.solvers, player))
    return _next_riddle(solved, Note("right", text, player, word=move.answer))


def ring(state: State, now: Millis) -> Step[State]:
    """The bell on the table cannot tell who hit it, so the phones are asked."""
    return Step(replace(state, phase="who", ends_at=now + _ANSWER_MS) if state.phase == "clues" else state)


def expire(state: State) -> Step[State]:
    if state.answering:
        return _miss(state, state.answering, state.ends_at)
    if state.shown == CLUES:
        return _give_it_away(state)
    return Step(replace(state, phase="clues", shown=state.shown + 1, ends_at=state.ends_at + _CLUE_MS))


def _miss(state: State, player: PlayerId, now: Millis) -> Step[State]:
    state = replace(_score(state, player, -1), answering=None, out=(*state.out, player))
    if len(state.out) == len(state.scores):
        return _give_it_away(state)
    note = Note("wrong", _("No! {player} loses a point, and sits this one out."), player)
    return Step(replace(state, phase="clues", ends_at=now + _CLUE_MS), [note])


def _give_it_away(state: State) -> Step[State]:
    return _next_riddle(state, Note("wrong", _("Nobody got it: I am {word}."), word=state.riddles[0].answer))


def _score(state: State, player: PlayerId, points: int) -> State:
    return replace(state, scores={**state.scores, player: state.scores[player] + points})


def _next_riddle(state: State, note: Note) -> Step[State]:
    left, history = state.riddles[1:], (*state.history, state.scores)
    phase: Phase = "ready" if left else "over"
    return Step(State(left, state.scores, phase, history=history, solvers=state.solvers), [note])
