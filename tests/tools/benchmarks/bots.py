"""How strong the Just Chillin bots are, and how long they think. Fails if a target is missed.

    python -m tests.tools.benchmarks.bots [--games 1000] [--seed figures] [--rows levels|modes|solo]

Games go through the real rules, and a bot gets only its seat's view. The bot on trial takes each seat in
turn, and a shared win is split. Time is this process's CPU time, over decisions with more than one move.
"""

import argparse
import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from appliance.games.just_chillin import bots
from appliance.games.just_chillin.rules import flow, view
from appliance.games.just_chillin.rules.state import Options
from appliance.kit.rules import Seat

_HOT_WINS = 0.40
_HOT_MS = 30


class _Row(NamedTuple):
    level: str
    rivals: str | None
    players: int = 4
    simple: bool = False

    def __str__(self):
        against = f"v {self.players - 1} {self.rivals}" if self.rivals else "solo"
        return f"{self.level} {against}{', simple' * self.simple}"


_TARGET = _Row("hot", "medium")
_ROWS = {
    "levels": [_TARGET, _Row("medium", "mild"), _Row("mild", "random"), _Row("medium", "random")],
    "modes": [
        _Row("hot", "medium", 2),
        _Row("hot", "medium", 6),
        _Row("hot", "medium", simple=True),
    ],
    "solo": [_Row(level, None, 1) for level in ("hot", "medium", "mild")],
}


def _play(row, seed, number, thinking):
    """The bot's share of the win, and its score."""
    seats = tuple(f"p{seat}" for seat in range(row.players))
    me, random = seats[number % row.players], Random(f"minds.{seed}.{number}")
    seated = [Seat(id, bot=True) for id in seats]
    state = flow.new_game(seated, {}, Options(simple=row.simple), f"{seed}.{number}").state
    while state.phase != "over":
        player = flow.waiting_for(state)[0]
        moves = [offer.move for offer in flow.offers(state, player)]
        level = row.level if player == me else row.rivals
        if level == "random":
            move = random.choice(moves)
        else:
            table, hand = view.public(state), view.private(state, player).hand
            began = process_time()
            move = bots.choose(level, player, table, hand, moves, random)
            if player == me and len(moves) > 1:
                thinking.append(1000 * (process_time() - began))
        state = flow.play(state, player, move).state
    return (me in state.winners()) / len(state.winners()), state.totals()[me]


def _with_interval(samples):
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


def _measure(row, games, seed):
    """Prints the row, and returns the targets that it misses."""
    thinking = []
    wins, scores = zip(*(_play(row, seed, number, thinking) for number in range(games)), strict=True)
    (won, give), (score, take), ms = _with_interval(wins), _with_interval(scores), fmean(thinking)
    share = f"{won:.1%} ({won - give:.1%} to {min(1, won + give):.1%})" if row.rivals else ""
    print(f"{row!s:24}{share:26}{score:6.1f} ± {take:.1f}{ms:10.2f}{max(thinking):9.1f}", flush=True)
    missed = []
    if row.rivals and won - give <= 1 / row.players:
        missed.append(f"{row} is not clearly above par.")
    if row == _TARGET and won < _HOT_WINS:
        missed.append(f"{row} wins less than {_HOT_WINS:.0%}.")
    if ms > _HOT_MS:
        missed.append(f"{row} takes more than {_HOT_MS} ms a decision.")
    return missed


def _main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="games a row")
    parser.add_argument("--seed", default="figures")
    parser.add_argument("--rows", choices=_ROWS, default="levels")
    chosen = parser.parse_args()
    if chosen.games < 2:
        parser.error("An interval needs at least 2 games.")
    print(f"{chosen.games} games a row, seed {chosen.seed!r}, 95% intervals")
    print(f"{'':24}{'wins':26}{'score':>12}{'mean ms':>10}{'most ms':>9}")
    missed = [miss for row in _ROWS[chosen.rows] for miss in _measure(row, chosen.games, chosen.seed)]
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    _main()
