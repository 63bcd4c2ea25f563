import logging
import re

import pytest

from appliance.box import radio
from appliance.box.saved_network import SavedNetwork
from appliance.box.switch import Switch
from tests.box.fake_network_manager import FakeNetworkManager, Router

HOME, HOTSPOT, CABLE = "192.168.2.50", "10.42.42.1", "192.168.1.9"


class Box:
    """The real switch on a fake NetworkManager, stepped as its thread would step it."""

    def __init__(self, data, wifi):
        self.data, self.wifi = data, wifi
        self.in_game = False
        self.shown = []
        self.restart_table()

    def restart_table(self):
        self.memory = SavedNetwork(self.data)
        self.switch = Switch(self.memory, lambda: self.in_game, self.shown.append)

    def power_cut(self):
        self.wifi.lose_power()
        self.restart_table()

    def after(self, seconds):
        end = self.wifi.now + seconds
        while self.wifi.now <= end:
            self.switch.step()
            self.wifi.pass_time(3)
        return self.shown[-1]


@pytest.fixture
def away(tmp_path, monkeypatch):
    """A box that knows no network."""
    return Box(tmp_path, FakeNetworkManager().stand_in(monkeypatch))


@pytest.fixture
def home(away):
    away.wifi.routers["Home"] = Router("home password", HOME)
    away.wifi.remember("Home", "home password")
    away.wifi.active = "Home"
    assert away.after(0).address == HOME
    return away


@pytest.fixture
def hotspot(away):
    assert away.after(30).address == HOTSPOT
    return away


@pytest.fixture
def fallen_back(home):
    """On its hotspot, while the home network is back."""
    router = home.wifi.lose_router("Home")
    assert home.after(60).address == HOTSPOT
    home.wifi.routers["Home"] = router
    return home


def said(reach):
    return " ".join(map(str, reach.notices))


def test_an_idle_box_at_home_runs_no_command_and_writes_nothing(home):
    assert home.after(3600).notices == ()
    assert home.wifi.commands == []
    assert list(home.data.iterdir()) == []


def test_an_idle_hotspot_only_counts_its_phones_and_writes_nothing(hotspot):
    (hotspot.data / "network.json").unlink()
    hotspot.wifi.commands.clear()
    hotspot.after(3600)
    assert not [command for command in hotspot.wifi.commands if command[0] != "iw" and "show" not in command]
    assert list(hotspot.data.iterdir()) == []


def test_with_no_network_the_hotspot_starts_by_itself(away):
    assert said(away.after(9)) == "Looking for a network…"
    reach = away.after(9)
    assert (reach.address, reach.notices) == (HOTSPOT, ())
    away.wifi.phone_joins(reach.hotspot)
    assert re.fullmatch(r"[g-z]{8}\d{4}", reach.hotspot.password)


def test_a_known_network_gets_longer_to_appear(home):
    home.wifi.lose_router("Home")
    home.power_cut()
    assert home.after(40).address is None
    assert home.after(15).address == HOTSPOT


@pytest.mark.parametrize("late", [0, 40, 120])
def test_the_wait_for_home_counts_from_when_network_manager_answers(home, late):
    home.wifi.lose_router("Home")
    home.power_cut()
    home.wifi.running = False
    assert home.after(late).joining
    home.wifi.running = True
    reach = home.after(36)
    assert (reach.address, reach.joining, said(reach)) == (None, True, "Joining the Wi-Fi…")
    reach = home.after(15)
    assert (reach.address, reach.joining) == (HOTSPOT, False)


def test_a_saved_network_that_loads_late_still_gets_its_wait(away):
    away.after(6)
    away.wifi.remember("Home", "home password")
    assert said(away.after(24)) == "Joining the Wi-Fi…"


def test_a_network_manager_that_never_answers_is_not_called_joining_for_ever(away):
    away.wifi.running = False
    reach = away.after(240)
    assert (reach.joining, said(reach)) == (False, "The hotspot did not start.")


def test_the_hotspot_keeps_its_name_and_password_privately(hotspot):
    first = hotspot.after(0).hotspot
    hotspot.power_cut()
    assert hotspot.after(30).hotspot == first
    assert (hotspot.data / "network.json").stat().st_mode & 0o777 == 0o600


