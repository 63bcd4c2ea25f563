"""Which phones are listening, and whether a bell has been heard, since the table started."""

import math
import threading
from collections import Counter
from collections.abc import Callable, Mapping

from appliance.table.state import Phone, PhoneId

NIGHT_ENDS_AFTER_S = 8 * 3600

_AWAY_AFTER_HANGING_UP_S = 15.0
# For a script that only polls, and for phones finding their way back after a restart.
_AWAY_AFTER_SILENCE_S = 60.0
_SEATS_OPEN_S = 300.0


class Presence:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # The next change copies this into the state, so that an idle ring need not be a change itself.
        self.bell_has_rung = False
        self._lock = threading.Lock()
        self._streams: Counter[PhoneId] = Counter()
        self._away_at: dict[PhoneId, float] = {}
        self._heard_at: dict[PhoneId, float] = {}
        self._used_at: dict[PhoneId, float] = {}
        self._reached_here: set[PhoneId] = set()
        self._seats_open_until = -math.inf

    def hear(self, phone: PhoneId, streams: int = 0) -> None:
        """A request came from this phone, or it opened (+1) or closed (-1) a stream."""
        with self._lock:
            now = self._heard_at[phone] = self._clock()
            self._away_at[phone] = now + (_AWAY_AFTER_HANGING_UP_S if streams else _AWAY_AFTER_SILENCE_S)
            self._streams[phone] += streams
            if not self._streams[phone]:
                del self._streams[phone]
            if streams >= 0:
                self._reached_here.add(phone)

    def use(self, phone: PhoneId) -> None:
        """Someone has joined or moved on it. Only this shows that people are at a display."""
        self.hear(phone)
        with self._lock:
            self._used_at[phone] = self._clock()

    def address_changed(self) -> None:
        with self._lock:
            self._reached_here.clear()

    def has_reached_here(self, phone: PhoneId) -> bool:
        """It has been heard from since the table's address last changed."""
        return phone in self._reached_here

    def open_seats(self) -> None:
        """After a change of network, one ring lets everyone take their seat back for a while."""
        self._seats_open_until = self._clock() + _SEATS_OPEN_S

    @property
    def seats_are_open(self) -> bool:
        return self._clock() < self._seats_open_until

    def is_connected(self, phone: PhoneId) -> bool:
        return phone in self._streams

    def quiet(self, phones: Mapping[PhoneId, Phone]) -> tuple[frozenset[PhoneId], frozenset[PhoneId]]:
        """Which of the table's phones are away, and which have not been heard from tonight."""
        now = self._clock()
        with self._lock:
            self._away_at = {phone: self._away_at.get(phone, now + _AWAY_AFTER_SILENCE_S) for phone in phones}
            self._heard_at = {phone: self._heard_at.get(phone, -math.inf) for phone in self._away_at}
            self._used_at = {phone: self._used_at.get(phone, -math.inf) for phone in self._away_at}
            self._reached_here.intersection_update(self._away_at)
            silent = [phone for phone in self._away_at if phone not in self._streams]
            last_sign = {phone: self._heard_at[phone] for phone in silent}
            last_sign |= {id: self._used_at[id] for id, phone in phones.items() if phone.screen}
            return (
                frozenset(phone for phone in silent if now >= self._away_at[phone]),
                frozenset(phone for phone, at in last_sign.items() if now - at >= NIGHT_ENDS_AFTER_S),
            )
