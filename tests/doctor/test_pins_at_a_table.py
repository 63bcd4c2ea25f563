"""The doctor's presses, on mock pins that a real table holds or that nobody does."""

import pytest

from appliance import config
from appliance.doctor import lamp_and_button, pin_findings
from appliance.doctor import pins as doctor
from appliance.doctor.findings import Verdict
from appliance.doctor.table import TableClient
from tests.doctor.stand_ins import closed_port, laptop, typing
from tests.hardware.mock_pins import slap
from tests.live import until
from tests.served import ServedParty

LAMP = 27
LEADS = {"Ring the bell": 17, "Ring team 1": 22, "Press the second": 5}


@pytest.fixture
def asked(tmp_path, pins, monkeypatch):
    """Someone who presses whatever the doctor asks for. Gives what was asked."""
    (tmp_path / "settings.toml").write_text(
        'lamp_pin = 27\ngo_pin = 5\nteam_bell_pins = [22]\nbuzzer = "none"'
    )
    asked = []

    def obey(text):
        asked.append(text)
        for words, pin in LEADS.items():
            if words in text:
                slap(pins.pin(pin))

    monkeypatch.setattr(pin_findings, "invite", obey)
    monkeypatch.setattr(lamp_and_button, "invite", lambda text: until(lambda: pins.pin(LAMP).state))
    monkeypatch.setattr(lamp_and_button, "_WATCH_SECONDS", 0)
    return asked


def examined(data, url, key_in=None):
    found = doctor.check(laptop(data), config.read(data)[0], TableClient(url), key_in or data)
    return {one.name: one for one in found}


@pytest.mark.parametrize("waiting", ["a question", "a word"])
def test_the_doctors_ring_answers_no_question_and_plays_no_move(tmp_path, pins, asked, waiting):
    with ServedParty(tmp_path) as party:
        zenta = party.seat(4)[0]
        if waiting == "a word":
            zenta.do("start", game="hot-words")
            party.choose_heats()
            party.anyone("speak")
        else:
            party.client(zenta).post("/api/box/settings", {"microphone": True})
        party.wait(2)
        before = party.table.moment.state
        with typing("y\n"):
            found = examined(tmp_path, party.on.url)
        assert {found[name].verdict for name in ("Bell", "Team 1 bell", "Lamp", "Button")} == {Verdict.OK}
        assert party.table.moment.state == before
        party.wait(2)
        before = party.table.moment.state
        slap(pins.pin(17))
        until(lambda: party.table.moment.state != before)


def test_without_the_tables_key_no_ring_is_asked_for(tmp_path, asked):
    with ServedParty(tmp_path) as party:
        found = examined(tmp_path, party.on.url, key_in=tmp_path / "elsewhere")
    assert "would be a real one" in found["Pins"].text
    assert not asked


def test_with_no_table_the_doctor_works_the_lamp_and_the_button_itself(tmp_path, pins, asked):
    with typing("n\n"):
        found = examined(tmp_path, closed_port())
    assert found["Button"].text == "The press came through."
    assert (found["Lamp"].verdict, "turn the LED round" in found["Lamp"].cure) == (Verdict.FAIL, True)
