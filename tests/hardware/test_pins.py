"""The factory is chosen once in a process, so each case has a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hardware import pins

OPEN_THE_BELL = """
import pathlib, sys
from hardware import pins
from hardware.bell import Bell
pins._BOARD_FILES = (pathlib.Path("model"),)
try:
    Bell(17, print, print)
    print(type(sys.modules["gpiozero"].Device.pin_factory.pin(18)).__name__)
except pins.PinTrouble as trouble:
    print(type(trouble).__name__, "gpiozero" in sys.modules, trouble)
"""


def open_the_bell(folder, **named):
    env = {name: value for name, value in os.environ.items() if not name.startswith("GPIOZERO")}
    env |= {"PYTHONPATH": str(Path(pins.__file__).parents[1]), **named}
    command = [sys.executable, "-c", OPEN_THE_BELL]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
    assert done.stderr == ""
    return done.stdout.strip()


def test_a_laptop_has_no_pins_and_never_loads_gpiozero(tmp_path):
    assert open_the_bell(tmp_path).startswith("NoPins False This computer is not a Raspberry Pi")


def test_mock_pins_named_in_the_environment_are_used(tmp_path):
    named = {"GPIOZERO_PIN_FACTORY": "mock", "GPIOZERO_MOCK_PIN_CLASS": "mockpwmpin"}
    assert open_the_bell(tmp_path, **named) == "MockPWMPin"


def test_a_pi_with_an_empty_lgpio_says_so_and_tries_nothing_else(tmp_path):
    (tmp_path / "model").write_text("Raspberry Pi 4 Model B Rev 1.4\0")
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "lgpio.py").write_text("open('.lgd-nfy0', 'w').close()")
    path = os.pathsep.join([str(tmp_path / "lib"), str(Path(pins.__file__).parents[1])])
    said = open_the_bell(tmp_path, PYTHONPATH=path)
    assert said.startswith("PinTrouble True The bell on GPIO17 is not working: the lgpio library is missing")
    assert not (tmp_path / ".lgd-nfy0").exists()


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("'GPIO busy'", "something else is using that pin"),
        ("'can not open gpiochip'", "this user cannot open the pins (add it to the gpio group)"),
        ("something\nnew.", "something new"),
    ],
)
def test_lgpios_errors_become_a_sentence(said, cause):
    assert pins.trouble("bell", 4, Exception(said)) == f"The bell on GPIO4 is not working: {cause}."
