"""When the box uses the home network, and when its own hotspot.

The addresses on the interfaces say where it stands, so an idle box at home runs no command at all.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from appliance.box import radio
from appliance.box.addresses import home_addresses
from appliance.box.radio import HOTSPOT_ADDRESS, Device, RadioError
from appliance.box.reach import Reach
from appliance.box.saved_network import SavedNetwork
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.text import tidy

_log = logging.getLogger(__name__)

# Seconds to wait for the home network, from when NetworkManager first answers, which on a slow Pi is
# half a minute after the table starts. After a power cut mid-game, the router is starting too.
_WAIT_FOR_CABLE = 15
_WAIT_FOR_WIFI = 45
_WAIT_FOR_ROUTER = 180
_WAIT_FOR_NETWORK_MANAGER = 180
# Seconds between tries. Looks for home from an empty hotspot grow rarer, since each interrupts it.
_REJOIN_EVERY = 30
_FIRST_RETRY, _RAREST_RETRY = 3, 60
_FIRST_LOOK, _RAREST_LOOK = 120, 3600
_COUNT_EVERY = 10
_NEWS_LASTS = 120

_LOOKING = _("Looking for a network…")
_JOINING = _("Joining the Wi-Fi…")
_GONE = _(
    "The network is gone, but the game is saved. Wait, or unplug and replug the box to use its hotspot."
)
_RESUMING = _("Waiting up to 3 minutes for this game’s network. After that the box starts its own hotspot.")
_STARTING = _("Starting the hotspot…")
_NO_RADIO = _("This box has no Wi-Fi, so it needs a network cable.")
_BLOCKED = _("Wi-Fi is switched off. Set its country with raspi-config, or use a network cable.")
_NO_HOTSPOT = _("The hotspot did not start.")
_NO_HOME = _("No known network is in range, so the hotspot stays on.")


class _Unusable(RadioError):
    """There is no radio to use."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.text)
        self.message = message


