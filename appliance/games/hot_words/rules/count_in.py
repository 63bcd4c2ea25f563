"""Three, two, one: the seconds between a speaker's tap and the first word (H2)."""

from msgspec.structs import replace

from appliance.games.hot_words.rules.state import State
from appliance.kit.messages import _
from appliance.kit.rules import Millis, Note, Step

_FROM = 3
_BEAT_MS = 1000


def begin(state: State, notes: list[Note], now: Millis) -> State:
    first, *others = state.with_speakers
    if others:
        notes.append(Note("count_in", _("Speakers, get ready!"), count=_FROM))
    else:
        notes.append(
            Note("count_in", _("{player}, get ready!"), first.speaker, team=first.number, count=_FROM)
        )
    return replace(state, count_in=_FROM, ends_at=now + _FROM * _BEAT_MS)


def due(state: State) -> Millis:
    return state.ends_at - (state.count_in - 1) * _BEAT_MS


def count(state: State) -> Step[State]:
    left = state.count_in - 1
    return Step(replace(state, count_in=left), [Note("count", count=left)], chatter=True)
