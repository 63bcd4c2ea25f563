"""What the box writes in cmdline.txt for each kind of screen."""

import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/installer/screen.sh"
LINE = "console=tty1 ds=nocloud;i=rpi-imager-1 cfg80211.ieee80211_regdom=GB"
FIRST, SECOND = "video=HDMI-A-1:1920x1080@60", "video=HDMI-A-2:1920x1080@60"
TV_4K = "3840x2160 1920x1080 1280x720"


def run(function, root):
    return subprocess.run(["bash", "-euc", f'source "$1"; {function} "$2"', "-", SCRIPT, root]).returncode


@pytest.fixture
def cmdline(tmp_path):
    (tmp_path / "boot/firmware").mkdir(parents=True)
    return tmp_path / "boot/firmware/cmdline.txt"


@pytest.mark.parametrize(
    ("screens", "before", "after"),
    [
        ((TV_4K, ""), "", FIRST),
        (("", TV_4K), "", SECOND),
        (("1920x1080 3840x2160", "800x480"), "", ""),
        (("2560x1080 1280x720", ""), "", ""),
        # The kernel lists the mode that it was given, even on a screen that cannot show it.
        (("800x480 1920x1080", TV_4K), FIRST, SECOND),
        (("", ""), FIRST, FIRST),
        ((TV_4K, ""), "video=HDMI-A-1:1280x720@50", "video=HDMI-A-1:1280x720@50"),
    ],
)
def test_only_a_screen_beyond_1080p_is_held_to_it(tmp_path, cmdline, screens, before, after):
    for number, modes in enumerate(screens, 1):
        port = tmp_path / f"sys/class/drm/card1-HDMI-A-{number}"
        port.mkdir(parents=True)
        (port / "modes").write_text("".join(f"{mode}\n" for mode in modes.split()))
    cmdline.write_text(f"{LINE} {before}".strip() + "\n")
    assert (run("fit_screens", tmp_path) == 0) == (before != after)
    assert cmdline.read_text() == f"{LINE} {after}".strip() + "\n"
    assert run("fit_screens", tmp_path) == 1


def test_uninstalling_takes_out_only_our_words(tmp_path, cmdline):
    cmdline.write_text(f"{LINE} {FIRST} {SECOND} video=DSI-1:1920x1080@60D\n")
    assert run("free_screens", tmp_path) == 0
    assert cmdline.read_text() == f"{LINE} video=DSI-1:1920x1080@60D\n"
