import os

import pytest

from appliance.doctor import network, power, run, screen, storage
from appliance.doctor.findings import Verdict
from appliance.doctor.table import Health, TableClient
from appliance.table.storage import Store
from appliance.wiring.running import running
from tests.doctor.stand_ins import HEALTH, answering, appliance, closed_port, laptop


@pytest.fixture
def pi(tmp_path):
    return appliance(tmp_path / "pi")


@pytest.fixture(autouse=True)
def at_home(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.20")
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)
    monkeypatch.setattr("hardware.pins._BOARD_FILES", ())
    monkeypatch.setattr("appliance.doctor.machine._UNIT", "not installed")


@pytest.fixture
def installed(pi, monkeypatch):
    monkeypatch.setattr("appliance.doctor.machine._UNIT", "etc/systemd/system/dinnerbell.service")
    return pi


def troubles(findings):
    return [f"{one.verdict.name} {one.text} {one.cure}" for one in findings if one.cure]


def test_a_laptop_passes_with_the_pis_checks_set_aside_and_nothing_written(tmp_path, capsys):
    with answering(HEALTH | {"bell": False, "buzzer": False}) as url:
        assert run(tmp_path / "data", url, measure=False) == 0
    lines = capsys.readouterr().out.splitlines()
    aside = {line.split()[1] for line in lines if line.startswith("-") and "not apply" in line}
    # Whether there is a speaker depends on the computer that runs the test.
    assert aside - {"Speaker"} == {"Power", "Screen", "Microphone", "Pins", "Bell", "Buzzer"}
    assert lines[-1] == "All is well."
    assert not list(tmp_path.iterdir())


def test_failures_are_counted_and_each_has_its_cure(tmp_path, capsys):
    (tmp_path / "settings.toml").write_text("rotation = 45")
    assert run(tmp_path, closed_port(), measure=False) == 1
    said = capsys.readouterr().out
    assert (said.count("FAIL"), said.count("Cure:")) == (2, 2)
    assert "not 45" in said
    assert said.endswith("2 things to mend.\n")


@pytest.mark.parametrize("url", ["ftp://127.0.0.1", "http://", "http://127.0.0.1:port", "http://[", "a b"])
def test_a_bad_url_gets_a_sentence(tmp_path, capsys, url):
    assert run(tmp_path, url, measure=False) == 1
    assert capsys.readouterr().out.startswith(f"FAIL  Table       {url!r} is not a table's address")


def test_no_table_is_fine_on_a_laptop_and_a_failure_on_the_appliance(tmp_path, installed):
    table = TableClient(closed_port())
    assert network.check_port(laptop(tmp_path), table, expected=False).verdict is Verdict.OK
    assert "journalctl -u dinnerbell" in network.check_port(installed, table, expected=False).cure


@pytest.mark.parametrize(
    ("answer", "words"), [("hello", "not Dinner Bell"), (HEALTH | {"ok": False}, "unwell")]
)
def test_a_stranger_or_an_ailing_table_on_the_port_is_a_failure(tmp_path, answer, words):
    with answering(answer) as url:
        finding = network.check_port(laptop(tmp_path), TableClient(url), expected=False)
    assert finding.verdict is Verdict.FAIL
    assert words in finding.text


@pytest.mark.parametrize(
    ("address", "verdict", "words"),
    [
        ("auto", Verdict.OK, "join at http://192.168.1.20"),
        ("games.local:81", Verdict.OK, "join at http://games.local:81"),
        ("localhost", Verdict.WARN, "the phone itself."),
        ("203.0.113.9", Verdict.WARN, "this computer is at 192.168.1.20."),
    ],
)
def test_the_address_in_the_qr_code_is_judged(address, verdict, words):
    finding = network.check_address(address, 80)
    assert finding.verdict is verdict
    assert finding.text.endswith(words)


def test_a_table_that_only_this_computer_can_join_gets_a_warning(tmp_path, capsys):
    with running(tmp_path, "127.0.0.1", 0) as table:
        assert run(tmp_path, table.url, measure=False) == 0
    warning, notice = [line for line in capsys.readouterr().out.splitlines() if line.startswith("warn")]
    assert f"The QR code holds {table.url}" in warning
    assert "Only this computer can join" in notice


def test_the_tables_notices_are_all_given_and_a_setting_is_not_named_twice(tmp_path, capsys):
    (tmp_path / "settings.toml").write_text('rotation = 45\nmute = true\naddress = "games.local"')
    with running(tmp_path, "127.0.0.1", 0) as table:
        table.box.change_settings({"language": "de", "microphone": True})
        table.box.hear_from_display([], microphone_missing=True)
        run(tmp_path, table.url, measure=False)
    said = capsys.readouterr().out
    assert (said.count("No microphone was found"), said.count("not 45")) == (1, 1)


