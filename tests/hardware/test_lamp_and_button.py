"""The lamp and the second button on mock pins, and what the table wants of them."""

import contextlib
import itertools

import pytest

from appliance.wiring.lamp_light import light_at
from hardware.lamp import Lamp
from tests.hardware.mock_pins import slap
from tests.live import until
from tests.served import ServedParty

LAMP, GO = 27, 5


@pytest.fixture
def box(pins, tmp_path):
    (tmp_path / "settings.toml").write_text(f"lamp_pin = {LAMP}\ngo_pin = {GO}\n")
    with ServedParty(tmp_path) as party:
        yield party


def light(party):
    return light_at(party.table.moment, party.table.clock())


def named_events(stream, count):
    names = (name for name, _ in iter(stream.next, None) if name not in (None, "ping"))
    return list(itertools.islice(names, count))


def test_the_lamp_follows_a_turn(box, pins):
    zenta = box.seat(4)[0]
    assert light(box) == "dark"
    zenta.do("start", game="hot-words", options={"turn_seconds": 60})
    box.choose_heats()
    assert light(box) == "dark"
    box.anyone("speak")
    assert light(box) == "lit"
    until(lambda: pins.pin(LAMP).state)
    zenta.do("pause")
    until(lambda: not pins.pin(LAMP).state)
    zenta.do("resume")
    box.wait(49)
    assert light(box) == "lit"
    box.wait(2)
    assert light(box) == "pulsing"
    box.wait(20)
    assert light(box) == "dark"


def test_the_lamp_pulses_while_a_question_waits(box):
    box.client(box.join("Zenta")).post("/api/box/settings", {"microphone": True})
    assert light(box) == "pulsing"
    box.table.drop_question(box.table.moment.state.question.number)
    assert light(box) == "dark"


@pytest.mark.parametrize("lights", [["pulsing"], ["lit", "dark"]])
def test_nothing_makes_the_lamp_flash_three_times_a_second(pins, lights):
    with contextlib.closing(Lamp(LAMP, itertools.cycle(lights).__next__, pytest.fail)):
        until(lambda: len(pins.pin(LAMP).states) > 3)
        # A mock pin notes how long the level before each change had lasted.
        assert min(change.timestamp for change in pins.pin(LAMP).states[2:]) > 1 / 6


def test_the_second_button_reaches_the_boxs_display_alone_and_is_no_ring(box, pins):
    display = box.client().listen(**{"X-Bell-Key": box.on.box.bell_key})
    onlooker = box.client().listen()
    display.next(), onlooker.next()
    slap(pins.pin(GO))
    slap(pins.pin(17))
    assert named_events(display, 2) == ["go", "bell"]
    assert named_events(onlooker, 1) == ["bell"]
    assert box.client().get("/api/health").json["rings"] == 1


def test_the_lamp_is_dark_while_only_phones_can_dare(party):
    party.seat(2)[0].do("start", game="just-chillin")
    assert (party.game["phase"], light(party)) == ("dare", "dark")
