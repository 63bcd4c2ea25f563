import itertools
import threading
import time

import pytest
from gpiozero.pins.mock import MockPin, MockPWMPin

from hardware import buzzer as driver
from hardware.buzzer import Buzzer
from hardware.cues import CUES
from hardware.faults import Cause, Fault, PinTrouble
from tests.hardware.mock_pins import mock_pins, soon


class ListeningPin(MockPWMPin):
    """Notes each sound's pitch and the thread that began it, and refuses what lgpio refuses."""

    def __init__(self, factory, info):
        self.heard, self.threads, self.broken = [], [], False
        super().__init__(factory, info)

    def _set_state(self, value):
        if self.broken or (self.frequency or 0) > 10_000:
            raise OSError("the line is gone")
        if value and not self.state:
            self.heard.append(self.frequency)
            self.threads.append(threading.current_thread())
        super()._set_state(value)


@pytest.fixture
def build():
    built = []

    def build(kind="passive", active_low=False, report=print):
        built.append(Buzzer(18, kind, active_low, report))
        return built[-1], pins.pin(18)

    with mock_pins(ListeningPin) as pins:
        yield build
        for buzzer in built:
            buzzer.close()


def tune(*cues):
    return [beep.hertz for cue in cues for beep in CUES[cue]]


def rhythm(cue):
    """What an ear keeps of a cue with no pitch: dots, dashes and the long rests."""
    return "".join(
        ("." if beep.ms < 150 else "-") + (" " if beep.rest_ms > 150 else "") for beep in CUES[cue]
    )


def test_every_cue_has_a_rhythm_and_a_tune_of_its_own():
    assert set(CUES) == {"bell", "score", "hurry", "time_up", "take", "fork", "victory", "question"}
    for one, other in itertools.combinations(CUES, 2):
        assert rhythm(one) != rhythm(other)
        assert tune(one) != tune(other)


def test_notes_suit_a_piezo_and_stand_apart_on_an_active_buzzer():
    for beeps in CUES.values():
        assert all(1500 <= beep.hertz <= 4200 for beep in beeps)
        assert all(beep.rest_ms >= 30 for beep in beeps[:-1])


@pytest.mark.parametrize(("kind", "level"), [("active", 1), ("passive", 0.5)])
def test_the_bell_is_on_the_pin_before_play_returns_and_then_ends(build, kind, level):
    buzzer, pin = build(kind)
    buzzer.play("bell")
    assert pin.states[1].state == level
    assert pin.threads == [threading.current_thread()]
    assert soon(lambda: pin.state == 0)


@pytest.mark.parametrize(("kind", "level"), [("active", 0), ("passive", 0.5)])
def test_an_active_low_buzzer_rests_high(build, kind, level):
    buzzer, pin = build(kind, active_low=True)
    pin.clear_states()
    buzzer.play("score")
    assert soon(lambda: [step.state for step in pin.states] == [1, level, 1])


def test_an_active_buzzer_beeps_the_rhythm_with_no_pwm(build):
    buzzer, pin = build("active")
    buzzer.play("fork")
    assert soon(lambda: pin.heard == [None] * 6 and not pin.state)


def test_the_bell_cuts_through_a_cue_and_those_waiting(build):
    buzzer, pin = build()
    buzzer.play("time_up")
    buzzer.play("fork")
    buzzer.play("bell")
    assert pin.frequency == tune("bell")[0]
    buzzer.play("score")
    assert soon(lambda: pin.heard == tune("time_up")[:1] + tune("bell", "bell", "score"))


def test_a_second_press_is_heard_as_a_new_one_and_no_cue_cuts_it(build):
    buzzer, pin = build("active")
    buzzer.play("bell")
    buzzer.play("bell")
    pin.clear_states()
    buzzer.play("score")
    assert soon(lambda: len(pin.states) >= 4)
    silence, ring = pin.states[2:4]  # each state holds how long the one before it lasted
    assert (silence.state, ring.state) == (1, 0)
    assert silence.timestamp >= 0.04
    assert ring.timestamp >= 0.39


def test_a_few_cues_wait_their_turn_and_the_oldest_give_way(build):
    buzzer, pin = build()
    for cue in ("score", "time_up", "victory", "take", "score", "fork"):
        buzzer.play(cue)
    assert soon(lambda: pin.heard == tune("score", "take", "score", "fork"))


def test_a_cue_that_waited_too_long_is_dropped(build, monkeypatch):
    monkeypatch.setattr(driver, "_STALE_SECONDS", 0.05)
    buzzer, pin = build()
    buzzer.play("score")
    buzzer.play("fork")
    time.sleep(0.4)
    assert pin.heard == tune("score")


def test_muting_silences_at_once_and_nothing_is_saved_up(build):
    buzzer, pin = build()
    buzzer.play("time_up")
    buzzer.play("fork")
    buzzer.muted = True
    assert pin.state == 0
    buzzer.play("bell")
    buzzer.muted = False
    buzzer.play("score")
    assert pin.heard == tune("time_up")[:1] + tune("score")


def test_a_failing_pin_is_reported_once_and_sounds_again_when_mended(build):
    reports = []
    buzzer, pin = build(report=reports.append)
    pin.broken = True
    buzzer.play("bell")
    assert soon(lambda: reports)
    buzzer.play("bell")
    pin.broken = False
    buzzer.play("bell")
    assert pin.heard == tune("bell")
    buzzer.close()
    assert reports == [Fault("buzzer", 18, Cause.OTHER, "the line is gone")]


def test_a_stuck_listener_does_not_hold_up_the_bell(build):
    told, free = threading.Event(), threading.Event()
    buzzer, pin = build(report=lambda _: (told.set(), free.wait(5), pin.heard.append("freed")))
    pin.broken = True
    buzzer.play("bell")
    assert told.wait(5)
    pin.broken = False
    buzzer.play("bell")
    assert pin.heard == tune("bell")
    free.set()


def test_closing_silences_and_later_or_unknown_cues_do_nothing(build):
    buzzer, pin = build()
    buzzer.play("kazoo")
    buzzer.play("bell")
    buzzer.close()
    buzzer.play("score")
    assert (pin.state, pin.heard) == (0, tune("bell"))


def test_a_pin_with_no_pwm_is_named_as_such_and_stays_free():
    with mock_pins(MockPin):
        with pytest.raises(PinTrouble, match="NO_TONES"):
            Buzzer(18, "passive", False, print)
        Buzzer(18, "active", False, print).close()
