"""A disk with no room, for this process."""

import resource
from contextlib import contextmanager


@contextmanager
def full_disk(room=0):
    """Every write beyond the first `room` bytes of a file fails. Python ignores the signal for it."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
