"""A file or a long text that a phone sends."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from appliance.games.hot_words.packs.reader.tables import MOST_BYTES, TooBig
from appliance.kit.messages import _
from appliance.kit.phone import TooFast, TooMuch, body

# A Pi has the memory for one reader.
_reading = threading.Lock()


@contextmanager
def upload(megabytes: int = 1) -> Iterator[bytes]:
    """The request's body. Only one is read at a time."""
    data = body(megabytes * MOST_BYTES, f"{megabytes} MB")
    if not _reading.acquire(blocking=False):
        raise TooFast(_("The table is reading another list. Try again in a moment."))
    try:
        yield data
    except TooBig as refusal:
        raise TooMuch(refusal.message) from None
    finally:
        _reading.release()
