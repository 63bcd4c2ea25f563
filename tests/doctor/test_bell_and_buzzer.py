import contextlib
import sys
import threading

import pytest

from appliance.config import Settings
from appliance.doctor import bell_and_buzzer, findings, pin_findings
from appliance.doctor.findings import Verdict
from appliance.doctor.table import TableClient
from hardware.bell import Bell
from tests.doctor.stand_ins import HEALTH, answering, appliance, closed_port, typing
from tests.hardware.mock_pins import slap, soon

RUNG = HEALTH | {"pin_rings": 5}
NO_BUZZER = Settings(buzzer="none")


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setattr(pin_findings, "_UNATTENDED_RING_SECONDS", 0.4)
    monkeypatch.setattr(pin_findings, "_RING_SECONDS", 0.4)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "_lgpio.py").touch()
    return appliance(tmp_path)


def examined(machine, settings=None, url=None):
    found = bell_and_buzzer.check(machine, settings or Settings(), TableClient(url or closed_port()))
    return {one.name: one for one in found}


def press_when_asked(pin, release=True):
    def press():
        soon(lambda: pin.when_changed)
        slap(pin) if release else pin.drive_low()

    threading.Thread(target=press, daemon=True).start()


def test_with_no_table_the_doctor_hears_the_bell_and_sounds_the_buzzer_itself(pi, pins):
    press_when_asked(pins.pin(17))
    with typing("y\n"):
        found = examined(pi)
    assert {one.verdict for one in found.values()} == {Verdict.OK}
    assert "you heard it" in found["Buzzer"].text
    assert sum(step.state for step in pins.pin(18).states) == 6


def test_a_switch_that_never_opens_is_named(pi, pins):
    press_when_asked(pins.pin(17), release=False)
    assert "not NC" in examined(pi, NO_BUZZER)["Bell"].cure


def test_no_ring_is_a_failure_only_if_someone_was_there_to_ring(pi, pins):
    assert examined(pi, NO_BUZZER)["Bell"].verdict is Verdict.WARN
    with typing(""):
        bell = examined(pi, Settings(bell_pin=27, buzzer="none"))["Bell"]
    assert bell.verdict is Verdict.FAIL
    assert "GPIO27 (header pin 13)" in bell.cure


def test_header_pins_agree_with_gpiozeros_map_of_the_board(pins):
    for gpio in range(2, 28):
        assert pin_findings.named(gpio).endswith(f"pin {pins.pin(gpio).info.number})")


def test_a_ring_is_watched_through_the_table_that_holds_the_pins(pi, pins):
    with answering(HEALTH, HEALTH, RUNG) as url:
        found = examined(pi, url=url)
    assert {one.verdict for one in found.values()} == {Verdict.OK}
    assert not pins.pins


def test_earlier_rings_do_not_count(pi):
    with answering(HEALTH) as url:
        found = examined(pi, url=url)
    assert found["Bell"].text == "No ring came."
    assert found["Buzzer"].text.startswith("Not tried")


def test_a_buzzer_that_was_not_heard_gets_the_settings_to_try(pi):
    with answering(HEALTH, RUNG) as url, typing("No\n"):
        buzzer = examined(pi, url=url)["Buzzer"]
    assert buzzer.verdict is Verdict.FAIL
    assert 'buzzer = "passive"' in buzzer.cure
    assert "buzzer_active_low = true" in buzzer.cure


def test_a_muted_table_is_not_a_broken_buzzer(pi):
    with answering(HEALTH, RUNG) as url:
        assert examined(pi, Settings(mute=True), url)["Buzzer"].text == "It is muted."


def test_a_question_left_unanswered_times_out(monkeypatch):
    monkeypatch.setattr(findings, "_ANSWER_SECONDS", 0.05)
    with typing("perhaps\n"):
        assert findings.ask("Well?") is None


def test_a_table_that_missed_its_pin_is_told_to_restart(pi, pins):
    with answering(HEALTH | {"bell": False}) as url:
        assert "systemctl restart dinnerbell" in examined(pi, NO_BUZZER, url)["Bell"].cure


def test_a_busy_pin_and_a_closed_chip_have_their_cures(pi, pins):
    (pi.root / "dev/gpiochip0").chmod(0o660)
    with contextlib.closing(Bell(17, print, print)):
        found = examined(pi, NO_BUZZER)
    assert "usermod -aG gpio dinnerbell" in found["Pins"].cure
    assert "Something else is using that pin" in found["Bell"].text


def test_a_missing_lgpio_has_its_cure(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "_lgpio", None)
    first = next(bell_and_buzzer.check(pi, NO_BUZZER, TableClient(closed_port())))
    assert "apt install python3-lgpio" in first.cure


def test_each_teams_bell_is_asked_for_and_swapped_leads_are_named(pi, pins, monkeypatch):
    leads = {"the bell": 17, "team 1's bell": 22, "team 2's bell": 24, "team 3's bell": 23}
    monkeypatch.setattr(
        pin_findings,
        "invite",
        lambda text: [slap(pins.pin(pin)) for name, pin in leads.items() if name in text],
    )
    found = examined(pi, Settings(buzzer="none", team_bell_pins=(22, 23, 24, 25)))
    assert found["Team 1 bell"].verdict is Verdict.OK
    assert found["Team 2 bell"].text == "The ring came on GPIO24 (header pin 18), which is team 3's."
    assert "GPIO25 (header pin 22)" in found["Team 4 bell"].cure


def test_team_bells_are_watched_through_a_running_table(pi):
    before, after = (RUNG | {"team_rings": [rings]} for rings in (3, 4))
    settings = Settings(buzzer="none", team_bell_pins=(22,))
    with answering(HEALTH, RUNG, before, before, after) as url:
        assert examined(pi, settings, url)["Team 1 bell"].verdict is Verdict.OK
    with answering(HEALTH, RUNG | {"team_rings": [None]}) as url:
        assert "systemctl restart" in examined(pi, settings, url)["Team bells"].cure
