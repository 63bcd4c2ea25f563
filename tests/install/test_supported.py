"""The installer's first question, put to pretend systems. The installer itself runs only in a VM."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/installer/supported.sh"


@pytest.fixture
def verdict(tmp_path):
    def program(path, output):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(f"#!/bin/sh\necho '{output}'\n")
        (tmp_path / path).chmod(0o755)

    def verdict(architecture="arm64", release="trixie", room=9000, systemd=True, desktop_target=None):
        program("bin/df", f" {room}")
        for tool in ("sed", "tr", "tail", "readlink"):
            (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
        if architecture:
            program("bin/dpkg", architecture)
        if systemd:
            program("lib/systemd/systemd", "")
        units = tmp_path / "etc/systemd/system"
        units.mkdir(parents=True)
        if desktop_target:
            (units / "display-manager.service").touch()
            (units / "default.target").symlink_to(f"/lib/systemd/system/{desktop_target}.target")
        (tmp_path / "etc/os-release").write_text(f"ID=debian\nVERSION_CODENAME={release}\n")
        command = [shutil.which("bash"), "-euc", 'source "$1"; why_unsupported "$2"', "-", SCRIPT, tmp_path]
        return subprocess.check_output(
            command, env={"PATH": str(tmp_path / "bin")}, text=True, stdin=subprocess.DEVNULL
        )

    return verdict


@pytest.mark.parametrize(
    "system", [{}, {"release": "bookworm"}, {"architecture": "amd64"}, {"desktop_target": "multi-user"}]
)
def test_64_bit_bookworm_and_trixie_are_accepted(verdict, system):
    assert verdict(**system) == ""


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ({"architecture": "armhf"}, "32-bit"),
        ({"architecture": "i386"}, "32-bit"),
        ({"architecture": "riscv64"}, "does not run on riscv64"),
        ({"architecture": None}, "./setup.sh play"),
        ({"release": "bullseye"}, "is bullseye"),
        ({"release": "noble"}, "is noble"),
        ({"systemd": False}, "no systemd"),
        ({"desktop_target": "graphical"}, "desktop"),
        ({"room": 300}, "300 MB free"),
    ],
)
def test_any_other_system_is_told_why_not(verdict, system, words):
    assert words in verdict(**system)
