import os
import queue
import socket
import subprocess
import threading
from types import SimpleNamespace

import ifaddr
import pytest

from appliance.box import network as network_module
from appliance.box.addresses import lan_address
from appliance.box.alias import Alias
from appliance.box.network import Network, Reach, check_wifi
from appliance.kit.rules import Malformed
from tests.box.fake_network_manager import FakeNetworkManager, Router


def _interfaces(monkeypatch, addresses):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=("fe80::1", 0, 2)), SimpleNamespace(ip=address)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("addresses", "best"),
    [
        ({"lo": "127.0.0.1"}, None),
        ({"lo": "10.255.255.254"}, None),
        ({"docker0": "172.17.0.1", "tailscale0": "100.64.0.5", "wlp3s0": "192.168.1.7"}, "192.168.1.7"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "10.0.0.4"}, "10.0.0.4"),
        ({"eth0": "169.254.3.3", "wlan0": "10.42.42.1"}, "10.42.42.1"),
        ({"virbr0": "192.168.122.1", "br0": "192.168.1.7"}, "192.168.1.7"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, "169.254.3.3"),
    ],
)
def test_phones_get_the_address_of_the_real_network(monkeypatch, addresses, best):
    _interfaces(monkeypatch, addresses)
    assert lan_address() == best


@pytest.mark.parametrize(
    ("name", "password", "problem"),
    [
        (" ", "", "Type the name"),
        ("é" * 17, "", "too long"),
        ("a\nb", "", "line breaks"),
        ("Home", "password\0", "control"),
        ("\ud800", "", "control"),
        ("Home", "7 chars", "8 to 63"),
        ("Home", "z" * 64, "8 to 63"),
    ],
)
def test_what_wifi_cannot_hold_gets_a_sentence(name, password, problem):
    with pytest.raises(Malformed, match=problem):
        check_wifi(name, password)


@pytest.mark.parametrize("password", ["", "8 chars!", "z" * 63, "f" * 64])
def test_any_name_and_password_that_wifi_allows_pass(password):
    assert check_wifi('-$(x); "🌶" \\', password) is None


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a Network. `changes` gets what it publishes."""
    monkeypatch.setattr(network_module, "_STEP_SECONDS", 0.01)
    monkeypatch.setattr(socket, "gethostname", lambda: "dinnerbell")
    started = []

    def start(managed, in_game=lambda: False):
        changes = queue.SimpleQueue()
        started.append(Network(tmp_path, managed=managed, in_game=in_game, on_change=changes.put))
        others = set(threading.enumerate())
        started[-1].start()
        started.extend(set(threading.enumerate()) - others)
        return started[0], changes

    yield start
    started[0].stop()
    started[1].join(5)
    assert not started[1].is_alive()


def test_a_laptop_follows_its_address_and_touches_nothing(start, tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: commands.append(command))
    _interfaces(monkeypatch, {"en0": "10.0.0.4"})
    network, changes = start(managed=False)
    assert network.reach == Reach("10.0.0.4")
    network.join("Home", "a password")
    network.force_hotspot(True)
    _interfaces(monkeypatch, {"en0": "10.0.0.5"})
    assert changes.get(timeout=5) == network.reach == Reach("10.0.0.5")
    assert (network.nearby(), network.hotspot_forced, commands, list(tmp_path.iterdir())) == (
        [],
        False,
        [],
        [],
    )


def _until(changes, wanted):
    while not wanted(reach := changes.get(timeout=5)):
        pass
    return reach


def test_the_box_does_what_a_phone_asks_in_its_own_thread(start, tmp_path, monkeypatch):
    wifi = FakeNetworkManager().stand_in(monkeypatch)
    wifi.routers["Home"] = Router("a password", "192.168.2.50")
    network, changes = start(managed=True)
    network.force_hotspot(True)
    reach = _until(changes, lambda reach: reach.hotspot)
    assert (network.hotspot_forced, network.nearby()) == (True, ["Home"])
    assert Network(tmp_path, managed=True, in_game=bool, on_change=print).reach == reach
    network.join("Home", "a password")
    _until(changes, lambda reach: reach.address == "192.168.2.50")
    assert not network.hotspot_forced


def test_a_fault_does_not_end_the_thread(start, monkeypatch, caplog):
    wifi = FakeNetworkManager().stand_in(monkeypatch)
    faults = [RuntimeError("once")]

    def in_game():
        if faults:
            raise faults.pop()
        return False

    _, changes = start(managed=True, in_game=in_game)
    _until(changes, lambda reach: reach.notices)
    wifi.cable = "192.168.1.9"
    _until(changes, lambda reach: reach.address == "192.168.1.9")
    assert "once" in caplog.text


def test_the_local_name_follows_the_address(tmp_path, monkeypatch):
    heard = tmp_path / "heard"
    os.mkfifo(heard)
    publisher = tmp_path / "avahi-publish"
    publisher.write_text(f'#!/bin/sh\necho $$ "$@" > "{heard}"\nexec sleep 60\n')
    publisher.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(socket, "gethostname", lambda: "raspberrypi")
    alias, publishers = Alias(), []
    for address in ("10.0.0.4", "10.0.0.5"):
        alias.point_at(address)
        process, *arguments = heard.read_text().split()
        publishers.append(int(process))
        assert arguments[-2:] == ["dinnerbell.local", address]
    alias.point_at(None)
    for process in publishers:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)
