"""The drivers' faults, in words."""

from appliance.kit.messages import Message, _
from hardware.faults import Cause, Fault

_PARTS = {
    "bell": _("The bell on GPIO{pin} is not working."),
    "buzzer": _("The buzzer on GPIO{pin} is not working."),
    "lamp": _("The lamp on GPIO{pin} is not working."),
    "button": _("The second button on GPIO{pin} is not working."),
}
_CAUSES = {
    Cause.NOT_A_PI: _("This computer is not a Raspberry Pi."),
    Cause.NO_LIBRARY: _("The lgpio library is missing: install python3-lgpio."),
    Cause.NO_CHIP: _("The system shows no GPIO chip for the Pi’s header: use Raspberry Pi OS’s own kernel."),
    Cause.NOT_IN_GROUP: _("This user cannot open the pins: add it to the gpio group."),
    Cause.FORBIDDEN: _("A container or the service’s device policy keeps the pins closed."),
    Cause.IN_USE: _("Something else is using that pin."),
    Cause.NO_TONES: _("That pin cannot play tones."),
    Cause.OTHER: _("The pin library says: {detail}."),
}


def worded(fault: Fault) -> Message:
    if fault.cause is Cause.RING_LOST:
        return _("The bell rang, but the table could not take the ring.")
    what, why = _PARTS[fault.part].filled(pin=fault.pin), _CAUSES[fault.cause].filled(detail=fault.detail)
    return Message("{what} {why}", {"what": what, "why": why})
