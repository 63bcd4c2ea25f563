"""The table's view of the network. Nothing here blocks: the radio works in a thread of its own."""

import logging
import queue
import string
import threading
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from appliance.box.addresses import lan_address
from appliance.box.alias import Alias
from appliance.box.radio import HOTSPOT_ADDRESS, hotspot_is_up
from appliance.box.reach import Hotspot, Reach
from appliance.box.saved_network import SavedNetwork
from appliance.box.switch import Switch
from appliance.kit.messages import _
from appliance.kit.rules import Malformed

__all__ = ["Hotspot", "Network", "Reach", "check_wifi"]

_log = logging.getLogger(__name__)
_STEP_SECONDS = 3
_SCAN_LASTS_SECONDS = 60


def check_wifi(name: str, password: str) -> None:
    """Refuse, with a sentence for the player, unless Wi-Fi allows this name and password."""
    if not name.strip():
        raise Malformed(_("Type the name of the Wi-Fi network."))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name + password):
        raise Malformed(_("A Wi-Fi name or password cannot hold line breaks or control characters."))
    if len(name.encode()) > 32:
        raise Malformed(_("That name is too long for a Wi-Fi network: 32 letters is the most."))
    raw_key = len(password) == 64 and set(password) <= set(string.hexdigits)
    if password and not raw_key and not 8 <= len(password.encode()) <= 63:
        raise Malformed(_("A Wi-Fi password has 8 to 63 characters. Leave it empty for an open network."))


class Network:
    """Follows this machine's address. If `managed`, also chooses between home network and hotspot."""

    def __init__(
        self, data: Path, *, managed: bool, in_game: Callable[[], bool], on_change: Callable[[Reach], None]
    ) -> None:
        self._in_game = in_game
        self._on_change = on_change
        self._memory = SavedNetwork(data) if managed else None
        self._switch = Switch(self._memory, in_game, self._publish) if self._memory else None
        self._alias = Alias()
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._stopped = False
        self._scan_at = 0.0
        address = lan_address()
        self.reach = Reach(address, joining=managed and not address)
        if self._memory and self._memory.kept.on_hotspot and hotspot_is_up():
            self.reach = Reach(HOTSPOT_ADDRESS, self._memory.kept.hotspot)

    @property
    def hotspot_forced(self) -> bool:
        return bool(self._memory and self._memory.kept.forced)

    def start(self) -> None:
        threading.Thread(target=self._work, name="network", daemon=True).start()

    def stop(self) -> None:
        """The hotspot stays up, so that phones keep their Wi-Fi while the table restarts."""
        self._stopped = True
        self._jobs.put(lambda: None)

    def nearby(self) -> list[str]:
        """The networks last seen, strongest first. Asking brings a fresh scan, but never mid-game."""
        if not self._switch:
            return []
        if time.monotonic() >= self._scan_at:
            self._scan_at = time.monotonic() + _SCAN_LASTS_SECONDS
            self._jobs.put(partial(self._scan_between_games, self._switch))
        return list(self._switch.nearby)

    def join(self, name: str, password: str) -> None:
        check_wifi(name, password)
        if self._switch:
            self._jobs.put(partial(self._switch.join, name, password))

    def force_hotspot(self, on: bool) -> None:
        if self._switch:
            self._jobs.put(partial(self._switch.force_hotspot, on))

    def _scan_between_games(self, switch: Switch) -> None:
        # A scan takes the radio off its channel, which players would feel.
        if not self._in_game():
            switch.scan()

    def _work(self) -> None:
        while not self._stopped:
            _survive(self._step)
            with suppress(queue.Empty):
                _survive(self._jobs.get(timeout=_STEP_SECONDS))
        self._alias.point_at(None)

    def _step(self) -> None:
        if self._switch:
            self._switch.step()
            self._alias.point_at(self.reach.address)
            if self.reach.address and not self._scan_at:
                self.nearby()  # So that the first phone to ask gets a list.
        else:
            self._publish(Reach(lan_address()))

    def _publish(self, reach: Reach) -> None:
        if reach != self.reach and not self._stopped:
            self.reach = reach
            self._on_change(reach)


def _survive(job: Callable[[], None]) -> None:
    """One fault must not leave the box without anyone to start its hotspot."""
    try:
        job()
    except Exception:
        _log.exception("Trouble while minding the network")
