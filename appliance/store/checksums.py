"""A checksum for every row, since SQLite does not notice a flipped bit that leaves valid data.

Triggers keep them, so that no code that writes has to.
"""

import sqlite3
import zlib
from collections.abc import Iterator

from appliance.store import schema

# The tables' own definitions count as rows too.
_DEFINITIONS = "(SELECT name, sql FROM sqlite_master)"


def start(db: sqlite3.Connection) -> None:
    """Note every row as it is now, in a database that has no checksums."""
    db.create_function("crc32", 1, zlib.crc32, deterministic=True)
    db.execute("CREATE TABLE checksums (name TEXT, key TEXT, sum, PRIMARY KEY (name, key)) WITHOUT ROWID")
    for table, rows, key, checksum in _tables(db):
        db.execute(f"INSERT INTO checksums SELECT '{table}', {key}, {checksum} FROM {rows} AS it")


def keep_up(db: sqlite3.Connection) -> None:
    """From now on, note whatever this connection writes."""
    db.create_function("crc32", 1, zlib.crc32, deterministic=True)
    for table in schema.TABLES:
        key, checksum = _expressions(db, table, "NEW")
        old_key = key.replace("NEW.", "OLD.")
        drop = f"DELETE FROM checksums WHERE name = '{table}' AND key ="
        note = f"{drop} {key}; INSERT INTO checksums VALUES ('{table}', {key}, {checksum});"
        for event, steps in (
            ("INSERT", note),
            ("UPDATE", f"{drop} {old_key}; {note}"),
            ("DELETE", f"{drop} {old_key};"),
        ):
            db.execute(f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN {steps} END")


def are_right(db: sqlite3.Connection) -> bool:
    """Every row is what was written, and none has gone."""
    db.create_function("crc32", 1, zlib.crc32, deterministic=True)
    [[unmatched]] = db.execute("SELECT count(*) FROM checksums")
    for table, rows, _key, _checksum in _tables(db):
        [[count, wrong]] = db.execute(f"SELECT count(*), total({is_damaged(db, table)}) FROM {rows} AS it")
        if wrong:
            return False
        unmatched -= count
    return not unmatched


def is_damaged(db: sqlite3.Connection, table: str) -> str:
    """An SQL condition on the row of this table that is called `it`."""
    key, checksum = _expressions(db, table, "it")
    return f"{checksum} IS NOT (SELECT sum FROM checksums AS c WHERE c.name = '{table}' AND c.key = {key})"


def _tables(db: sqlite3.Connection) -> Iterator[tuple[str, str, str, str]]:
    for table in (*schema.TABLES, "sqlite_master"):
        yield table, table if table in schema.TABLES else _DEFINITIONS, *_expressions(db, table, "it")


def _expressions(db: sqlite3.Connection, table: str, row: str) -> tuple[str, str]:
    """SQL for a row's key, and for its checksum."""
    if table in schema.TABLES:
        columns = db.execute("SELECT name, pk FROM pragma_table_info(?)", [table]).fetchall()
    else:
        columns = [("name", True), ("sql", False)]
    key = " || ' ' || ".join(f"{row}.{name}" for name, is_key in columns if is_key)
    values = " || ".join(f"typeof({row}.{name}) || ifnull({row}.{name}, '')" for name, _is_key in columns)
    return f"CAST({key} AS TEXT)", f"crc32(CAST({values} AS BLOB))"
