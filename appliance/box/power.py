"""Shutting the box down. logind does it, and the installer's polkit rule lets the table ask."""

import subprocess

from appliance.kit.messages import _
from appliance.kit.rules import NotNow

_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def shut_down() -> None:
    """Start a clean shutdown, or refuse with a sentence for the players."""
    try:
        subprocess.run(
            ["busctl", "call", *_LOGIND, "PowerOff", "b", "false"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=15,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise NotNow(
            _("The box could not shut itself down. The game is saved, so you can unplug it.")
        ) from error
