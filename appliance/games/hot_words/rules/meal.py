"""The four courses: turns, the review and the board (H2, H9 to H11)."""

from msgspec.structs import replace

from appliance.games.hot_words.rules import count_in, heats, tie_break
from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.state import COURSES, Fate, PlayedTurn, State, Team, TurnSum
from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Millis, Note, PlayerId, Step

_HURRY_MS = 10_000


def speak(state: State, player: PlayerId, counted_in: bool, now: Millis) -> Step[State]:
    borrowed = state.guesser_to_borrow(state.active)
    state = state.with_team(replace(state.active, speaker=player, borrowed=borrowed, cards=(), rung_at=None))
    notes: list[Note] = []
    return Step((count_in.begin if counted_in else begin)(state, notes, now), notes)


def begin(state: State, notes: list[Note], now: Millis) -> State:
    """The first word, and the clock."""
    team = state.active
    assert team.speaker is not None
    length = state.options.turn_seconds * 1000
    state = replace(
        state.with_turn_for(team.speaker),
        phase="speaking",
        count_in=0,
        ends_at=now + length,
        hurried=length <= _HURRY_MS,
        lines=(),
    )
    if team.borrowed:
        text = _("{player} speaks for {team}. {to} is borrowed to guess.", team=team.title)
    else:
        text = _("{player} speaks for {team}.", team=team.title)
    notes.append(Note("speak", text, team.speaker, team.borrowed, team.number))
    return deal(state, team, now)


def due(state: State) -> Millis:
    return state.ends_at if state.hurried else state.ends_at - _HURRY_MS


def expire(state: State) -> Step[State]:
    team = state.active
    if not state.hurried:
        return Step(replace(state, hurried=True), [Note("hurry", _("Ten seconds left!"), team=team.number)])
    return Step(to_review(state), [Note("time_up", _("Time is up!"), team=team.number)])


def to_review(state: State) -> State:
    return replace(state.with_team(state.active.with_card(-1, fate="time_up")), phase="review")


def overrule(state: State, player: PlayerId, at: int) -> Step[State]:
    team = state.active
    card = team.cards[at]
    fate: Fate = "overruled" if card.fate == "scored" else "scored"
    state = state.with_team(team.with_card(at, fate=fate, overrules=card.overrules + 1))
    if fate == "scored":
        text = _("{player} says “{word}” counts.")
    else:
        text = _("{player} says “{word}” does not count.")
    return Step(state, [Note("overrule", text, player, team=team.number, word=card.word[0])])


def confirm(state: State) -> Step[State]:
    team = state.active
    cards, bonus = len(team.scored), team.bonus
    uncaught = tuple(dict.fromkeys(slip for card in team.scored for slip in card.slips))
    state = replace(
        state.with_team(replace(team, position=team.position + cards + bonus, speaker=None, borrowed=None)),
        last_turn=TurnSum(team.number, cards, bonus, uncaught),
        played=(*state.played, _played(state, team)),
        to_play=state.to_play[1:],
    )
    if bonus:
        text = ngettext(
            "{team} moves {count} space: {cards} for cards + {bonus} for heat.",
            "{team} moves {count} spaces: {cards} for cards + {bonus} for heat.",
            cards + bonus,
            cards=cards,
            bonus=bonus,
        )
    else:
        text = ngettext("{team} moves {count} space.", "{team} moves {count} spaces.", cards)
    notes = [Note("advance", text.filled(team=team.title), team=team.number, count=cards + bonus)]
    return Step(next_turn(state, notes), notes)


def next_turn(state: State, notes: list[Note]) -> State:
    state = replace(state, turn=state.turn + 1, lines=())
    if state.to_play:
        return replace(state, phase="ready")
    if state.course < COURSES:
        return heats.begin_course(state, state.course + 1, notes)
    return tie_break.settle(state, notes)


def _played(state: State, team: Team) -> PlayedTurn:
    timed = [(card.gone_at - card.dealt_at, card.word[0]) for card in team.scored if card.order]
    # Ringing on one's own speaker takes no sharp ear, and an onlooker may be gone by the awards.
    rivals = {
        who for other in state.teams if other.number != team.number for who in (other.number, *other.players)
    }
    return PlayedTurn(
        team=team.number,
        course=state.course,
        speaker=team.speaker,
        cards=len(team.scored),
        spaces=len(team.scored) + team.bonus,
        hot_cards=sum(card.heat == "hot" for card in team.jalapenos),
        quickest=min(timed, default=None),
        catchers=tuple(who for card in team.cards if card.fate == "rung" and (who := card.ringer) in rivals),
    )
