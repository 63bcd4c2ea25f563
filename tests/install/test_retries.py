"""What is done after a failed install, by the scripts' functions alone, in a folder."""

import subprocess
from pathlib import Path

import pytest

SYSTEMD = Path(__file__).parents[2] / "systemd"


def run(script, commands, home):
    shell = ["bash", "-uc", f'source "$1"; home=$2; {commands}', "-", SYSTEMD / script, home]
    return subprocess.run(shell, capture_output=True, text=True, check=True, timeout=30).stdout.split()


@pytest.mark.parametrize("current", ["version-b", None])
def test_failed_tries_do_not_fill_the_card(tmp_path, current):
    for name in ("version-a", "version-b", "source"):
        (tmp_path / name / "lib").mkdir(parents=True)
    if current:
        (tmp_path / "current").symlink_to(tmp_path / current)
    run("installer/common.sh", "set -e; drop_other_versions", tmp_path)
    kept = {"source", "current", current} if current else {"source"}
    assert {path.name for path in tmp_path.iterdir()} == kept


@pytest.mark.parametrize(
    ("trying", "waiting", "done"),
    [
        ("[[ -e $home/waited ]]", "touch $home/waited", ["try", "stop", "try"]),
        ("false", "touch $home/current", ["try", "stop"]),
        # The owner's installer holds the lock, so the card's is refused.
        (
            "exec 8>$lock; flock 8; { sleep 0.2; touch $home/current; } & exec 8>&-; false",
            "false",
            ["try"],
        ),
    ],
    ids=["by itself", "by hand between tries", "by hand during a try"],
)
def test_the_card_tries_until_the_box_is_installed(tmp_path, trying, waiting, done):
    commands = f"""
        lock=$home/lock said=/dev/null boot=$home log=/dev/null
        ip() {{ echo 'wlan0 inet 192.168.1.2/24'; }}
        nmcli() {{ :; }}
        sync() {{ :; }}
        systemctl() {{ echo "$1"; }}
        try_once() {{ echo try; {trying}; }}
        count_down() {{ {waiting}; }}
        install_at_all_costs
    """
    assert run("card/first-boot.sh", commands, tmp_path) == done


@pytest.mark.parametrize("jump", [10**7, -(10**7)])
@pytest.mark.parametrize(
    ("waiting", "naps"), [("upgrade=yes; wait_for_network || :", 12), ("count_down 30 0 ''", 6)]
)
def test_the_first_boot_waits_as_long_whatever_the_wall_clock_does(tmp_path, waiting, naps, jump):
    commands = f"""
        uptime=$home/uptime screen=/dev/null up=8
        echo "$up.25 3.10" >$uptime
        ip() {{ :; }}
        switch_radio_on() {{ :; }}
        sleep() {{ echo nap; echo "$((up += $1)).25 3.10" >$uptime; SECONDS={jump}; }}
        {waiting}
    """
    assert run("card/first-boot.sh", commands, tmp_path) == ["nap"] * naps
