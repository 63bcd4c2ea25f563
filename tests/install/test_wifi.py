"""The Wi-Fi firmware and the copies of saved networks, by the scripts' functions alone, in a folder."""

import shutil
import subprocess
from pathlib import Path

import pytest

INSTALLER = Path(__file__).parents[2] / "systemd/installer"
PROFILE = "[connection]\nid=netplan-wlan0-Home\n\n[wifi-security]\npsk=back\\\\slash $HOME\n"


def run(script, commands, root):
    shell = [
        "bash",
        "-euc",
        f'source "$1"; root=$2; sync() {{ :; }}; {commands}',
        "-",
        INSTALLER / script,
        root,
    ]
    return subprocess.run(shell, capture_output=True, text=True, check=True, timeout=30).stdout


@pytest.mark.skipif(not shutil.which("update-alternatives"), reason="needs Debian's update-alternatives")
@pytest.mark.parametrize("folder", ["lib", "usr/lib"])
def test_the_roomy_firmware_is_chosen_wherever_it_is_registered(tmp_path, folder):
    commands = f"""
        home=$root log=$root/log needs_restart=$root/restart files=$root/{folder}/cyfmac43455-sdio
        mkdir -p $root/{folder} $root/links $root/admin
        update-alternatives() {{
            command update-alternatives --altdir $root/links --admindir $root/admin --log $log "$@"
        }}
        for kind in standard:50 minimal:10; do
            touch $files-${{kind%:*}}.bin
            update-alternatives --install $files.bin $firmware $files-${{kind%:*}}.bin ${{kind#*:}}
        done
        choose_roomy_firmware
    """
    run("common.sh", commands, tmp_path)
    assert (tmp_path / folder / "cyfmac43455-sdio.bin").resolve().name.endswith("-minimal.bin")
    assert (tmp_path / "restart").exists()


def test_firmware_that_cannot_be_chosen_does_not_stop_the_install(tmp_path):
    commands = """
        log=$root/log
        update-alternatives() { [[ $1 == --list ]] && echo /lib/x-minimal.bin; }
        choose_roomy_firmware; echo onward
    """
    said = run("common.sh", commands, tmp_path)
    assert "could not be chosen" in said and said.endswith("onward\n")


def test_a_network_that_lives_under_run_is_copied_until_it_is_forgotten(tmp_path):
    kept, live = tmp_path / "etc/NetworkManager/system-connections", tmp_path / "run/a: b.nmconnection"
    kept.mkdir(parents=True)
    live.parent.mkdir()
    live.write_text(PROFILE)
    others = [f"802-11-wireless:no:hotspot:{live}", f"802-3-ethernet:yes:cable:{live}"]

    def keep(*rows):
        (tmp_path / "rows").write_text("\n".join([*others, *rows]))
        run("keep-wifi.sh", 'nmcli() { cat "$root/rows"; }; keep_wifi "$root"', tmp_path)
        return list(kept.iterdir())

    [copy] = keep(f"802-11-wireless:yes:1234:{live}")
    assert copy.read_text() == PROFILE.replace("]\n", "]\nuuid=1234\n", 1)
    written = copy.stat()
    assert written.st_mode & 0o777 == 0o600
    assert keep(f"802-11-wireless:yes:1234:{live}")[0].stat().st_ino == written.st_ino
    # A power cut has erased netplan's file, and the copy is all that is left.
    assert keep(f"802-11-wireless:yes:1234:{copy}") == [copy]
    assert keep() == []
