"""Which phones are listening. Nothing here is stored."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable

from appliance.table.state import PhoneId

AWAY_AFTER_S = 15.0


class Presence:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._streams: Counter[PhoneId] = Counter()
        self._heard: dict[PhoneId, float] = {}

    def hear(self, phone: PhoneId, streams: int = 0) -> None:
        """A request came from this phone, or it opened (+1) or closed (-1) a stream."""
        with self._lock:
            self._heard[phone] = self._clock()
            self._streams[phone] += streams
            if not self._streams[phone]:
                del self._streams[phone]

    def is_connected(self, phone: PhoneId) -> bool:
        return phone in self._streams

    def away(self, phones: Iterable[PhoneId]) -> frozenset[PhoneId]:
        now = self._clock()
        with self._lock:
            # After a restart every phone gets the same time to find its way back.
            self._heard = {phone: self._heard.get(phone, now) for phone in phones}
            quiet = (phone for phone, heard in self._heard.items() if now - heard >= AWAY_AFTER_S)
            return frozenset(phone for phone in quiet if phone not in self._streams)
