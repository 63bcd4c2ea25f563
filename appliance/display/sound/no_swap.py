"""Keeps this process out of swap, so that what the microphone heard cannot reach the card that way."""

import ctypes
import logging
import os
import resource
import sys

# MCL_CURRENT, MCL_FUTURE and MCL_ONFAULT: every page, but only once it has been used.
_PAGES_IN_USE = 1 | 2 | 4

_log = logging.getLogger(__name__)


def stay_in_memory(wanted: bool) -> None:
    """Only where any amount may be locked, as on the appliance: under a limit, allocations would fail."""
    if sys.platform != "linux" or resource.getrlimit(resource.RLIMIT_MEMLOCK)[0] != resource.RLIM_INFINITY:
        return
    libc = ctypes.CDLL(None, use_errno=True)
    if libc.mlockall(_PAGES_IN_USE) if wanted else libc.munlockall():
        _log.warning("The display cannot be kept out of swap: %s", os.strerror(ctypes.get_errno()))
