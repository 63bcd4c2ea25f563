"""The game as the table sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from statistics import multimode
from typing import TYPE_CHECKING, Any

from appliance.kit import art, palette, pen
from appliance.kit.game import Game
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.options import number
from appliance.kit.rules import Award, Finish, Millis, Outcome, PlayerId, Seat, Step, Supplies
from what_am_i import rules
from what_am_i.rules import Riddle, State

if TYPE_CHECKING:
    from appliance.kit.display import Scenes


class WhatAmI(Game[State]):
    name = "what-am-i"
    title = "What Am I?"
    pitch = _("Riddles: ring first, if you dare")
    for_whom = _("2 or more players")
    state_type, public_type = State, rules.Public
    moves = (rules.Go, rules.Ring, rules.Guess)
    cues = {"ring": "bell", "right": "score", "wrong": "take"}

    offers = staticmethod(rules.offers)
    play = staticmethod(rules.play)
    public = staticmethod(rules.public)
    expire = staticmethod(rules.expire)

    def why_not(self, seats: Sequence[Seat], options: Mapping[str, Any]) -> Message | None:
        return None if sum(not seat.bot for seat in seats) >= 2 else _("It takes two to race.")

    def start(self, seats: Sequence[Seat], options: Mapping[str, Any], supplies: Supplies) -> Step[State]:
        rows = [line.split(" | ") for line in (self.folder / "riddles.txt").read_text("utf-8").splitlines()]
        dealt = supplies.random.sample(rows, number(options, "riddles", 10, 1, len(rows)))
        riddles = (Riddle(tuple(row[:3]), row[3], tuple(sorted(row[3:]))) for row in dealt)
        return Step(State(tuple(riddles), {seat.id: 0 for seat in seats if not seat.bot}))

    def players(self, state: State) -> tuple[PlayerId, ...]:
        return tuple(state.scores)

    def ring(self, state: State, now: Millis, by_team: int | None = None) -> Step[State]:
        return rules.ring(state, now)

    def bell_is_live(self, state: State, at_the_box: Collection[PlayerId]) -> bool:
        return state.phase == "clues"

    def due(self, state: State) -> Millis | None:
        return None if state.phase in ("ready", "over") else state.ends_at

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        best = max(state.scores.values())
        finishes = tuple(Finish((id,), score, score == best) for id, score in state.scores.items())
        race = tuple((0, *(scores[id] for scores in state.history)) for id in state.scores)
        return Outcome(finishes, awards=_awards(state), race=race)

    def art(self) -> Mapping[str, Callable[[], bytes]]:
        puzzled = pen.put(art.pepper("yellow", "shocked"), 50, 50, 70, 10)
        return {self.name: pen.square(lambda: art.seal(palette.POOL) + puzzled)}

    def scenes(self) -> "Scenes":
        from what_am_i.scene import RiddleScenes

        return RiddleScenes()


def _awards(state: State) -> tuple[Award, ...]:
    if not state.solvers:
        return ()
    first, *tied = multimode(state.solvers)
    count = state.solvers.count(first)
    text = ngettext("{player} solved {count} riddle.", "{player} solved {count} riddles.", count)
    return (Award("what-am-i", _("Riddle master"), text, first, tuple(tied)),)
