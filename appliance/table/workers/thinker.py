"""Where bots think. The hot bot gets a process of its own, so that no move waits for its search."""

import os
import selectors
import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from appliance.kit import catalog, codec
from appliance.kit.messages import Message
from appliance.kit.rules import Decision, Level, PlayerId
from appliance.table.moves import type_of

_BUDGET_S = 0.6
# Long enough for a slow machine to start the process too.
_PATIENCE_S = 10.0


class Answer(NamedTuple):
    # Of the chosen move.
    position: int
    reason: Message | None


class BotView(Struct, frozen=True):
    """All that a bot is told: its seat's view."""

    game: str
    me: PlayerId
    public: Any
    private: Any
    moves: list[Any]
    for_a_hint: bool = False


class Thinker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_up(self) -> bool:
        return self._process is not None

    def choose(self, level: Level, view: BotView) -> Answer:
        if level == "hot" and len(view.moves) > 1:
            try:
                return self._ask_process(view)
            except (OSError, ValueError):
                self.rest()
        # With no process a bot makes do with less thought, but a hint must be the same as ever.
        return _choose("medium" if level == "hot" and not view.for_a_hint else level, view)

    def rest(self) -> None:
        """End the process, which holds memory that a small Pi has other uses for."""
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()

    def _ask_process(self, view: BotView) -> Answer:
        if self._process is None:
            command = [sys.executable, "-P", "-m", __name__]
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, bufsize=0, start_new_session=True
            )
        ask, answer = self._process.stdin, self._process.stdout
        assert ask and answer
        ask.write(codec.encode(view) + b"\n")
        # Not select(): with many phones connected, the pipe's number can be too high for it.
        with selectors.DefaultSelector() as selector:
            selector.register(answer, selectors.EVENT_READ)
            if not selector.select(_PATIENCE_S):
                raise TimeoutError
        return codec.decode(answer.readline(), Answer)


def _choose(level: Level, view: BotView) -> Answer:
    deadline = time.monotonic() + _BUDGET_S
    decision = Decision(
        level,
        view.me,
        view.public,
        view.private,
        view.moves,
        Random(),
        lambda: time.monotonic() > deadline,
    )
    game = catalog.games()[view.game]
    move, reason = game.hint(decision) if view.for_a_hint else (game.choose(decision), None)
    return Answer(view.moves.index(move), reason)


def _read(line: bytes) -> BotView:
    plain = codec.decode(line, BotView)
    game = catalog.games()[plain.game]
    kinds = {type_of(kind): kind for kind in game.moves}
    return BotView(
        plain.game,
        plain.me,
        codec.convert(plain.public, game.public_type),
        codec.convert(plain.private, game.private_type),
        [codec.convert(move, kinds[move["type"]]) for move in plain.moves],
        plain.for_a_hint,
    )


if __name__ == "__main__":
    os.nice(10)
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            os.write(sys.stdout.fileno(), codec.encode(_choose("hot", _read(line))) + b"\n")
