"""Bringing a database of an earlier release up to today's format. Each module reads the format in its name.

They work on plain JSON, so that later changes to the types cannot alter them.
"""

import sqlite3

from appliance.store import checksums, schema
from appliance.store.migrations import format_1, format_2

_STEPS = {1: format_1.migrate, 2: format_2.migrate}


def to_today(db: sqlite3.Connection, found: int) -> None:
    """Inside the caller's transaction. Raises ValueError if the snapshot is damaged."""
    if found not in _STEPS:
        raise ValueError(f"There is no format {found}")
    for format in range(found, schema.FORMAT):
        _STEPS[format](db)
    schema.create(db)
    schema.count(db, "writes")
    checksums.start(db)
