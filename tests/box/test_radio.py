import subprocess
from pathlib import Path

import pytest

from appliance.box import radio
from tests.box.fake_network_manager import FakeNetworkManager, Router
from tests.box.tour import CAFE, HOME, HOME_PASSWORD, comparable, take_tour


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_the_fake_answers_every_command_as_the_real_network_manager_did(release, monkeypatch):
    fake = FakeNetworkManager().stand_in(monkeypatch)
    fake.routers = {
        HOME: Router(HOME_PASSWORD, "192.168.2.50"),
        CAFE: Router("", "192.168.3.50", security=""),
    }
    real = (Path(__file__).parent / f"recorded/{release}.json").read_text(encoding="utf-8")
    assert comparable(take_tour(fake.run, fake)) == comparable(real)


def _answering(monkeypatch, output):
    monkeypatch.setattr(
        subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 0, output)
    )


def test_a_scan_leaves_out_hidden_and_untypable_names_and_lists_each_once(monkeypatch):
    _answering(monkeypatch, "WPA2 WPA3:486F6D65\nWPA2:\nWPA2:0000\nWPA2:FFFE\n:486F6D65\n:42\n")
    assert list(radio.scan(radio.Device("wlan0", "connected", "")).items()) == [
        ("Home", "WPA2 WPA3"),
        ("B", ""),
    ]


def test_a_radio_that_network_manager_leaves_alone_is_not_used(monkeypatch):
    _answering(monkeypatch, "wifi:unmanaged::wlan0\nwifi:disconnected::wlan1\n")
    assert radio.device().name == "wlan1"


@pytest.mark.parametrize(
    "fault", [FileNotFoundError("nmcli"), subprocess.TimeoutExpired(["nmcli", "Secret Net"], 1)]
)
def test_a_missing_or_stuck_nmcli_is_an_error_that_names_no_network(monkeypatch, fault):
    def run(*_, **__):
        raise fault

    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(radio.RadioError) as caught:
        radio.saved()
    assert "Secret" not in str(caught.value)
