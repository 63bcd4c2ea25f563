"""Format 2 to format 3."""

import json
import sqlite3
from typing import Any

_Json = dict[str, Any]


def migrate(db: sqlite3.Connection) -> None:
    try:
        snapshot = json.loads(db.execute("SELECT CAST(json AS BLOB) FROM snapshot").fetchone()[0])
        _rename(snapshot, ceiling="reserved_version")
        state = snapshot.get("state", {})
        _rename(state, era="generation")
        _mend_question(state)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("The snapshot is damaged") from error
    db.execute("UPDATE snapshot SET json = ?", [json.dumps(snapshot).encode()])


def _mend_question(state: _Json) -> None:
    if question := state.get("question"):
        _rename(question, deed="move", seconds="approvers", wish="proposal")


def _rename(fields: _Json, **names: str) -> None:
    for old, new in names.items():
        if old in fields:
            fields[new] = fields.pop(old)
