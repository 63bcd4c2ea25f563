"""Format 2 to format 3."""

import json
import secrets
import sqlite3
from contextlib import suppress
from typing import Any

_Json = dict[str, Any]


def migrate(db: sqlite3.Connection) -> None:
    try:
        snapshot = json.loads(db.execute("SELECT CAST(json AS BLOB) FROM snapshot").fetchone()[0])
        _rename(snapshot, ceiling="reserved_version")
        # However old it is, it opens with its bots and teams, and people are asked whether it is a new night.
        snapshot.pop("saved_at", None)
        state = snapshot.get("state", {})
        _rename(state, era="generation")
        _mend_question(state)
        state["nights_begun"] = state.get("night", 1)
        for phone in state.get("phones", {}).values():
            _rename(phone, lent="changed_hands")
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("The snapshot is damaged") from error
    db.execute("UPDATE snapshot SET json = ?", [json.dumps(snapshot).encode()])
    _give_results_ids(db)


def _mend_question(state: _Json) -> None:
    if question := state.get("question"):
        _rename(question, deed="move", seconds="approvers", wish="proposal")
        if (question["move"] or {}).get("type") == "ask_to_leave":
            question["move"]["type"] = "leave"


def _give_results_ids(db: sqlite3.Connection) -> None:
    for row, stored in db.execute("SELECT id, CAST(json AS BLOB) FROM results").fetchall():
        # One that is damaged stays as it is.
        with suppress(ValueError, TypeError):
            result = {**json.loads(stored), "id": secrets.token_hex(6)}
            encoded = json.dumps(result, ensure_ascii=False, separators=(",", ":")).encode()
            db.execute("UPDATE results SET json = ? WHERE id = ?", [encoded, row])


def _rename(fields: _Json, **names: str) -> None:
    for old, new in names.items():
        if old in fields:
            fields[new] = fields.pop(old)
