"""Which phones are listening. Nothing here is stored."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable

from appliance.table.state import PhoneId

_AWAY_AFTER_HANGING_UP_S = 15.0
# For a script that only polls, and for phones finding their way back after a restart.
_AWAY_AFTER_SILENCE_S = 60.0


class Presence:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._streams: Counter[PhoneId] = Counter()
        self._away_at: dict[PhoneId, float] = {}

    def hear(self, phone: PhoneId, streams: int = 0) -> None:
        """A request came from this phone, or it opened (+1) or closed (-1) a stream."""
        with self._lock:
            grace = _AWAY_AFTER_HANGING_UP_S if streams else _AWAY_AFTER_SILENCE_S
            self._away_at[phone] = self._clock() + grace
            self._streams[phone] += streams
            if not self._streams[phone]:
                del self._streams[phone]

    def is_connected(self, phone: PhoneId) -> bool:
        return phone in self._streams

    def away(self, phones: Iterable[PhoneId]) -> frozenset[PhoneId]:
        now = self._clock()
        with self._lock:
            self._away_at = {phone: self._away_at.get(phone, now + _AWAY_AFTER_SILENCE_S) for phone in phones}
            quiet = (phone for phone, away_at in self._away_at.items() if now >= away_at)
            return frozenset(phone for phone in quiet if phone not in self._streams)
