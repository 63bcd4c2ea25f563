"""What the display needs. On a Pi, a missing library leaves the screen black with no error."""

import os
import subprocess
import sys
from collections.abc import Iterator

from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.machine import Machine, text_of
from appliance.doctor.table import Health
from appliance.kit.art import fonts
from appliance.kit.messages import listed

# Debian's packages, each with a file that shows it is there.
_LIBRARIES = {
    "libdrm2": "libdrm.so.2",
    "libgbm1": "libgbm.so.1",
    "libegl1": "libEGL.so.1",
    "libgles2": "libGLESv2.so.2",
    "libgl1": "libGL.so.1",
    "libgl1-mesa-dri": "dri/*_dri.so",
    "libudev1": "libudev.so.1",
}
_DRAW = "import pygame; pygame.display.init(); pygame.display.set_mode((8, 8)); print(pygame.version.ver)"


def check(machine: Machine, health: Health | None) -> Iterator[Finding]:
    yield _check_pygame()
    yield _check_fonts(machine)
    if machine.pi or machine.appliance:
        yield _check_libraries(machine)
        yield _check_monitor(machine, health)
    else:
        yield Finding("Screen", Verdict.SKIP, "The Pi's screen checks do not apply: here it is a window.")


def _check_pygame() -> Finding:
    # In a child, since a broken SDL crashes rather than raises.
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    try:
        done = subprocess.run(
            [sys.executable, "-c", _DRAW], env=env, capture_output=True, text=True, timeout=60
        )
        if done.returncode == 0:
            return Finding("Drawing", Verdict.OK, f"pygame-ce {done.stdout.strip()} starts.")
        why = done.stderr.strip().rpartition("\n")[2] or "it crashed"
    except subprocess.TimeoutExpired:
        why = "it hangs"
    cure = "Run setup.sh again. A Pi needs the 64-bit system."
    return Finding("Drawing", Verdict.FAIL, f"pygame does not start: {why}", cure)


def _check_fonts(machine: Machine) -> Finding:
    wanted = (*fonts.GENERAL, *fonts.BY_SCRIPT.values(), fonts.EMOJI)
    missing = [font for font in wanted if not any((machine.root / file[1:]).is_file() for file in font.files)]
    if not missing:
        return Finding("Fonts", Verdict.OK, "The fonts for other scripts and for emoji are all installed.")
    packages = " ".join(dict.fromkeys(font.debian_package for font in missing))
    text = f"No font was found for {', '.join(font.draws for font in missing)}: such names may show as tiles."
    return Finding("Fonts", Verdict.WARN, text, f"On Debian or a Pi, `sudo apt install {packages}`")


def _check_libraries(machine: Machine) -> Finding:
    missing = [name for name, file in _LIBRARIES.items() if not machine.files(f"usr/lib/*-linux-*/{file}")]
    if missing:
        text = f"The screen will stay black without {listed(missing)}."
        return Finding("Libraries", Verdict.FAIL, text, f"`sudo apt install {' '.join(missing)}`")
    return Finding("Libraries", Verdict.OK, "The display's system libraries are all installed.")


def _check_monitor(machine: Machine, health: Health | None) -> Finding:
    user = machine.display_user
    cards = machine.files("dev/dri/card*")
    if not cards:
        cure = "Put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt, and reboot."
        return Finding("Screen", Verdict.FAIL, "The graphics driver is not loaded.", cure)
    if not all(map(user.may_use, cards)):
        cure = f"`sudo usermod -aG video,render,input {user.name}`, then reboot."
        return Finding("Screen", Verdict.FAIL, f"The user {user.name} may not open the screen.", cure)
    ports = [path for path in machine.files("sys/class/drm/card*-*/status") if text_of(path) == "connected"]
    if not ports:
        cure = "Plug one in and switch it on. Phones can play without it."
        return Finding("Screen", Verdict.WARN, "No screen is plugged in.", cure)
    text = f"A screen is on {ports[0].parent.name.partition('-')[2]}"
    if health is None:
        return Finding("Screen", Verdict.OK, f"{text}.")
    if health.display:
        return Finding("Screen", Verdict.OK, f"{text}, and the display is following the table.")
    cure = "Start the table without --no-display."
    if machine.appliance:
        cure = (
            "Read `journalctl -u dinnerbell-display -n 30`, then `sudo systemctl restart dinnerbell-display`."
        )
    return Finding("Screen", Verdict.FAIL, f"{text}, but the display is not running.", cure)
