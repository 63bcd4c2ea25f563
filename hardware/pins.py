"""Which pins to use (a Pi's, mock ones or none), and why one cannot be had."""

import contextlib
import errno
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hardware.faults import Cause, Fault, Part, PinTrouble

_BOARD_FILES = (Path("/proc/device-tree/model"), Path("/proc/cpuinfo"))
_DEVICES = Path("/dev")
# The chip behind the 40-pin header on a Pi 5, on a Pi 4, and on the rest. Its number varies with the kernel.
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_CHIP_NUMBERS = range(32)


class _NoHeader(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def on_a_pi() -> bool:
    for path in _BOARD_FILES:
        with contextlib.suppress(OSError):
            if b"Raspberry Pi" in path.read_bytes():
                return True
    return False


@contextlib.contextmanager
def claiming(part: Part, pin: int) -> Iterator[None]:
    """Choose the pin factory, and turn whatever goes wrong inside into PinTrouble."""
    named = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if not (named or _factory_is_set() or on_a_pi()):
        raise PinTrouble(Fault(part, pin, Cause.NOT_A_PI))
    try:
        if not _factory_is_set():
            _set_factory(named or "lgpio")
        yield
    except Exception as error:  # lgpio's errors share no base with gpiozero's
        raise PinTrouble(fault_of(part, pin, error)) from error


def fault_of(part: Part, pin: int, error: Exception) -> Fault:
    said = " ".join(str(error).split()).strip("'.")
    if isinstance(error, _NoHeader):
        return Fault(part, pin, error.cause)
    if isinstance(error, ImportError | AttributeError) and "lgpio" in said:
        return Fault(part, pin, Cause.NO_LIBRARY)
    if "busy" in said.lower() or "already in use" in said:
        return Fault(part, pin, Cause.IN_USE)
    if type(error).__name__ == "PinPWMUnsupported":
        return Fault(part, pin, Cause.NO_TONES)
    return Fault(part, pin, Cause.OTHER, said or type(error).__name__)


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
    Device.pin_factory = LGPIOFactory(chip=_header_chip())


def _header_chip() -> int:
    """gpiozero guesses 0 or 4, which on some kernels is no chip, and on others the wrong one."""
    import lgpio

    for number in _CHIP_NUMBERS:
        with contextlib.suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                if lgpio.gpio_get_chip_info(handle)[-1] in _HEADER_LABELS:
                    return number
            finally:
                lgpio.gpiochip_close(handle)
    raise _NoHeader(_why_no_header())


def _why_no_header() -> Cause:
    """lgpio says "can not open gpiochip" whatever the reason, so ask the system."""
    for device in _DEVICES.glob("gpiochip*"):
        try:
            os.close(os.open(device, os.O_RDWR))
        except PermissionError as refusal:
            return Cause.NOT_IN_GROUP if refusal.errno == errno.EACCES else Cause.FORBIDDEN
        except OSError:
            continue
    return Cause.NO_CHIP
