"""A shorter pass of the tap test in Safari's engine, because half the guests have iPhones."""

import os

import pytest

from tests.browser.tapping import situations
from tests.browser.tapping.host import Host
from tests.browser.tapping.webkit import WebKitPhone, find_webkit, webkit
from tests.live import until

pytestmark = pytest.mark.xdist_group("webkit")


@pytest.fixture(scope="module")
def driver():
    if find_webkit() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("webkit2gtk-driver or Xvfb is not installed")
    with webkit() as driver:
        yield driver


@pytest.fixture
def host(driver):
    return Host(lambda port: WebKitPhone(driver, port))


def test_joining_and_the_first_turns_at_cards(host):
    def scenario(evening):
        [zenta] = evening.arrive("Zenta")
        zenta.do("sheet menu", "sheet people", "move add_player", text="Mateo")
        zenta.go_back()
        zenta.do("move start", game="just-chillin")
        pile = evening.party.game["pile"]
        evening.play(until=lambda: evening.party.game["pile"] <= pile - 8)

    host.play(scenario)
    assert {"post /api/join", "move dare", "move hand_to", "move play"} <= host.ledger.reached


def test_a_turn_at_hot_words_with_a_clue_that_outlasts_a_pause(host):
    def scenario(evening):
        speaker = evening.pick_up(situations.speaking_with_a_pass_to_spare(evening.party))
        speaker.do("field text", text="half a clue")
        speaker.do("sheet menu", "move pause", "move resume", "move clue")
        assert [line["text"] for line in evening.party.game["lines"]] == ["half a clue"]
        speaker.do("move pass", "move got_it")
        evening.party.wait(90)
        speaker.do("move overrule", "move confirm")

    host.play(scenario)
    assert "move confirm" in host.ledger.reached


def test_settings_options_and_a_list_of_words(host):
    def scenario(evening):
        party = evening.party
        zenta = evening.pick_up(situations.a_couple_in_the_lobby(party))
        zenta.do("sheet menu", "sheet settings", "field calm", "field rotation", "button close")
        until(lambda: party.on.box.settings.calm and party.on.box.settings.rotation)
        zenta.do("sheet setup", "sheet hot-words", "field strict")
        zenta.do("sheet hot-words/packs", "button list")
        zenta.do("button save-pack")
        zenta.use(next(control for control in zenta.look() if control.move))
        assert party.game["options"]["strict"]
        assert len(party.game["options"]["packs"]) == 2

    host.play(scenario)
