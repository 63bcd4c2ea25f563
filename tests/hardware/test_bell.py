import gc
import time

import pytest

from hardware.bell import Bell
from hardware.pins import PinTrouble


class Wire:
    """GPIO17 with a bell on it. Edges carry times of our choosing, as the kernel's carry their own."""

    def __init__(self, pins):
        self.rings, self.reports, self.fault = [], [], None
        self.pin = pins.pin(17)
        self.bell = Bell(17, self._ring, self.reports.append)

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


def test_the_first_edge_rings_at_once_with_its_time(wire):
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
    assert wire.reports == ["The bell rang, but the table could not take the ring."]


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


def test_a_pin_in_use_gets_a_sentence(wire):
    with pytest.raises(PinTrouble) as caught:
        Bell(17, print, print)
    assert str(caught.value) == "The bell on GPIO17 is not working: something else is using that pin."
