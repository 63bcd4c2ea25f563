"""Which pins to use (a Pi's, mock ones or none), and what to say when one cannot be had."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

_BOARD_FILES = (Path("/proc/device-tree/model"), Path("/proc/cpuinfo"))


class PinTrouble(Exception):
    """A pin cannot be had. The text is one sentence for the owner."""


class NoPins(PinTrouble):
    """This is not a Pi and no pins were named: usual on a laptop, and no fault."""


def on_a_pi() -> bool:
    for path in _BOARD_FILES:
        with contextlib.suppress(OSError):
            if b"Raspberry Pi" in path.read_bytes():
                return True
    return False


@contextlib.contextmanager
def claiming(part: str, pin: int) -> Iterator[None]:
    """Choose the pin factory, and turn whatever goes wrong inside into PinTrouble."""
    named = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if not (named or _factory_is_set() or on_a_pi()):
        raise NoPins(f"This computer is not a Raspberry Pi, so it has no pin for the {part}.")
    try:
        if not _factory_is_set():
            _set_factory(named or "lgpio")
        yield
    except Exception as error:  # lgpio's errors share no base with gpiozero's
        raise PinTrouble(trouble(part, pin, error)) from error


def trouble(part: str, pin: int, error: Exception) -> str:
    return f"The {part} on GPIO{pin} is not working: {_cause(error)}."


def _factory_is_set() -> bool:
    gpiozero = sys.modules.get("gpiozero")
    return gpiozero is not None and gpiozero.Device.pin_factory is not None


def _set_factory(name: str) -> None:
    from gpiozero import Device

    if name != "lgpio":
        Device.ensure_pin_factory()
        return
    # Importing lgpio makes and opens a pipe in the working directory, which may be read-only.
    with tempfile.TemporaryDirectory(prefix="dinnerbell-") as scratch, contextlib.chdir(scratch):
        from gpiozero.pins.lgpio import LGPIOFactory
    Device.pin_factory = LGPIOFactory()


def _cause(error: Exception) -> str:
    said = " ".join(str(error).split()).strip("'.")
    if isinstance(error, ImportError | AttributeError) and "lgpio" in said:
        return "the lgpio library is missing (install python3-lgpio)"
    if "busy" in said.lower() or "already in use" in said:
        return "something else is using that pin"
    if isinstance(error, PermissionError) or "open gpiochip" in said:
        return "this user cannot open the pins (add it to the gpio group)"
    if type(error).__name__ == "PinPWMUnsupported":
        return "that pin cannot play tones"
    return said or type(error).__name__
