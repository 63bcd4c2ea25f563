"""A disk with no room, for this process."""

import resource
from contextlib import contextmanager


@contextmanager
def full_disk():
    """Every write to a file fails. Python ignores the signal that comes with it."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
