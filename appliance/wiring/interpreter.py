"""Python's own settings, for a process that must answer a bell at once and fit on a small Pi."""

import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def before_any_thread() -> None:
    # The bell's thread waits this long for each busy thread; Python's usual 5 ms can be felt.
    sys.setswitchinterval(0.0005)
    # glibc gives threads heaps of their own, which cost 5 MB and gain nothing while one runs at a time.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def after_loading() -> None:
    """What is loaded stays, so the collector need not stop every thread to look through it."""
    gc.freeze()
    gc.enable()
