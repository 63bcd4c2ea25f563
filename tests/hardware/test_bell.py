import gc
import time

import pytest

from appliance.config import Settings
from hardware.bell import Bell
from hardware.faults import Cause, Fault, PinTrouble
from tests.hardware.mock_pins import soon


class Wire:
    """GPIO17 with a bell on it. Edges carry times of our choosing, as the kernel's carry their own."""

    def __init__(self, pins, glitch_seconds=0):
        self.rings, self.reports, self.fault = [], [], None
        self.pin = pins.pin(17)
        self.bell = Bell(17, self._ring, self.reports.append, glitch_seconds)

    def _ring(self, at):
        self.rings.append(at)
        if self.fault:
            raise self.fault

    def edges(self, script):
        """'v0 ^5' is a fall at 0 ms and a rise at 5 ms."""
        for edge in script.split():
            self.pin._state = edge[0] == "^"
            self.pin.when_changed(float(edge[1:]) / 1000, int(self.pin.state))


@pytest.fixture
def wire(pins):
    wire = Wire(pins)
    yield wire
    wire.bell.close()


def test_with_no_filter_the_first_edge_rings_at_once_with_its_time(wire):
    before = time.monotonic()
    wire.pin.drive_low()
    assert len(wire.rings) == 1
    assert before <= wire.rings[0] <= time.monotonic()


def test_the_pin_is_pulled_up_and_the_library_does_no_debouncing(wire):
    assert (wire.pin.pull, wire.pin.bounce, wire.pin.edges) == ("up", None, "both")


@pytest.mark.parametrize(
    ("script", "rings"),
    [
        pytest.param("v0 ^0.2", 1, id="a slap"),
        pytest.param("v0 ^1 v2 ^3 v4 ^90", 1, id="chatter on closing"),
        pytest.param("v0 ^500 v501 ^503 v510 ^511", 1, id="chatter on opening"),
        pytest.param("v0 ^20 v40 ^60 v80 ^100 v120 ^140", 1, id="a long rattle"),
        pytest.param("v0 ^5 v55 ^60 v110 ^115", 3, id="three quick slaps"),
        pytest.param("^0 v0.1 ^9", 1, id="a press whose first edge is misread"),
        pytest.param("v0 v500 ^501", 1, id="a release whose first edge is misread"),
        pytest.param("v9000 ^9005 v100 ^105", 2, id="the edges' clock steps back"),
    ],
)
def test_each_press_is_one_ring(wire, script, rings):
    wire.edges(script)
    assert len(wire.rings) == rings


def test_chatter_that_is_delivered_late_is_still_chatter(wire):
    wire.edges("v0 ^1")
    time.sleep(0.06)
    wire.edges("v2 ^3")
    assert len(wire.rings) == 1


def test_a_lost_release_edge_does_not_leave_the_bell_deaf(wire):
    wire.pin.drive_low()
    wire.pin._state = True
    time.sleep(0.3)
    wire.pin.drive_low()
    assert len(wire.rings) == 2


def test_a_bell_held_down_rings_once(wire):
    wire.pin.drive_low()
    time.sleep(0.1)
    assert wire.bell.held
    wire.pin.drive_high()
    assert len(wire.rings) == 1
    assert not wire.bell.held


def test_a_failing_listener_is_reported_once_and_the_bell_goes_on(wire):
    wire.fault = RuntimeError("no")
    wire.edges("v0 ^5 v100 ^105")
    assert len(wire.rings) == 2
    assert wire.reports == [Fault("bell", 17, Cause.RING_LOST)]


def test_the_bell_works_though_nobody_keeps_it(pins):
    rings = []
    Bell(17, rings.append, print)
    gc.collect()
    pins.pin(17).drive_low()
    pins.pin(17).when_changed.__self__.close()
    assert len(rings) == 1


def test_closing_frees_the_pin_and_may_be_repeated(wire, pins):
    wire.bell.close()
    wire.bell.close()
    again = Wire(pins)
    again.pin.drive_low()
    again.bell.close()
    assert (len(wire.rings), len(again.rings)) == (0, 1)


def test_a_pin_in_use_is_named_as_such(wire):
    with pytest.raises(PinTrouble) as caught:
        Bell(17, print, print)
    assert caught.value.fault == Fault("bell", 17, Cause.IN_USE)


@pytest.fixture
def filtered(pins):
    wire = Wire(pins, Settings().glitch_filter_ms / 1000)
    yield wire
    wire.bell.close()


@pytest.mark.parametrize(
    ("script", "rings"),
    [
        pytest.param("v0 ^0.13", 0, id="a glitch"),
        pytest.param("v0 ^0.13 v0.3 ^0.43 v0.6 ^0.73 v100 ^100.13", 0, id="a burst of glitches"),
        pytest.param("v0 ^2", 1, id="the shortest press"),
        pytest.param("v0 ^0.13 v5 ^7", 1, id="a press just after a glitch"),
        pytest.param("v0 ^0.1 v0.2 ^0.3 v0.4 ^2", 1, id="a press that begins with chatter"),
        pytest.param("v0 ^2 v4 ^8 v60 ^62", 2, id="a bounce, then another press"),
    ],
)
def test_edges_that_are_delivered_after_the_pulse_is_over_are_judged_by_their_own_times(
    filtered, script, rings
):
    for edge in script.split():
        filtered.pin.when_changed(float(edge[1:]) / 1000, int(edge[0] == "^"))
        time.sleep(0.002)
    assert len(filtered.rings) == rings


def test_a_press_rings_before_it_is_let_go_and_keeps_the_time_at_which_it_began(filtered):
    before = time.monotonic()
    filtered.pin.drive_low()
    after = time.monotonic()
    assert soon(lambda: filtered.rings)
    filtered.pin.drive_high()
    [at] = filtered.rings
    assert before <= at <= after
