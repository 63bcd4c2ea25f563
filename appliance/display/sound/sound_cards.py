"""Which of a Pi's sound cards to play on and to record from. ALSA's default is seldom the TV."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

ROOT = Path("/")

# ALSA's name for each socket. A Pi with one HDMI port gives it no number.
_SOCKETS = {"vc4hdmi": "hdmi0", "vc4hdmi0": "hdmi0", "vc4hdmi1": "hdmi1", "Headphones": "jack"}
_CONNECTORS = {"hdmi0": "HDMI-A-1", "hdmi1": "HDMI-A-2"}


class Card(NamedTuple):
    id: str
    # As the setting sound_output names it, or "" for any other card.
    socket: str
    plays: bool
    records: bool


def cards(root: Path = ROOT) -> list[Card]:
    found = []
    for folder in sorted(root.glob("proc/asound/card[0-9]*")):
        with suppress(OSError):
            id = (folder / "id").read_text().strip()
            socket = "usb" if (folder / "usbid").exists() else _SOCKETS.get(id, "")
            found.append(Card(id, socket, any(folder.glob("pcm*p")), any(folder.glob("pcm*c"))))
    return found


def speaker(output: str, root: Path = ROOT) -> Card | None:
    """The card for this sound_output, or failing that the one for "auto". None is the system's own choice."""
    playing = [card for card in cards(root) if card.plays]
    with_screens = [socket for socket in _CONNECTORS if _has_screen(socket, root)]
    wanted = with_screens if output == "hdmi" else [output]
    # Elsewhere than on a Pi, and for an owner who has named a device, the system knows best.
    if any(card.id in _SOCKETS for card in playing) and "AUDIODEV" not in os.environ:
        wanted = [*wanted, *with_screens, "", "usb", "jack"]
    return next((card for socket in wanted for card in playing if card.socket == socket), None)


def microphone(root: Path = ROOT) -> Card | None:
    """A Pi's default card cannot record, so it takes the first that can. None is the system's own choice."""
    found = cards(root)
    on_a_pi = any(card.id in _SOCKETS for card in found)
    return next((card for card in found if card.records), None) if on_a_pi else None


def worth_trying(record: bool) -> bool:
    """ALSA fills the terminal with complaints if it is asked for a device and there is none."""
    if os.uname().sysname != "Linux" or {"SDL_AUDIODRIVER", "PULSE_SERVER"} & set(os.environ):
        return True
    return any(Path("/dev/snd").glob("pcm*c" if record else "pcm*p"))


@contextmanager
def as_default(card: Card | None) -> Iterator[None]:
    """SDL opens this card inside the block. Opened by SDL's own name for it, HDMI refuses every format."""
    before = os.environ.get("AUDIODEV")
    if card:
        os.environ["AUDIODEV"] = f"sysdefault:CARD={card.id}"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop("AUDIODEV", None)
        else:
            os.environ["AUDIODEV"] = before


def _has_screen(socket: str, root: Path) -> bool:
    for status in root.glob(f"sys/class/drm/card*-{_CONNECTORS[socket]}/status"):
        with suppress(OSError):
            if status.read_text().strip() == "connected":
                return True
    return False