def test_a_restarted_table_leaves_the_phones_on_the_hotspot(hotspot):
    hotspot.wifi.phones = 3
    hotspot.restart_table()
    assert hotspot.after(60).address == HOTSPOT
    assert hotspot.wifi.phones == 3


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe", b'{"hotspot": 3}'])
def test_the_code_shown_is_right_even_after_the_password_was_lost(hotspot, damage):
    (hotspot.data / "network.json").write_bytes(damage)
    hotspot.restart_table()
    hotspot.wifi.phone_joins(hotspot.after(0).hotspot)
    assert hotspot.wifi.phones == 1


def test_a_card_that_cannot_be_written_does_not_stop_the_hotspot(away):
    away.data = away.data / "missing"
    away.restart_table()
    assert away.after(30).hotspot


def test_losing_home_mid_game_never_starts_the_hotspot(home):
    home.in_game = True
    router = home.wifi.lose_router("Home")
    assert "unplug" in said(home.after(3600))
    assert not any(reach.hotspot for reach in home.shown)
    home.wifi.routers["Home"] = router
    assert home.after(45) == home.shown[0]


def test_the_hotspot_starts_once_that_game_is_over(home):
    home.in_game = True
    home.wifi.lose_router("Home")
    home.after(600)
    home.in_game = False
    assert home.after(3).address == HOTSPOT


def test_after_a_power_cut_a_game_waits_for_the_router_but_not_for_ever(home):
    home.in_game = True
    home.wifi.lose_router("Home")
    home.power_cut()
    assert "3 minutes" in said(home.after(170))
    assert home.after(30).address == HOTSPOT


def test_after_a_power_cut_a_game_on_the_hotspot_gets_it_back_at_once(fallen_back):
    fallen_back.in_game = True
    fallen_back.power_cut()
    fallen_back.wifi.active = "Home"
    assert fallen_back.after(0).address == HOTSPOT


def test_an_empty_hotspot_goes_home_when_home_is_back(fallen_back):
    reach = fallen_back.after(150)
    assert (reach.address, reach.hotspot) == (HOME, None)


@pytest.mark.parametrize(("in_game", "phones"), [(True, 0), (False, 1)])
def test_a_hotspot_in_use_stays_whatever_turns_up(fallen_back, in_game, phones):
    fallen_back.in_game, fallen_back.wifi.phones, fallen_back.wifi.cable = in_game, phones, CABLE
    fallen_back.shown.clear()
    fallen_back.after(3600)
    assert {reach.address for reach in fallen_back.shown} == {HOTSPOT}
    assert fallen_back.wifi.phones == phones


def test_looks_for_home_grow_rare_and_do_not_show(fallen_back):
    fallen_back.wifi.lose_router("Home")
    fallen_back.shown.clear()
    fallen_back.wifi.commands.clear()
    fallen_back.after(4 * 3600)
    assert len(set(fallen_back.shown)) == 1
    assert 5 <= sum("up" in command for command in fallen_back.wifi.commands) <= 8


def test_a_cable_ends_an_empty_hotspot(hotspot):
    hotspot.wifi.cable = CABLE
    assert hotspot.after(12).address == CABLE
    assert not hotspot.wifi.on_hotspot


def test_a_cable_changes_the_code_only_after_the_game(home):
    home.in_game, home.wifi.cable = True, CABLE
    assert home.after(30).address == HOME
    home.in_game = False
    assert home.after(0).address == CABLE


def test_a_forced_hotspot_lasts_until_it_is_released(home):
    home.switch.force_hotspot(True)
    assert home.after(3600).address == HOTSPOT
    home.power_cut()
    home.wifi.active = "Home"
    assert home.after(0).address == HOTSPOT
    home.switch.force_hotspot(False)
    assert home.after(0).address == HOME


def test_releasing_the_hotspot_with_nowhere_to_go_keeps_it_and_says_so(hotspot):
    hotspot.wifi.phones = 2
    hotspot.switch.force_hotspot(False)
    assert "stays on" in said(hotspot.after(0))
    assert hotspot.wifi.phones == 2


def test_a_forced_hotspot_that_fails_leaves_the_box_at_home(home):
    home.wifi.can_be_hotspot = False
    home.switch.force_hotspot(True)
    reach = home.after(45)
    assert (reach.address, said(reach)) == (HOME, "The hotspot did not start.")
    assert not home.memory.kept.forced


