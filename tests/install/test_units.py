import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from appliance import cli
from appliance.box.radio import HOTSPOT_ADDRESS

SYSTEMD = Path(__file__).parents[2] / "systemd"
PROGRAM = "/opt/dinnerbell/current/bin/dinnerbell"
each_unit = pytest.mark.parametrize("unit", ["dinnerbell.service", "dinnerbell-display.service"])


@pytest.fixture
def analyze(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs systemd-analyze")

    def analyze(unit, *arguments, addition=""):
        # verify wants the program to exist.
        text = (SYSTEMD / unit).read_text().replace(PROGRAM, sys.executable)
        (tmp_path / unit).write_text(text + addition)
        return subprocess.run(
            ["systemd-analyze", *arguments, tmp_path / unit], capture_output=True, text=True
        )

    return analyze


@each_unit
def test_systemd_understands_every_line(analyze, unit):
    verdict = analyze(unit, "verify", "--recursive-errors=no")
    assert verdict.returncode == 0, verdict.stderr
    assert analyze(unit, "verify", "--recursive-errors=no", addition="[Service]\nWachdogSec=5\n").returncode


@each_unit
def test_the_exposure_is_at_most_five_and_a_half(analyze, unit):
    verdict = analyze(unit, "security", "--offline=true", "--threshold=55")
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


@each_unit
def test_the_command_takes_the_options_that_the_unit_gives(unit):
    program, name, *options = shlex.split(re.search("^ExecStart=(.*)", (SYSTEMD / unit).read_text(), re.M)[1])
    assert program == PROGRAM
    assert cli.main.commands[name].make_context(name, options).params["appliance"]


@each_unit
@pytest.mark.parametrize(
    "trap", ["PrivateDevices", "MemoryDenyWriteExecute", "ProcSubset", "SupplementaryGroups"]
)
def test_no_setting_that_is_known_to_break_the_pins_or_the_screen(unit, trap):
    assert not re.search(f"^{trap}=", (SYSTEMD / unit).read_text(), re.M)


def test_the_installer_places_every_file():
    placed = re.findall(r"^ +\[(.+)\]=/", (SYSTEMD / "installer/common.sh").read_text(), re.M)
    assert set(placed) == {file.name for file in SYSTEMD.iterdir() if file.is_file()}


def test_names_on_the_hotspot_lead_to_its_address():
    assert set(re.findall(r"^address=/.*/(.*)", (SYSTEMD / "dnsmasq.conf").read_text(), re.M)) == {
        HOTSPOT_ADDRESS
    }
