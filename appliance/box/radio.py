"""The Wi-Fi radio, through NetworkManager's nmcli.

No shell reads these commands. A password travels on standard input alone, and nothing that nmcli
prints is logged or raised, since it names networks.
"""

import os
import subprocess
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.box.addresses import home_addresses
from appliance.box.reach import Hotspot

# systemd/dnsmasq.conf and systemd/installer/uninstall.sh repeat these two.
HOTSPOT_ADDRESS = "10.42.42.1"
_HOTSPOT_PROFILE = "dinnerbell-hotspot"
_JOINED_PROFILE = "dinnerbell-wifi"
_WAIT_SECONDS = 45
# `setup.sh install --more-phones` points this at the firmware that holds more.
_FIRMWARE = Path("/etc/alternatives/cyfmac43455-sdio.bin")
# Management frame protection is reported to break a Pi's Broadcom chip as an access point.
_HOTSPOT_SETTINGS = (
    *("wifi.mode", "ap", "wifi.band", "bg", "wifi.channel", "6"),
    *("ipv4.method", "shared", "ipv4.addresses", f"{HOTSPOT_ADDRESS}/24", "ipv6.method", "disabled"),
    *("wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn", "wifi-sec.pmf", "disable"),
    *("wifi-sec.pairwise", "ccmp", "wifi-sec.group", "ccmp"),
)


class RadioError(Exception):
    """A command failed. The text is safe to log."""


class Device(NamedTuple):
    name: str
    state: str
    profile: str


class Saved(NamedTuple):
    profile: str
    network: str
    ours: bool


def device() -> Device | None:
    """The first Wi-Fi interface that NetworkManager may use, with the profile that is active on it."""
    for kind, state, profile, name in _table("TYPE,STATE,CON-UUID,DEVICE", "device", "status"):
        if kind == "wifi" and state != "unmanaged":
            return Device(name, state, profile)
    return None


def scan(radio: Device) -> dict[str, str]:
    """The networks in range, strongest first, each with its security ('WPA2 WPA3', or '' if open)."""
    found: dict[str, str] = {}
    command = ("device", "wifi", "list", "ifname", radio.name, "--rescan", "yes")
    # The first scan after a hotspot may hear nothing.
    for security, name in _table("SECURITY,SSID-HEX", *command) or _table("SECURITY,SSID-HEX", *command):
        with suppress(ValueError):  # A name that is not UTF-8 cannot be typed on a phone.
            if network := bytes.fromhex(name).decode().strip("\0"):
                found.setdefault(network, security)
    return found


def saved() -> list[Saved]:
    """The Wi-Fi networks that the box joins by itself."""
    return [
        Saved(profile, _network_of(profile), name == _JOINED_PROFILE)
        for kind, automatic, profile, name in sorted(
            _table("TYPE,AUTOCONNECT,UUID,NAME", "connection", "show")
        )
        if kind == "802-11-wireless" and automatic == "yes"
    ]


def connect(profile: str, password: str = "") -> None:
    command = ("connection", "up", "uuid", profile)
    if not password:
        _nmcli(*command)
        return
    # In octal, spaces and backslashes reach NetworkManager as they were typed.
    escaped = "".join(f"\\{byte:03o}" for byte in password.encode())
    _nmcli(*command, "passwd-file", "/dev/stdin", secret=f"802-11-wireless-security.psk:{escaped}\n")


def join(radio: Device, name: str, password: str, security: str | None) -> None:
    """Join a network, and save it only if that works. `security` is None for one that no scan saw."""
    settings = ["wifi.hidden", "yes" if security is None else "no"]
    if password:
        settings += ["wifi-sec.key-mgmt", "sae" if security == "WPA3" else "wpa-psk"]
    earlier = [old.profile for old in saved() if old.ours and old.network == name]
    profile = _try(radio, _JOINED_PROFILE, name, password, *settings)
    _nmcli("connection", "modify", "uuid", profile, "connection.autoconnect", "yes")
    for old in earlier:
        _forget("uuid", old)


def keep_saved() -> None:
    """Have the saved networks written through to the card, which takes root."""
    _run(["systemctl", "--no-ask-password", "start", "dinnerbell-wifi.service"])


def start_hotspot(radio: Device, hotspot: Hotspot) -> None:
    stop_hotspot()
    _try(radio, _HOTSPOT_PROFILE, hotspot.name, hotspot.password, *_HOTSPOT_SETTINGS)


def stop_hotspot() -> None:
    _forget("id", _HOTSPOT_PROFILE)
    # Its address outlives the command by a moment.
    deadline = time.monotonic() + 5
    while hotspot_is_up() and time.monotonic() < deadline:
        time.sleep(0.1)


def hotspot_is_up() -> bool:
    return HOTSPOT_ADDRESS in home_addresses()


def holds_more_phones() -> bool:
    return _FIRMWARE.resolve().name.endswith("-minimal.bin")


def count_phones(radio: Device) -> int:
    lines = _run(["iw", "dev", radio.name, "station", "dump"]).splitlines()
    return sum(line.startswith("Station ") for line in lines)


def _try(radio: Device, title: str, name: str, password: str, *settings: str) -> str:
    """Bring up a profile that lives in memory alone, so that a failure or a power cut leaves nothing."""
    profile = str(uuid.uuid4())
    _nmcli(
        *("connection", "add", "save", "no", "type", "wifi", "ifname", radio.name, "con-name", title),
        *("connection.uuid", profile, "autoconnect", "no", *settings, "ssid", name),
    )
    try:
        connect(profile, password)
    except RadioError:
        _forget("uuid", profile)
        raise
    return profile


def _forget(by: str, profile: str) -> None:
    with suppress(RadioError):  # It may not exist.
        _nmcli("connection", "delete", by, profile)


def _network_of(profile: str) -> str:
    return _nmcli(
        "--escape", "no", "-g", "802-11-wireless.ssid", "connection", "show", "uuid", profile
    ).removesuffix("\n")


def _table(fields: str, *command: str) -> list[list[str]]:
    """Rows of fields. Only the last may hold a colon."""
    lines = _nmcli("--escape", "no", "-g", fields, *command).split("\n")
    rows = (line.split(":", fields.count(",")) for line in lines)
    return [row for row in rows if len(row) == fields.count(",") + 1]


def _nmcli(*arguments: str, secret: str = "") -> str:
    return _run(["nmcli", "--wait", str(_WAIT_SECONDS), *arguments], secret)


def _run(command: list[str], secret: str = "") -> str:
    try:
        done = subprocess.run(
            command,
            input=secret,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env={"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C.UTF-8"},
            timeout=_WAIT_SECONDS + 15,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RadioError(f"{command[0]}: {type(error).__name__}") from None
    if done.returncode:
        raise RadioError(f"{command[0]} ended with status {done.returncode}")
    return done.stdout
