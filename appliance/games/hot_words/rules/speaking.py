"""While a word is in hand: scoring, typing, passing and the bell (H3 to H8)."""

from msgspec.structs import replace

from appliance.games.hot_words.judge import guesses
from appliance.games.hot_words.judge.hot_check import hot_words
from appliance.games.hot_words.rules.cards import Word
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.state import Fate, Line, State, Team
from appliance.kit.rules import Millis, Note, PlayerId, Step

SAME_RING_MS = 1500
_CHALLENGE_MS = 2000
_LINES_KEPT = 6
_SLIPS_KEPT = 8


def score(state: State, team: Team, player: PlayerId, now: Millis) -> Step[State]:
    card = replace(team.cards[-1], fate="scored", order=sum(state.dealt), safe_at=now + _CHALLENGE_MS)
    note = Note("score", "“{word}” scores!", player, team=team.number, word=card.word[0])
    return Step(deal(state, team.with_card(-1, card)), [note])


def pass_card(state: State, team: Team) -> Step[State]:
    return Step(
        _discard(state, team, "passed"), [Note("pass", "{player} passes.", team.speaker, team=team.number)]
    )


def guess(state: State, team: Team, player: PlayerId, text: str, now: Millis) -> Step[State]:
    verdict = guesses.judge(text, team.cards[-1].word)
    if verdict == "right":
        return score(state, team, player, now)
    # A guess that a shout or a quicker thumb has just beaten was not wrong (H4).
    if (at := _open_to_challenge(team, now)) is not None and _is_right(text, team.cards[at].word):
        return Step(state)
    line = Line("guess", player, team.number, text, len(team.cards) - 1, close=verdict == "close")
    return Step(_say(state, line), chatter=True)


def clue(state: State, team: Team, player: PlayerId, text: str, now: Millis) -> Step[State]:
    if (at := _open_to_challenge(team, now)) is not None:
        team = team.with_card(at, replace(team.cards[at], safe_at=now))
    card = team.cards[-1]
    slips = [word for jalapeno in team.jalapenos for word in hot_words(text, jalapeno)]
    kept = tuple(dict.fromkeys((*card.slips, *slips)))[:_SLIPS_KEPT]
    team = team.with_card(-1, replace(card, slips=kept))
    state = _say(state.with_team(team), Line("clue", player, team.number, text, len(team.cards) - 1))
    if state.options.strict and (caught := slips or _names_the_word(text, team)):
        note = Note(
            "referee", "The referee rings on “{word}”: the word is lost.", team=team.number, word=caught[0]
        )
        # Whoever rings for the same slip, on a phone or at the bell, is too late (H6).
        return Step(_discard(replace(state, rung_at=now), replace(team, rung_at=now), "rung"), [note])
    return Step(state, chatter=at is None)


def is_same_ring(rung_at: Millis | None, now: Millis) -> bool:
    return rung_at is not None and now - rung_at <= SAME_RING_MS


def ring(state: State, team: Team, player: PlayerId | None, now: Millis) -> Step[State]:
    """A ring against this team, from `player`'s phone or else the bell."""
    if is_same_ring(team.rung_at, now):
        return Step(state)
    who = "{player} rings!" if player else "Ding!"
    rung = replace(team, rung_at=now)
    if (at := _open_to_challenge(team, now)) is not None:
        card = team.cards[at]
        note = Note("ring", f"{who} “{{word}}” is taken back.", player, team=team.number, word=card.word[0])
        return Step(state.with_team(rung.with_card(at, replace(card, fate="rung"))), [note])
    if state.phase == "review":
        return Step(state)
    note = Note("ring", f"{who} {team.name} loses the word in hand.", player, team=team.number)
    return Step(_discard(state, rung, "rung"), [note])


def _open_to_challenge(team: Team, now: Millis) -> int | None:
    """Only the latest score can be taken back, and only once."""
    for at in reversed(range(len(team.cards))):
        card = team.cards[at]
        if card.order:
            return at if card.fate == "scored" and not card.overrules and now < card.safe_at else None
    return None


def _names_the_word(text: str, team: Team) -> list[str]:
    forms = team.cards[-1].word
    words = text.split()
    # "Ice cream" may be typed as one word, and another form may be longer than the answer.
    sizes = sorted({1, *(len(form.replace("-", " ").split()) for form in forms)})
    phrases = (" ".join(words[at : at + size]) for size in sizes for at in range(len(words) - size + 1))
    return [phrase for phrase in phrases if _is_right(phrase, forms)]


def _is_right(text: str, word: Word) -> bool:
    return guesses.judge(text, word) == "right"


def _discard(state: State, team: Team, fate: Fate) -> State:
    return deal(state, team.with_card(-1, replace(team.cards[-1], fate=fate)))


def _say(state: State, line: Line) -> State:
    # Each kind keeps its own share, so that a flood of guesses cannot push the clues off the screen.
    kin = [old for old in state.lines if (old.kind, old.team) == (line.kind, line.team)]
    lines = list(state.lines)
    if len(kin) >= _LINES_KEPT:
        lines.remove(kin[0])
    return replace(state, lines=(*lines, line))
