"""The bell: which card a ring hits, and the sound that is kept of it (H5 to H7)."""

from typing import NamedTuple

from msgspec.structs import replace

from appliance.games.hot_words.rules.dealing import deal
from appliance.games.hot_words.rules.state import Fate, State, Team
from appliance.kit.messages import Message, _
from appliance.kit.rules import Millis, Note, PlayerId, Step

CHALLENGE_MS = 2000
_SAME_RING_MS = 1500
# How long a move may take to arrive. A body that names an older card comes from a program that reuses it.
_IN_FLIGHT_MS = 1500


class Ringer(NamedTuple):
    """A player's phone, a team's own bell, or with neither the table's bell."""

    player: PlayerId | None = None
    team: int | None = None
    # The card in hand on the player's screen.
    seen: int | None = None


def is_same_ring(rung_at: Millis | None, now: Millis) -> bool:
    return rung_at is not None and now - rung_at <= _SAME_RING_MS


def ring(state: State, team: Team, ringer: Ringer, now: Millis) -> Step[State]:
    """A ring against this team."""
    if is_same_ring(team.rung_at, now):
        return Step(state)
    note = Note("ring", player=ringer.player, team=team.number, by_team=ringer.team)
    who, name = ringer.player or ringer.team, state.title_of(ringer.team)
    if (at := open_to_challenge(team, now)) is not None:
        note = replace(note, text=_taken_back(ringer, name), word=team.cards[at].word[0])
        team = replace(team.with_card(at, fate="rung", heard=True, ringer=who), rung_at=now)
        return Step(state.with_team(team), [note])
    if state.phase == "review":
        return Step(state)
    if card_meant(team, ringer.seen, now) < len(team.cards) - 1:
        late = _("{player} rings too late: that word has already gone.")
        return Step(state, [Note("late_ring", late, ringer.player, team=team.number)])
    note = replace(note, text=_lost(ringer, name).filled(team=team.title))
    team = replace(team.with_card(-1, heard=True, ringer=who), rung_at=now)
    return Step(discard(state, team, "rung", now), [note])


def discard(state: State, team: Team, fate: Fate, now: Millis) -> State:
    return deal(state, team.with_card(-1, fate=fate, gone_at=now), now)


def card_meant(team: Team, seen: int | None, now: Millis) -> int:
    """The card in hand, unless the sender was looking at the one that has only just gone."""
    in_hand = len(team.cards) - 1
    card = team.cards[in_hand]
    if in_hand and seen == in_hand - 1 and not card.clued and now - card.dealt_at <= _IN_FLIGHT_MS:
        return in_hand - 1
    return in_hand


def open_to_challenge(team: Team, now: Millis) -> int | None:
    at = _unsafe_score(team)
    return at if at is not None and now < team.cards[at].safe_at else None


def due(state: State) -> Millis | None:
    """When a ring stops meaning the last word, so that the bell's label must change."""
    return min((team.cards[at].safe_at for team, at in _unsafe_scores(state)), default=None)


def expire(state: State) -> Step[State]:
    team, at = min(_unsafe_scores(state), key=lambda score: score[0].cards[score[1]].safe_at)
    return Step(state.with_team(team.with_card(at, safe=True)), chatter=True)


def listening(state: State) -> bool:
    """Only a review can play a sound back, so the tie-breaker is not heard."""
    return state.phase == "speaking" or (state.phase == "review" and due(state) is not None)


def clips(state: State) -> dict[int, str]:
    """Each card that was rung for in this turn, and the name of its sound."""
    cards = state.active.cards if state.phase in ("speaking", "review") else ()
    return {at: f"{state.turn}.{at}" for at, card in enumerate(cards) if card.heard}


def replay(state: State, player: PlayerId, at: int) -> Step[State]:
    team = state.active
    text = _("{player} plays back the ring on “{word}”.")
    note = Note("replay", text, player, team=team.number, word=team.cards[at].word[0], clip=clips(state)[at])
    return Step(state, [note], chatter=True)


def _unsafe_score(team: Team) -> int | None:
    """Only the latest score can be taken back, and only once."""
    for at in reversed(range(len(team.cards))):
        card = team.cards[at]
        if card.order:
            return at if card.fate == "scored" and not (card.overrules or card.safe) else None
    return None


def _unsafe_scores(state: State) -> list[tuple[Team, int]]:
    teams = [state.active] if state.phase == "review" else state.speaking
    return [(team, at) for team in teams if (at := _unsafe_score(team)) is not None]


def _taken_back(ringer: Ringer, team: Message | None) -> Message:
    if team:
        return _("{ringer} rings! “{word}” is taken back.", ringer=team)
    return (
        _("{player} rings! “{word}” is taken back.") if ringer.player else _("Ding! “{word}” is taken back.")
    )


def _lost(ringer: Ringer, team: Message | None) -> Message:
    if team:
        return _("{ringer} rings! {team} loses the word in hand.", ringer=team)
    if ringer.player:
        return _("{player} rings! {team} loses the word in hand.")
    return _("Ding! {team} loses the word in hand.")
