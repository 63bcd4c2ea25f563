"""What can go wrong with a pin, as data. Whoever shows a fault puts it into words."""

import enum
from typing import Literal, NamedTuple

Part = Literal["bell", "buzzer", "lamp", "button"]


class Cause(enum.Enum):
    # Usual on a laptop, and no fault.
    NOT_A_PI = enum.auto()
    NO_LIBRARY = enum.auto()
    NO_CHIP = enum.auto()
    NOT_IN_GROUP = enum.auto()
    # The file's permissions allow it, but a sandbox does not.
    FORBIDDEN = enum.auto()
    IN_USE = enum.auto()
    NO_TONES = enum.auto()
    RING_LOST = enum.auto()
    OTHER = enum.auto()


class Fault(NamedTuple):
    part: Part
    pin: int
    cause: Cause
    # The library's own words, for a cause that has no name here.
    detail: str = ""


class PinTrouble(Exception):
    """A pin cannot be had."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
