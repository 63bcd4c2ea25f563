"""A game played at random through its rules alone."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from appliance.kit.game import Game
from appliance.kit.rules import Millis, Move, PlayerId, Seat, Step, Supplies

_MOST_STEPS = 4000
_TYPED = ("the red one", "<i>&amp; {player}", "ça 你好")


def filled_in(move: Move, random: Random) -> Move:
    """With something typed into it, if it has a place for that."""
    return replace(move, text=random.choice(_TYPED)) if getattr(move, "text", None) == "" else move


class Playthrough:
    """`steps` holds the whole game, and `times` the time of each. If `restless`, people come and go."""

    def __init__(
        self,
        game: Game[Any],
        seats: Sequence[Seat],
        options: Mapping[str, Any],
        supplies: Supplies,
        restless: bool = False,
    ) -> None:
        self.game = game
        self.ids = [*(seat.id for seat in seats), "latecomer"]
        self._seats, self._random = list(seats), supplies.random
        self._now: Millis = 0
        self.steps, self.times = [game.start(seats, options, supplies)], [0]
        while game.players(self.state) and not game.outcome(self.state):
            assert len(self.steps) < _MOST_STEPS, "the game never ends"
            self.steps.append(
                self._come_or_go() if restless and self._random.random() < 0.06 else self._step()
            )
            self.times.append(self._now)
        self.states = [step.state for step in self.steps]

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    def moves(self, state: Any) -> list[tuple[PlayerId, Move]]:
        """Everything on offer, to those who watch as well."""
        offers = ((id, offer.move) for id in self.ids for offer in self.game.offers(state, id))
        return [(id, filled_in(move, self._random)) for id, move in offers]

    def sample(self, count: int) -> list[tuple[Any, Millis]]:
        """A few states with their times, with every phase that the game met among them."""
        moments = list(zip(self.states, self.times, strict=True))
        phases = {self.game.public(*moment).phase: moment for moment in moments}
        return [*phases.values(), *Random(0).sample(moments, min(count, len(moments)))]

    def _step(self) -> Step[Any]:
        game, state, random = self.game, self.state, self._random
        moves = self.moves(state)
        if game.clock_runs(state):
            self._now += random.choice([0, 400, 1600])
        if (due := game.due(state)) is not None and (due <= self._now or not moves):
            self._now = max(due, self.times[-1])
            return game.expire(state)
        if random.random() < 0.1:
            return game.ring(state, self._now)
        if all(move.aside for _, move in moves) and not any(
            it.id in game.players(state) for it in self._seats
        ):
            # The table would put the game away, or have bots play on. Here, somebody comes back.
            self._seats = [Seat(game.players(state)[0])]
            return game.reseat(state, self._seats)
        assert moves, "nobody can move"
        # Each kind is as likely as any other, however many are listed.
        kind = random.choice(list(dict.fromkeys(type(move) for _, move in moves)))
        player, move = random.choice([(player, move) for player, move in moves if type(move) is kind])
        return game.play(state, player, move, self._now)

    def _come_or_go(self) -> Step[Any]:
        game, state, id = self.game, self.state, self._random.choice(self.ids)
        seats = [Seat(seat.id, team=game.team_of(state, seat.id)) for seat in self._seats if seat.id != id]
        if len(seats) == len(self._seats) or self._random.random() < 0.5:
            teams = game.open_teams(state, id) or [game.team_of(state, id)]
            seats.append(Seat(id, team=self._random.choice(teams)))
        self._seats = seats
        return game.reseat(state, seats)
