"""What is worth telling about a finished meal, from the turns that the table confirmed."""

import math
from collections import Counter
from itertools import accumulate
from typing import TypeVar

from appliance.games.hot_words.rules.state import State
from appliance.kit.messages import _, ngettext
from appliance.kit.rules import Award

_MOST = 3
_LEAST_COMEBACK = 3
_SLOWEST_QUICK_WORD_MS = 10_000

_Who = TypeVar("_Who")


def race(state: State) -> dict[int, tuple[int, ...]]:
    """Each team's distance at the start and after each course."""
    courses = range(1, max((turn.course for turn in state.played), default=0) + 1)
    spaces = {(turn.team, turn.course): turn.spaces for turn in state.played}
    return {
        team.number: tuple(
            accumulate((spaces.get((team.number, course), 0) for course in courses), initial=0)
        )
        for team in (*state.teams, *state.withdrawn)
    }


def awards(state: State) -> tuple[Award, ...]:
    kinds = (_comeback, _best_turn, _sharpest_ear, _quickest_word, _fire_eaters, _whole_table)
    return tuple(award for kind in kinds if (award := kind(state)))[:_MOST]


def _comeback(state: State) -> Award | None:
    distances = race(state)
    if state.winner is None or state.by_forfeit:
        return None
    leads = map(max, zip(*distances.values(), strict=True))
    behind = max(lead - own for lead, own in zip(leads, distances[state.winner], strict=True))
    if behind < _LEAST_COMEBACK:
        return None
    text = ngettext(
        "{team} won from {count} space behind.",
        "{team} won from {count} spaces behind.",
        behind,
        team=state.team(state.winner).title,
    )
    return Award(f"bottle-{state.winner}", _("The comeback"), text)


def _best_turn(state: State) -> Award | None:
    best = max(state.played, key=lambda turn: turn.cards, default=None)
    if best is None or best.speaker is None or best.cards < 2:
        return None
    equals = (turn.speaker for turn in state.played if turn.cards == best.cards and turn.speaker)
    first, *tied = dict.fromkeys(equals)
    text = ngettext(
        "{player} got {count} word across in one turn.",
        "{player} got {count} words across in one turn.",
        best.cards,
    )
    return Award("hot-words", _("Best turn"), text, first, tuple(tied))


def _sharpest_ear(state: State) -> Award | None:
    if not (top := _outright(Counter(who for turn in state.played for who in turn.catchers), least=1)):
        return None
    who, count = top
    if isinstance(who, str):
        text = ngettext("{player} rang out {count} word.", "{player} rang out {count} words.", count)
        return Award("bell", _("Sharpest ear"), text, who)
    if (team := state.title_of(who)) is None:
        return None
    text = ngettext("{team} rang out {count} word.", "{team} rang out {count} words.", count, team=team)
    return Award("bell", _("Sharpest ear"), text)


def _quickest_word(state: State) -> Award | None:
    timed = [(turn.quickest, turn.speaker) for turn in state.played if turn.quickest and turn.speaker]
    if not timed:
        return None
    (took, word), speaker = min(timed)
    if took > _SLOWEST_QUICK_WORD_MS:
        return None
    text = ngettext(
        "{player} got “{word}” across within {count} second.",
        "{player} got “{word}” across within {count} seconds.",
        max(1, math.ceil(took / 1000)),
        word=word,
    )
    return Award("flame", _("Quickest word"), text, speaker)


def _fire_eaters(state: State) -> Award | None:
    # A team's last turn has the most.
    top = _outright(Counter({turn.team: turn.hot_cards for turn in state.played}), least=2)
    if not top:
        return None
    text = ngettext(
        "{team} dared to draw {count} hot Jalapeño.",
        "{team} dared to draw {count} hot Jalapeños.",
        top[1],
        team=state.title_of(top[0]),
    )
    return Award("heat-hot", _("Fire eaters"), text)


def _whole_table(state: State) -> Award | None:
    words = sum(turn.cards for turn in state.played)
    text = ngettext(
        "Your turns scored {count} word in all.", "Your turns scored {count} words in all.", words
    )
    return Award("sign-tick", _("The whole table"), text) if words else None


def _outright(counts: Counter[_Who], least: int) -> tuple[_Who, int] | None:
    """The highest count, unless it is shared."""
    top = counts.most_common(2)
    return top[0] if top and top[0][1] >= least and not (len(top) > 1 and top[1][1] == top[0][1]) else None