def test_joining_ends_a_forced_hotspot_and_lasts_through_a_power_cut(hotspot):
    hotspot.switch.force_hotspot(True)
    hotspot.wifi.routers["Gran’s"] = Router("gran's password", HOME)
    hotspot.switch.join("Gran’s", "gran's password")
    assert "Joining “Gran’s”" in said(hotspot.shown[-1])
    assert (hotspot.shown[-1].address, hotspot.shown[-1].hotspot) == (None, None)
    assert "now on “Gran’s”" in said(hotspot.after(0))
    hotspot.power_cut()
    assert hotspot.after(40).address == HOME


@pytest.mark.parametrize(
    ("router", "advice"),
    [
        (Router("another password", CABLE), "Check the password"),
        (None, "cannot see it"),
        (Router("", CABLE, security=""), "leave that empty"),
        (Router("another password", CABLE, security="WPA2 802.1X"), "user name"),
    ],
)
@pytest.mark.parametrize("start", ["home", "hotspot"])
def test_a_failed_join_goes_back_and_says_why_for_a_while(request, start, router, advice):
    box = request.getfixturevalue(start)
    before, profiles = box.after(0), len(box.wifi.profiles)
    if router:
        box.wifi.routers["Next door"] = router
    box.switch.join("Next door", "a password")
    reach = box.after(0)
    assert (reach.address, reach.hotspot) == (before.address, before.hotspot)
    assert advice in said(reach)
    assert len(box.wifi.profiles) == profiles
    assert box.after(130) == before


def test_a_mistyped_password_does_not_lose_the_saved_one(hotspot):
    hotspot.wifi.routers["Home"] = Router("home password", HOME)
    hotspot.switch.join("Home", "home password")
    hotspot.switch.join("Home", "home passwrod")
    assert hotspot.after(0).address == HOME


@pytest.mark.parametrize(("security", "kind"), [("WPA2 WPA3", "wpa-psk"), ("WPA3", "sae")])
def test_wpa3_is_used_only_where_there_is_nothing_else(home, security, kind):
    home.wifi.routers["New"] = Router("a password", CABLE, security)
    home.switch.join("New", "a password")
    assert home.wifi.profiles[home.wifi.active].settings["wifi-sec.key-mgmt"] == kind


def test_no_password_is_in_a_command_and_no_name_in_the_log(hotspot, caplog):
    caplog.set_level(logging.DEBUG)
    hotspot.wifi.routers["Private"] = Router("right secret", HOME)
    hotspot.switch.join("Private", "wrong secret")
    hotspot.switch.join("Private", "right secret")
    assert caplog.text
    assert "Private" not in caplog.text
    for password in ("secret", hotspot.memory.kept.hotspot.password):
        assert password not in f"{hotspot.wifi.commands} {caplog.text}"


def test_the_networks_seen_before_the_hotspot_are_offered_on_it(away):
    away.wifi.routers["Cabin"] = Router("a password", HOME)
    away.after(30)
    away.switch.scan()
    assert list(away.switch.nearby) == ["Cabin"]


@pytest.mark.parametrize(
    ("firmware", "phones", "warned"),
    [("standard", 5, False), ("standard", 6, True), ("minimal", 16, False), ("minimal", 17, True)],
)
def test_the_display_warns_as_the_hotspot_fills(hotspot, tmp_path, monkeypatch, firmware, phones, warned):
    (tmp_path / "chosen").symlink_to(f"cyfmac43455-sdio-{firmware}.bin")
    monkeypatch.setattr(radio, "_FIRMWARE", tmp_path / "chosen")
    hotspot.wifi.phones = phones
    assert (f"{phones} phones" in said(hotspot.after(12))) == warned


@pytest.mark.parametrize(("state", "advice"), [("off", "country"), ("missing", "cable")])
def test_a_radio_that_cannot_be_used_is_explained_and_logged_once(away, caplog, state, advice):
    away.wifi.radio = state
    assert advice in said(away.after(3600))
    assert len(caplog.records) == 1
    away.wifi.radio = "on"
    assert away.after(70).notices == ()
    assert away.wifi.on_hotspot


def test_a_network_manager_that_starts_late_is_waited_for(home):
    home.switch.force_hotspot(True)
    home.power_cut()
    home.wifi.running = False
    home.after(5)
    home.wifi.running = True
    assert home.after(10).address == HOTSPOT
