"""NetworkManager, iw, the interfaces and the clock. test_radio.py holds this fake to the real ones."""

import re
import subprocess
import time
from dataclasses import dataclass
from types import SimpleNamespace

import ifaddr

_TIMED_OUT, _NOT_FOUND, _NOT_RUNNING, _NO_SUCH_PROFILE = 3, 4, 8, 10


@dataclass
class Router:
    password: str
    address: str
    security: str = "WPA2"


@dataclass
class Profile:
    title: str
    settings: dict
    password: str = ""
    on_disk: bool = False

    @property
    def is_hotspot(self):
        return self.settings.get("wifi.mode") == "ap"


class _Refused(Exception):
    pass


class FakeNetworkManager:
    def __init__(self):
        self.now = 1000.0
        self.routers = {}
        self.profiles = {}
        self.active = ""
        self.cable = None
        self.phones = 0
        self.radio = "on"  # or "off", or "missing"
        self.running = self.can_be_hotspot = True
        self.commands = []
        self._hotspot_ended = 0.0
        self._deaf = False

    def stand_in(self, monkeypatch):
        monkeypatch.setattr(subprocess, "run", self.run)
        monkeypatch.setattr(ifaddr, "get_adapters", self._adapters)
        monkeypatch.setattr(time, "monotonic", lambda: self.now)
        monkeypatch.setattr(time, "sleep", self.pass_time)
        return self

    def pass_time(self, seconds):
        self.now += seconds

    def remember(self, name, password):
        """A network that Raspberry Pi Imager saved."""
        self.profiles[name] = Profile(
            "preconfigured", {"ssid": name, "autoconnect": "yes"}, password, on_disk=True
        )

    def lose_power(self):
        self.profiles = {key: profile for key, profile in self.profiles.items() if profile.on_disk}
        self.active, self.phones = "", 0

    def lose_router(self, name):
        if self.network == name:
            self.active = ""
        return self.routers.pop(name)

    def phone_joins(self, hotspot):
        assert (self.network, self.profiles[self.active].password) == (hotspot.name, hotspot.password)
        self.phones += 1

    def switch_wifi_off(self):
        self.radio, self.active = "off", ""

    @property
    def network(self):
        return self.profiles[self.active].settings["ssid"] if self.active else None

    @property
    def on_hotspot(self):
        return bool(self.active) and self.profiles[self.active].is_hotspot

    def run(self, command, *, input, **options):
        assert not options.get("shell")
        self.commands.append(command)
        try:
            lines = self._stations(command) if command[0] == "iw" else self._nmcli(command, input)
        except _Refused as refusal:
            return subprocess.CompletedProcess(command, refusal.args[0], "", "")
        return subprocess.CompletedProcess(command, 0, "".join(f"{line}\n" for line in lines), "")

    def _adapters(self):
        wifi = None
        if self.on_hotspot or self.now < self._hotspot_ended + 0.5:
            wifi = "10.42.42.1"
        elif self.active:
            wifi = self.routers[self.network].address
        return [
            SimpleNamespace(name=name, ips=[SimpleNamespace(ip=address)] if address else [])
            for name, address in {"lo": "127.0.0.1", "eth0": self.cable, "wlan0": wifi}.items()
        ]

    def _stations(self, command):
        assert command == ["iw", "dev", "wlan0", "station", "dump"]
        stations = (
            [f"Station 02:00:00:00:{n + 1:02}:00 (on wlan0)", "\tauthorized:\tyes"]
            for n in range(self.phones)
        )
        return [line for station in stations for line in station]

    def _nmcli(self, command, secret):
        if not self.running:
            raise _Refused(_NOT_RUNNING)
        match command:
            case ["nmcli", "--wait", _, "--escape", "no", "-g", *query]:
                return self._answer(query)
            case ["nmcli", "--wait", _, "connection", "add", "save", "no", *pairs]:
                settings = dict(zip(pairs[::2], pairs[1::2], strict=True))
                self.profiles[settings["connection.uuid"]] = Profile(settings["con-name"], settings)
            case ["nmcli", "--wait", wait, "connection", "up", "uuid", key, *_]:
                self._up(key, secret, int(wait))
            case ["nmcli", "--wait", _, "connection", "modify", "uuid", key, "connection.autoconnect", "yes"]:
                self.profiles[key].settings["autoconnect"] = "yes"
            case ["systemctl", "--no-ask-password", "start", "dinnerbell-wifi.service"]:
                # As on Trixie, a profile that was only saved may not outlast the power.
                for profile in self.profiles.values():
                    profile.on_disk = profile.settings["autoconnect"] == "yes"
            case ["nmcli", "--wait", _, "connection", "delete", "uuid" | "id", which]:
                self._delete(which)
            case _:
                raise AssertionError(f"The real NetworkManager was never asked {command}")
        return []

    def _answer(self, query):
        match query:
            case ["TYPE,STATE,CON-UUID,DEVICE", "device", "status"]:
                idle = "disconnected" if self.radio == "on" else "unavailable"
                wifi = [
                    f"wifi:{'connected' if self.active else idle}:{self.active}:wlan0",
                    f"wifi-p2p:{idle}::p2p-dev-wlan0",
                ]
                return ["ethernet:unavailable::eth0", *(wifi if self.radio != "missing" else [])]
            case ["SECURITY,SSID-HEX", "device", "wifi", "list", "ifname", "wlan0", "--rescan", "yes"]:
                self.now += 4
                heard = {} if self._deaf else self.routers
                self._deaf = False
                return [f"{router.security}:{name.encode().hex().upper()}" for name, router in heard.items()]
            case ["TYPE,AUTOCONNECT,UUID,NAME", "connection", "show"]:
                return [
                    "802-3-ethernet:yes:wired:Wired connection 1",
                    *(
                        f"802-11-wireless:{p.settings['autoconnect']}:{key}:{p.title}"
                        for key, p in self.profiles.items()
                    ),
                ]
            case ["802-11-wireless.ssid", "connection", "show", "uuid", key]:
                return [self.profiles[key].settings["ssid"]]
        raise AssertionError(f"The real NetworkManager was never asked {query}")

    def _up(self, key, secret, wait):
        if key not in self.profiles:
            raise _Refused(_NO_SUCH_PROFILE)
        profile = self.profiles[key]
        if secret:
            profile.password = bytes(int(octal, 8) for octal in re.findall(r"\\(\d{3})", secret)).decode()
        self._disconnect()
        router = self.routers.get(profile.settings["ssid"])
        if not (self.can_be_hotspot if profile.is_hotspot else router):
            self.now += 25
            raise _Refused(_NOT_FOUND)
        if not profile.is_hotspot and router.password != profile.password:
            self.now += wait
            raise _Refused(_TIMED_OUT)
        self.now += 3
        self.active = key

    def _delete(self, which):
        keys = [key for key, profile in self.profiles.items() if which in (key, profile.title)]
        if not keys:
            raise _Refused(_NO_SUCH_PROFILE)
        if self.active in keys:
            self._disconnect()
        for key in keys:
            del self.profiles[key]

    def _disconnect(self):
        if self.on_hotspot:
            # As in the virtual machine: the address lingers, and the next scan hears nothing.
            self._hotspot_ended, self._deaf, self.phones = self.now, True, 0
        self.active = ""
