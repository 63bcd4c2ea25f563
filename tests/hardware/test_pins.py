"""The factory is chosen once in a process, so each case has a process of its own."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hardware import pins
from hardware.faults import Cause, Fault

OPEN_THE_BELL = """
import pathlib, sys
from hardware import pins
from hardware.bell import Bell
pins._BOARD_FILES = (pathlib.Path("model"),)
pins._DEVICES = pathlib.Path("dev")
try:
    Bell(17, print, print)
    factory = sys.modules["gpiozero"].Device.pin_factory
    print(type(factory.pin(18)).__name__, getattr(factory, "chip", ""))
except pins.PinTrouble as trouble:
    print(trouble.fault.cause.name, "gpiozero" in sys.modules)
"""
# As much of lgpio as gpiozero needs to open a bell, on a Pi 5 with these chips.
LGPIO = """
import os
from unittest.mock import Mock
from gpiozero.pins import local
local.LocalPiFactory._get_revision = lambda _: 0xC04170
CHIPS, REFUSAL = {chips!r}, {refusal!r}
class error(Exception): pass
def gpiochip_open(number):
    if number not in CHIPS or REFUSAL:
        raise error("can not open gpiochip")
    return number
def gpio_get_chip_info(handle): return [0, 54, f"gpiochip{{handle}}", CHIPS[handle]]
def gpio_get_mode(*_): return 1 << 5
def gpio_read(*_): return 1
def __getattr__(name): return 1 if name.isupper() else Mock()
def refuse(path, *more, allow=os.open, **named):
    if "gpiochip" in str(path) and REFUSAL:
        raise OSError(REFUSAL, os.strerror(REFUSAL))
    return allow(path, *more, **named)
os.open = refuse
"""


def open_the_bell(folder, **named):
    env = {name: value for name, value in os.environ.items() if not name.startswith("GPIOZERO")}
    env |= {"PYTHONPATH": str(Path(pins.__file__).parents[1]), **named}
    command = [sys.executable, "-c", OPEN_THE_BELL]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
    assert done.stderr == ""
    return done.stdout.strip()


def test_a_laptop_has_no_pins_and_never_loads_gpiozero(tmp_path):
    assert open_the_bell(tmp_path) == "NOT_A_PI False"


def test_mock_pins_named_in_the_environment_are_used(tmp_path):
    named = {"GPIOZERO_PIN_FACTORY": "mock", "GPIOZERO_MOCK_PIN_CLASS": "mockpwmpin"}
    assert open_the_bell(tmp_path, **named) == "MockPWMPin"


def open_it_on_a_pi(folder, lgpio, chips=()):
    (folder / "model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    for name in ("lib", "dev"):
        (folder / name).mkdir()
    (folder / "lib" / "lgpio.py").write_text(lgpio)
    for number in chips:
        (folder / "dev" / f"gpiochip{number}").touch()
    path = os.pathsep.join([str(folder / "lib"), str(Path(pins.__file__).parents[1])])
    return open_the_bell(folder, PYTHONPATH=path)


def test_a_pi_with_an_empty_lgpio_says_so_and_tries_nothing_else(tmp_path):
    assert open_it_on_a_pi(tmp_path, "open('.lgd-nfy0', 'w').close()") == "NO_LIBRARY True"
    assert not (tmp_path / ".lgd-nfy0").exists()


@pytest.mark.parametrize(
    ("chips", "refusal", "outcome"),
    [
        ({11: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, None, "LGPIOPin 15"),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c20"}, None, "LGPIOPin 0"),
        ({0: "raspberrypi-exp-gpio", 1: "pinctrl-bcm2711"}, None, "LGPIOPin 1"),
        ({0: "raspberrypi-exp-gpio"}, None, "NO_CHIP True"),
        ({}, None, "NO_CHIP True"),
        ({0: "pinctrl-bcm2835"}, errno.EACCES, "NOT_IN_GROUP True"),
        ({0: "pinctrl-bcm2835"}, errno.EPERM, "FORBIDDEN True"),
    ],
)
def test_the_headers_chip_is_found_by_its_label_or_the_true_cause_is_given(tmp_path, chips, refusal, outcome):
    assert open_it_on_a_pi(tmp_path, LGPIO.format(chips=chips, refusal=refusal), chips) == outcome


@pytest.mark.parametrize(
    ("said", "cause", "detail"),
    [
        ("'GPIO busy'", Cause.IN_USE, ""),
        ("'can not open gpiochip'", Cause.OTHER, "can not open gpiochip"),
        ("something\nnew.", Cause.OTHER, "something new"),
    ],
)
def test_lgpios_errors_become_faults(said, cause, detail):
    assert pins.fault_of("bell", 4, Exception(said)) == Fault("bell", 4, cause, detail)
