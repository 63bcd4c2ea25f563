"""While a word is in hand: scoring, typing, passing and giving up (H3 to H5, H8)."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from appliance.games.hot_words.rules import ringing
from appliance.games.hot_words.rules.cards import Jalapeno, Word
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.moves import Clue, Guess
from appliance.games.hot_words.rules.state import Line, State, Team
from appliance.kit.messages import _
from appliance.kit.rules import Millis, Note, PlayerId, Step

_LINES_KEPT = 6
_SLIPS_KEPT = 8


class Judge(NamedTuple):
    """What the rules need to know of the language that is spoken."""

    # Whether a guess at a word is "right", "close" or "wrong".
    verdict: Callable[[str, Word], str]
    # The words of a clue that break a Jalapeño, and those that give the answer away.
    hot_words: Callable[[str, Jalapeno], list[str]]
    giveaways: Callable[[str, Word], list[str]]


def score(state: State, team: Team, player: PlayerId, now: Millis) -> Step[State]:
    note = Note("score", _("“{word}” scores!"), player, team=team.number, word=team.cards[-1].word[0])
    safe_at = now + ringing.CHALLENGE_MS
    team = team.with_card(-1, fate="scored", order=sum(state.dealt), gone_at=now, safe_at=safe_at)
    return Step(deal(state, team, now), [note])


def pass_card(state: State, team: Team, now: Millis) -> Step[State]:
    note = Note("pass", _("{player} passes."), team.speaker, team=team.number)
    return Step(ringing.discard(state, team, "passed", now), [note])


def give_up(state: State, team: Team, player: PlayerId, now: Millis) -> Step[State]:
    note = Note("give_up", _("{player} gives up on that word."), player, team=team.number)
    return Step(ringing.discard(state, team, "given_up", now), [note])


def guess(state: State, team: Team, player: PlayerId, move: Guess, now: Millis, judge: Judge) -> Step[State]:
    text = move.said()
    verdict = judge.verdict(text, team.cards[-1].word)
    if verdict == "right":
        return score(state, team, player, now)
    meant = _card_meant(team, move, now)
    late = meant < len(team.cards) - 1
    # A guess that a shout or a quicker thumb has just beaten was not wrong (H4).
    beaten = meant if late else ringing.open_to_challenge(team, now)
    if beaten is not None and judge.verdict(text, team.cards[beaten].word) == "right":
        return Step(state)
    line = Line("guess", player, team.number, text, meant, close=verdict == "close" and not late)
    return Step(_say(state, line), chatter=True)


def clue(state: State, team: Team, player: PlayerId, move: Clue, now: Millis, judge: Judge) -> Step[State]:
    text = move.said()
    meant = _card_meant(team, move, now)
    state = _say(state, Line("clue", player, team.number, text, meant))
    if meant < len(team.cards) - 1:
        # Its word has gone, and it says nothing about the new one.
        return Step(state, chatter=True)
    if (at := ringing.open_to_challenge(team, now)) is not None:
        team = team.with_card(at, safe_at=now, safe=True)
    card = team.cards[-1]
    binding = () if player in state.options.excused else team.jalapenos
    slips = [word for jalapeno in binding for word in judge.hot_words(text, jalapeno)]
    team = team.with_card(-1, clued=True, slips=tuple(dict.fromkeys((*card.slips, *slips)))[:_SLIPS_KEPT])
    if state.options.strict and (caught := slips or judge.giveaways(text, card.word)):
        said = _("The referee rings on “{word}”: the word is lost.")
        # Whoever rings for the same slip, on a phone or at the bell, is too late (H6).
        state = ringing.discard(replace(state, rung_at=now), replace(team, rung_at=now), "rung", now)
        return Step(state, [Note("referee", said, team=team.number, word=caught[0])])
    return Step(state.with_team(team), chatter=at is None)


def _card_meant(team: Team, move: Clue | Guess, now: Millis) -> int:
    if move.begun is not None and 0 <= move.begun < len(team.cards):
        return move.begun
    return ringing.card_meant(team, move.seen, now)


def _say(state: State, line: Line) -> State:
    # Each kind keeps its own share, so that a flood of guesses cannot push the clues off the screen.
    kin = [old for old in state.lines if (old.kind, old.team) == (line.kind, line.team)]
    lines = list(state.lines)
    if len(kin) >= _LINES_KEPT:
        lines.remove(kin[0])
    return replace(state, lines=(*lines, line))