class Switch:
    """Every method blocks while the radio works, so one thread calls them all."""

    def __init__(
        self, memory: SavedNetwork, in_game: Callable[[], bool], publish: Callable[[Reach], None]
    ) -> None:
        self._memory = memory
        self._in_game = in_game
        self._publish = publish
        self.nearby: dict[str, str] = {}
        self._address: str | None = None
        self._been_home = False
        self._lost_at: float | None = None
        self._expects_wifi = False
        self._began = time.monotonic()
        self._hotspot_radio: Device | None = None
        self._phones = 0
        self._look_every = _FIRST_LOOK
        self._look_at = time.monotonic() + _FIRST_LOOK
        self._retry_every = _FIRST_RETRY
        self._retry_at = self._rejoin_at = self._count_at = self._news_until = 0.0
        self._trouble: Message | None = None
        self._news: Message | None = None

    def step(self) -> None:
        """Look at the interfaces, do what is due, and publish how things stand."""
        addresses = home_addresses()
        kept = self._memory.kept
        # A hotspot that we do not remember has a password that we do not know.
        if HOTSPOT_ADDRESS in addresses and kept.on_hotspot:
            self._mind_hotspot(cable=len(addresses) > 1)
        elif kept.forced or HOTSPOT_ADDRESS in addresses or (kept.on_hotspot and self._in_game()):
            self._insist_on_hotspot()
        elif addresses:
            self._settle_at_home()
        else:
            self._wait_for_home()
        self._show()

    def join(self, name: str, password: str) -> None:
        """Move to this network, or come back to where we were."""
        shown = tidy(name)
        self._news = None
        # The old codes are about to lead nowhere.
        notice = _("Joining “{network}”… Then put your phone on it and scan the code.", network=shown)
        self._publish(Reach(None, None, (notice,), joining=True))
        was_on_hotspot = radio.hotspot_is_up()
        before = None
        try:
            before = _usable_radio()
            radio.stop_hotspot()
            self.scan()
            radio.join(before, name, password, self.nearby.get(name))
        except RadioError as error:
            _log.warning("Could not join a Wi-Fi network: %s", error)
            reason = self._why_not(name, password, error)
            self._tell(_("Could not join “{network}”. {reason}", network=shown, reason=reason))
            if was_on_hotspot:
                self._start_hotspot()
            elif before and before.profile:
                with suppress(RadioError):
                    radio.connect(before.profile)
        else:
            try:
                radio.keep_saved()
            except RadioError as error:
                _log.warning("The new Wi-Fi network may not survive a pulled plug: %s", error)
            self._memory.keep(forced=False)
            self._settle_at_home()
            self._tell(
                _("The box is now on “{network}”. Put your phone on it and scan the code.", network=shown)
            )

    def force_hotspot(self, on: bool) -> None:
        self._news = None
        self._memory.keep(forced=on)
        up = radio.hotspot_is_up()
        if on and not up:
            self._start_hotspot()
            if self._trouble:
                # Trying for ever would keep knocking the box off the network that it has.
                self._memory.keep(forced=False)
                self._tell(self._trouble)
        elif up and not on:
            self._show(_LOOKING)
            if not self._look_for_home():
                self._tell(_NO_HOME)

    def scan(self) -> None:
        """Refresh `nearby`. A hotspot cannot scan, so it keeps the list from before it started."""
        with suppress(RadioError):
            device = _usable_radio()
            if not radio.hotspot_is_up():
                self.nearby = radio.scan(device)

    def _wait_for_home(self) -> None:
        now = time.monotonic()
        if self._lost_at is None:
            if not self._ask_for_known_wifi() and now < self._began + _WAIT_FOR_NETWORK_MANAGER:
                return
            now = time.monotonic()
            self._lost_at, self._rejoin_at = now, now + _REJOIN_EVERY
        elif not self._expects_wifi and now < self._lost_at + _WAIT_FOR_WIFI:
            self._ask_for_known_wifi()  # Saved networks may load after NetworkManager answers.
        waited = now - self._lost_at
        if self._in_game():
            give_up = not self._been_home and waited >= _WAIT_FOR_ROUTER
        else:
            give_up = waited >= (_WAIT_FOR_WIFI if self._expects_wifi else _WAIT_FOR_CABLE)
        if give_up:
            self._insist_on_hotspot()
        elif now >= self._rejoin_at:
            # NetworkManager stops trying a network that has failed a few times.
            self._rejoin()
            self._rejoin_at = time.monotonic() + _REJOIN_EVERY

    def _ask_for_known_wifi(self) -> bool:
        """Whether NetworkManager answered."""
        try:
            self._expects_wifi = bool(radio.saved())
        except RadioError:
            return False
        return True

    def _insist_on_hotspot(self) -> None:
        if time.monotonic() >= self._retry_at:
            self._start_hotspot()

    def _mind_hotspot(self, cable: bool) -> None:
        now = time.monotonic()
        if now < self._count_at:
            return
        self._count_at = now + _COUNT_EVERY
        with suppress(RadioError):
            self._hotspot_radio = self._hotspot_radio or _usable_radio()
            self._phones = radio.count_phones(self._hotspot_radio)
        if self._phones or self._memory.kept.forced or self._in_game():
            self._look_every = _FIRST_LOOK
            self._look_at = now + _FIRST_LOOK
        elif cable or now >= self._look_at:
            self._look_for_home()
            self._look_every = min(self._look_every * 2, _RAREST_LOOK)
            self._look_at = time.monotonic() + self._look_every

    def _look_for_home(self) -> bool:
        """Leave the hotspot for a cable or a known network. With neither, the hotspot comes back."""
        cable = any(address != HOTSPOT_ADDRESS for address in home_addresses())
        if not cable and not _knows_wifi():
            return False
        radio.stop_hotspot()
        if cable or self._rejoin():
            self._settle_at_home()
            return True
        self._start_hotspot(quietly=True)
        return False

    def _rejoin(self) -> bool:
        """Connect to the strongest known network in range that will have us."""
        self.scan()
        with suppress(RadioError):
            device = _usable_radio()
            known = radio.saved()
            # NetworkManager may have got there first, or be on its way.
            active = [saved.profile for saved in known if saved.profile == device.profile]
            if active and device.state == "connected":
                return True
            in_range = [saved.profile for name in self.nearby for saved in known if saved.network == name]
            for profile in dict.fromkeys(active + in_range):
                with suppress(RadioError):
                    radio.connect(profile)
                    return True
        return False

    def _settle_at_home(self) -> None:
        self._been_home, self._lost_at, self._trouble = True, None, None
        self._memory.keep(on_hotspot=False)

    def _start_hotspot(self, quietly: bool = False) -> None:
        try:
            device = _usable_radio()
            if not quietly:
                self._show(_STARTING)
                self.scan()
            radio.start_hotspot(device, self._memory.kept.hotspot)
        except RadioError as error:
            trouble = error.message if isinstance(error, _Unusable) else _NO_HOTSPOT
            if trouble != self._trouble:
                _log.warning("Could not start the hotspot: %s", error)
            self._trouble = trouble
            self._retry_at = time.monotonic() + self._retry_every
            self._retry_every = min(self._retry_every * 2, _RAREST_RETRY)
        else:
            self._memory.keep(on_hotspot=True)
            self._hotspot_radio, self._phones, self._lost_at, self._trouble = device, 0, None, None
            self._retry_every = _FIRST_RETRY
            self._look_at = time.monotonic() + self._look_every

    def _why_not(self, name: str, password: str, error: RadioError) -> Message:
        if isinstance(error, _Unusable):
            return error.message
        if name not in self.nearby:
            return _("The box cannot see it. Check its name, and that it has a 2.4 GHz band.")
        if "802.1X" in self.nearby[name]:
            return _("It asks for a user name, which the box cannot give.")
        if not self.nearby[name] and password:
            return _("It has no password, so leave that empty.")
        return _("Check the password.")

    def _tell(self, news: Message) -> None:
        self._news, self._news_until = news, time.monotonic() + _NEWS_LASTS

    def _show(self, doing: Message | None = None) -> None:
        addresses = home_addresses()
        kept = self._memory.kept
        on_hotspot = HOTSPOT_ADDRESS in addresses and kept.on_hotspot
        if on_hotspot:
            self._address = HOTSPOT_ADDRESS
        elif self._address not in addresses or not self._in_game():
            # A seat belongs to an address, so a cable plugged in mid-game does not change the code.
            self._address = next(iter(addresses), None)
        news = self._news if time.monotonic() < self._news_until else None
        notices = tuple(dict.fromkeys(filter(None, (news, doing or self._standing(on_hotspot)))))
        joining = not (self._address or self._trouble or (self._been_home and self._in_game()))
        self._publish(Reach(self._address, kept.hotspot if on_hotspot else None, notices, joining))

    def _standing(self, on_hotspot: bool) -> Message | None:
        if on_hotspot and (crowding := _crowding(self._phones)):
            return crowding
        if self._trouble or self._address:
            return self._trouble
        if self._in_game():
            return _GONE if self._been_home else _RESUMING
        return _JOINING if self._expects_wifi else _LOOKING


def _usable_radio() -> Device:
    device = radio.device()
    if device is None:
        raise _Unusable(_NO_RADIO)
    if device.state == "unavailable":
        raise _Unusable(_BLOCKED)
    return device


def _knows_wifi() -> bool:
    try:
        return bool(radio.saved())
    except RadioError:  # NetworkManager may still be starting.
        return True


def _crowding(phones: int) -> Message | None:
    most, crowd = (19, 17) if radio.holds_more_phones() else (8, 6)
    if phones < crowd:
        return None
    return ngettext(
        "{count} phone is on the hotspot, which holds about {most}. More players can share a phone.",
        "{count} phones are on the hotspot, which holds about {most}. More players can share a phone.",
        phones,
        most=most,
    )
