"""The box around the table: its settings, address, network, power, bell and buzzer."""

import ipaddress
import logging
import socket
import threading
from pathlib import Path

from msgspec.structs import replace

from appliance import VERSION, config
from appliance.box import power
from appliance.box.network import Network
from appliance.kit import catalog
from appliance.kit.messages import Message, _
from appliance.kit.view import BoxView, HotspotView
from appliance.table.table import Table
from appliance.wiring.bells import Pins
from web.server.streams import Streams

_NO_MICROPHONE = _("No microphone was found, so rings cannot be heard again. Play goes on.")

_log = logging.getLogger(__name__)


class RunningBox:
    def __init__(
        self,
        table: Table,
        streams: Streams,
        data: Path,
        listening: tuple[str, int],
        bell_key: str,
        is_appliance: bool,
    ) -> None:
        self.is_appliance = is_appliance
        self.bell_key = bell_key
        self._table, self._streams, self._data = table, streams, data
        self._bound, self._port = ipaddress.ip_address(listening[0]), listening[1]
        self._lock = threading.RLock()
        own_name = socket.gethostname().lower().removesuffix(".local")
        self._own_names = {"localhost", "dinnerbell", "dinnerbell.local", own_name, f"{own_name}.local"}
        self.settings, self._setting_problems = config.load(data)
        self._faults: list[Message] = []
        self._microphone_missing = self._no_speaker = False
        if self._bound.is_loopback and self.settings.address == "auto":
            self._faults.append(
                _(
                    "Only this computer can join: the table was started with --bind {address}.",
                    address=str(self._bound),
                )
            )
        for sentence in (*self._setting_problems, *self._faults):
            _log.warning("%s", sentence)
        self._network = Network(
            data,
            managed=is_appliance,
            in_game=lambda: table.moment.state.playing is not None,
            on_change=lambda reach: self.show(),
        )
        self.pins = Pins(table, self.settings, streams.ding, streams.press_enter, self._report)
        table.can_ring = lambda: self.pins.bell is not None or streams.has_display
        streams.on_display = self._display_came_or_went
        self.show()
        self._network.start()

    @property
    def hotspot_forced(self) -> bool:
        return self._network.hotspot_forced

    def host_names(self) -> set[str]:
        advertised = config.parse_address(self.settings.address)
        return self._own_names | {advertised[0]} if advertised else self._own_names

    def health(self) -> dict[str, object]:
        return {
            "ok": self._table.answers(within_s=3),
            "version": VERSION,
            "display": self._streams.has_display,
            **self.pins.health(),
        }

    def press_bell(self, wait_s: float | None = None, team: int | None = None) -> None:
        self.pins.press(wait_s, team)

    def test_pins(self, seconds: float) -> None:
        self.pins.test_for(seconds)

    def change_settings(self, values: dict[str, object]) -> None:
        with self._lock:
            try:
                self.settings = config.change(self._data, values)
                self._setting_problems = config.read(self._data)[1]
            except config.CannotSaveSettings:
                # Mute must work even when the file cannot be written.
                if list(values) != ["mute"] or not isinstance(values["mute"], bool):
                    raise
                self.settings = replace(self.settings, mute=values["mute"])
            self.pins.mute(self.settings.mute)
            self.show()

    def hear_from_display(self, clips: list[str], microphone_missing: bool, no_speaker: bool = False) -> None:
        if no_speaker and not self._no_speaker:
            _log.info("The display has no sound device.")
        self._microphone_missing, self._no_speaker = microphone_missing, no_speaker
        self._table.set_clips(clips)
        self.show()

    def nearby_networks(self) -> list[str]:
        return self._network.nearby()

    def join_network(self, name: str, password: str) -> None:
        self._network.join(name, password)

    def force_hotspot(self, on: bool) -> None:
        self._network.force_hotspot(on)

    def shut_down(self) -> None:
        self._table.save_clock()
        power.shut_down()

    def stop(self) -> None:
        self._network.stop()
        self.pins.stop()

    def _display_came_or_went(self) -> None:
        if self._streams.has_display:
            self.show()
        else:
            self.hear_from_display([], microphone_missing=False)

    def _report(self, sentence: Message) -> None:
        _log.warning("%s", sentence)
        self._faults.append(sentence)
        self.show()

    def show(self) -> None:
        with self._lock:
            settings, reach = self.settings, self._network.reach
            deaf = [_NO_MICROPHONE] if settings.microphone and self._microphone_missing else []
            self._table.set_box(
                BoxView(
                    url=self._url(),
                    hotspot=HotspotView(reach.hotspot.name, reach.hotspot.password)
                    if reach.hotspot
                    else None,
                    joining=reach.joining,
                    notices=(
                        *reach.notices,
                        *self._table.store.notices,
                        *self._faults,
                        *deaf,
                        *catalog.notices(),
                        *self._setting_problems,
                    ),
                    mute=settings.mute,
                    calm=settings.calm,
                    rotation=settings.rotation,
                    size=settings.size,
                    touch_bell=settings.touch_bell,
                    language=settings.language,
                    microphone=settings.microphone,
                    sound_output=settings.sound_output,
                    voice=settings.voice,
                    volume=settings.volume,
                    layout=settings.layout,
                    display=self._streams.has_display,
                    no_speaker=self._no_speaker,
                )
            )

    def _url(self) -> str | None:
        host: str | None = self._network.reach.address
        port = None
        if advertised := config.parse_address(self.settings.address):
            host, port = advertised
        elif not self._bound.is_unspecified:
            host = f"[{self._bound}]" if self._bound.version == 6 else str(self._bound)
        port = port or self._port
        return host and (f"http://{host}" if port == 80 else f"http://{host}:{port}")
