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
        copy = tmp_path / Path(unit).name
        copy.write_text(text + addition)
        return subprocess.run(["systemd-analyze", *arguments, copy], capture_output=True, text=True)

    return analyze


@pytest.mark.parametrize(
    "unit", [str(unit.relative_to(SYSTEMD)) for unit in sorted(SYSTEMD.rglob("*.service"))]
)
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
    group = cli.main.make_context("dinnerbell", [name])
    assert cli.main.commands[name].make_context(name, options, parent=group).params["appliance"]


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


def test_every_kind_of_question_about_those_names_is_answered():
    text = (SYSTEMD / "dnsmasq.conf").read_text()
    assert re.findall(r"^local=/(.*)/", text, re.M) == re.findall(r"^address=/(.*)/", text, re.M)


@pytest.mark.parametrize(
    ("typed", "runs"),
    [
        *[(typed, True) for typed in ("words add --help", "doctor -h", "words", "words check ours.txt")],
        *[(typed, False) for typed in ("doctor", "words add ours.txt", "words list", "words ban pickle")],
        ("words jalapenos add ours.csv", False),
    ],
)
def test_the_boxs_command_asks_for_sudo_only_where_it_needs_the_data(typed, runs):
    script = (SYSTEMD / "dinnerbell.sh").read_text().replace(PROGRAM, "echo").replace("$(id -u)", "1000")
    done = subprocess.run(["sh", "-c", script, "-", *typed.split()], capture_output=True, text=True)
    assert (done.stdout == f"{typed}\n", "sudo" in done.stderr) == (runs, not runs)
