"""The tables of today's stored format. docs/storage.md says what each holds."""

import secrets
import sqlite3
import unicodedata

FORMAT = 3

TABLES = {
    "snapshot": "(id INTEGER PRIMARY KEY CHECK (id = 1), json BLOB NOT NULL)",
    "extras": "(name TEXT PRIMARY KEY, json BLOB NOT NULL)",
    "counters": "(name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID",
    "results": """(id INTEGER PRIMARY KEY, season INTEGER NOT NULL, night INTEGER NOT NULL,
        json BLOB NOT NULL)""",
    "shelves": """(id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, kind TEXT NOT NULL,
        name TEXT NOT NULL, size INTEGER NOT NULL, json BLOB NOT NULL)""",
    "seen": """(game TEXT NOT NULL, word TEXT NOT NULL, turn INTEGER NOT NULL,
        PRIMARY KEY (game, word)) WITHOUT ROWID""",
    "regulars": """(id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL,
        visit INTEGER NOT NULL) WITHOUT ROWID""",
    "known_phones": "(key TEXT PRIMARY KEY, regular TEXT NOT NULL) WITHOUT ROWID",
}


def create(db: sqlite3.Connection) -> None:
    """Add whichever tables are not there, inside the caller's transaction."""
    for name, columns in TABLES.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
    db.execute("CREATE INDEX IF NOT EXISTS results_by_night ON results (night)")
    # `identity` tells this table's backups from another's. `restored` numbers the people in those.
    counters = {"writes": 0, "changes": 0, "season": 1, "restored": 0, "identity": secrets.randbelow(10**9)}
    # `replaced` is the number of the copy that would be put back. `to_erase` counts unfinished forgettings.
    counters |= {"replaced": 0, "to_erase": 0}
    db.executemany("INSERT OR IGNORE INTO counters VALUES (?, ?)", counters.items())
    db.execute("INSERT OR IGNORE INTO snapshot VALUES (1, ?)", [b"{}"])
    db.execute(f"PRAGMA user_version = {FORMAT}")


def counter(db: sqlite3.Connection, name: str) -> int:
    [[value]] = db.execute("SELECT CAST(value AS INTEGER) FROM counters WHERE name = ?", [name])
    return int(value)


def count(db: sqlite3.Connection, name: str, more: int = 1) -> int:
    [[value]] = db.execute(
        "UPDATE counters SET value = value + ? WHERE name = ? RETURNING value", [more, name]
    )
    return int(value)


def folded(name: str) -> str:
    """Equal for names that read the same."""
    return unicodedata.normalize("NFKC", name).casefold()
