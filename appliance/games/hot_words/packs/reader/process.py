"""Reads a file in a child process, so that the libraries and hostile files cost the table nothing."""

import logging
import os
import pickle
import resource
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from appliance.games.hot_words.packs.reader.tables import MOST_BYTES, Source, TooBig
from appliance.kit.messages import _
from appliance.kit.rules import Refusal

MOST_MEMORY = 200 * 1024 * 1024
MOST_SECONDS = 20
# Typed text needs no library, and this much is read sooner than a process starts.
_SHORT_TEXT = 20_000

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


def within_limits(read: Callable[[Source], _Result], source: Source) -> _Result:
    """What `read(source)` gives, or the Refusal that it raises."""
    if len(source) > MOST_BYTES:
        raise TooBig(_("That list is too big: 1 MB is the most."))
    if isinstance(source, str) and len(source) <= _SHORT_TEXT:
        return read(source)
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((read, source)),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as failure:
        # The workbook library aborts when memory runs out, so the cause cannot be told from here.
        _log.info("A list was not read: %s %r", failure, (getattr(failure, "stderr", None) or b"")[-300:])
        raise TooBig(
            _("This file takes too much time or memory to read. Copy just the list into a new file.")
        ) from None
    result = pickle.loads(child.stdout)
    if isinstance(result, Refusal):
        raise result
    return cast(_Result, result)


def _child() -> None:
    # The limit on CPU time ends a child whose table has been killed.
    limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_CPU: MOST_SECONDS, resource.RLIMIT_CORE: 0}
    for limit, most in limits.items():
        # macOS may refuse a limit on memory.
        with suppress(ValueError, OSError):
            resource.setrlimit(limit, (most, most))
    read, source = pickle.load(sys.stdin.buffer)
    try:
        result = read(source)
    except Refusal as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _child()