def test_no_network_is_a_failure(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    assert network.check_address("auto", 80).verdict is Verdict.FAIL


@pytest.mark.parametrize(
    ("flags", "alarm", "verdict", "words"),
    [
        ("0x0", "0", Verdict.OK, "since"),
        ("0x50005", "0", Verdict.FAIL, "right now"),
        ("0x50000", "0", Verdict.WARN, "dipped"),
        ("0x80008", "0", Verdict.WARN, "hot"),
        (None, "1", Verdict.FAIL, "right now"),
        (None, "0", Verdict.OK, "right now"),
        (None, "", Verdict.WARN, "could not be read"),
    ],
)
def test_under_voltage_is_read_from_the_firmware_or_the_kernel(pi, monkeypatch, flags, alarm, verdict, words):
    monkeypatch.setenv("PATH", str(pi.root))
    (pi.root / "sys/class/hwmon/hwmon1/in0_lcrit_alarm").write_text(alarm)
    if flags:
        (pi.root / "vcgencmd").write_text(f"#!/bin/sh\necho throttled={flags}\n")
        (pi.root / "vcgencmd").chmod(0o755)
    finding = power.check(pi)
    assert finding.verdict is verdict
    assert words in finding.text


def test_a_pi_in_good_order_has_no_screen_trouble(installed):
    findings = list(screen.check(installed, Health(**HEALTH)))
    assert {one.verdict for one in findings} == {Verdict.OK}
    assert "HDMI-A-1" in findings[-1].text


def test_a_missing_library_and_a_stopped_display_have_their_cures(installed):
    (installed.root / "usr/lib/aarch64-linux-gnu/libGL.so.1").unlink()
    library, display = troubles(screen.check(installed, Health(**HEALTH | {"display": False})))
    assert library.endswith("`sudo apt install libgl1`")
    assert "restart dinnerbell-display" in display


def test_a_broken_pygame_and_a_closed_screen_have_their_cures(pi, monkeypatch):
    (pi.root / "pygame.py").write_text("raise ImportError('no SDL')")
    monkeypatch.setenv("PYTHONPATH", str(pi.root))
    (pi.root / "dev/dri/card0").chmod(0o660)
    pygame, card = troubles(screen.check(pi, None))
    assert "no SDL" in pygame
    assert "usermod -aG video,render,input dinnerbell-display" in card


def test_a_missing_font_is_named_with_its_package(pi):
    (pi.root / "usr/share/fonts/truetype/nanum/NanumGothicBold.ttf").unlink()
    [font] = troubles(screen.check(pi, None))
    assert "No font was found for Korean:" in font
    assert font.endswith("`sudo apt install fonts-nanum`")


def test_an_unplugged_screen_is_only_a_warning(pi):
    (pi.root / "sys/class/drm/card0-HDMI-A-1/status").write_text("disconnected\n")
    assert troubles(screen.check(pi, None))[0].startswith("WARN No screen is plugged in.")


@pytest.fixture
def database(tmp_path):
    Store(tmp_path).close()
    return tmp_path / "dinnerbell.sqlite3"


def test_a_sound_database_is_checked_without_a_file_made_beside_it(tmp_path, database):
    before = tmp_path.stat().st_mtime_ns
    findings = list(storage.check(laptop(tmp_path), tmp_path))
    assert [(one.name, one.verdict) for one in findings] == [
        ("Storage", Verdict.OK),
        ("Database", Verdict.OK),
    ]
    assert tmp_path.stat().st_mtime_ns == before


def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path, database):
    damaged = database.read_bytes()[:4096] + b"\xff" * 20480
    database.write_bytes(damaged)
    assert f"FAIL {database} is damaged." in troubles(storage.check(laptop(tmp_path), tmp_path))[0]
    assert database.read_bytes() == damaged


def test_a_database_that_the_service_cannot_write_is_found_even_under_sudo(tmp_path, pi, database):
    tmp_path.chmod(0o777)
    [trouble] = troubles(storage.check(pi, tmp_path))
    assert f"dinnerbell may not write {database}" in trouble
    assert "chown -R dinnerbell" in trouble


@pytest.mark.parametrize(("free", "flag", "words"), [(10, 0, "Only 10 MB"), (900, os.ST_RDONLY, "read-only")])
def test_a_full_or_read_only_disk_is_a_failure(tmp_path, monkeypatch, free, flag, words):
    disk = os.statvfs_result((4096, 10**6, 1000, free, free, 0, 0, 0, flag, 255))
    monkeypatch.setattr(os, "statvfs", lambda _: disk)
    assert words in troubles(storage.check(laptop(tmp_path), tmp_path))[0]


def test_a_file_in_the_folders_place_is_a_failure(tmp_path, database):
    assert "is a file" in troubles(storage.check(laptop(tmp_path), database / "data"))[0]
