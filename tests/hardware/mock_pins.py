"""gpiozero's mock pins, and a way to wait for the drivers' threads."""

import contextlib
import time

from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin


@contextlib.contextmanager
def mock_pins(pin_class=MockPWMPin):
    before, Device.pin_factory = Device.pin_factory, MockFactory(pin_class=pin_class)
    try:
        yield Device.pin_factory
    finally:
        Device.pin_factory.close()
        Device.pin_factory = before


def soon(condition, seconds=5):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.002)
    return condition()


def slap(pin):
    """A press that is long enough to pass the glitch filter, and too late to be the last one's chatter."""
    time.sleep(0.04)
    pin.drive_low()
    time.sleep(0.002)
    pin.drive_high()
