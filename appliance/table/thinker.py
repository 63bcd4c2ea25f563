"""Where bots think. The hot bot gets a process of its own, so that no move waits for its search."""

import os
import select
import subprocess
import sys
import time
from contextlib import suppress
from random import Random

import msgspec
from msgspec import Struct

from appliance.games.just_chillin import bots
from appliance.games.just_chillin.rules import moves
from appliance.games.just_chillin.rules.cards import Cards
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.rules import PlayerId
from appliance.table.moves import Level

_BUDGET_S = 0.6
# Long enough for a slow machine to start the process too.
_PATIENCE_S = 10.0


class Sight(Struct, frozen=True):
    """All that a bot is told: its seat's view."""

    me: PlayerId
    table: Public
    hand: Cards
    moves: tuple[moves.Play | moves.EndTurn | moves.Defend | moves.Take | moves.Assign, ...]


class Thinker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_up(self) -> bool:
        return self._process is not None

    def choose(self, level: Level, sight: Sight) -> int:
        """The index of the chosen move."""
        if level == "hot" and len(sight.moves) > 1:
            try:
                return self._ask_process(sight)
            except (OSError, ValueError):
                self.rest()
        return _choose("medium" if level == "hot" else level, sight)

    def rest(self) -> None:
        """End the process, which holds memory that a small Pi has other uses for."""
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()

    def _ask_process(self, sight: Sight) -> int:
        if self._process is None:
            command = [sys.executable, "-P", "-m", __name__]
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, bufsize=0, start_new_session=True
            )
        ask, answer = self._process.stdin, self._process.stdout
        assert ask and answer
        ask.write(msgspec.json.encode(sight) + b"\n")
        # Not select(): with many phones connected, the pipe's number can be too high for it.
        poller = select.poll()
        poller.register(answer, select.POLLIN)
        if not poller.poll(_PATIENCE_S * 1000):
            raise TimeoutError
        return int(answer.readline())


def _choose(level: Level, sight: Sight) -> int:
    deadline = time.monotonic() + _BUDGET_S
    move = bots.choose(
        level, sight.me, sight.table, sight.hand, sight.moves, Random(), lambda: time.monotonic() > deadline
    )
    return sight.moves.index(move)


if __name__ == "__main__":
    os.nice(10)
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            os.write(sys.stdout.fileno(), b"%d\n" % _choose("hot", msgspec.json.decode(line, type=Sight)))
