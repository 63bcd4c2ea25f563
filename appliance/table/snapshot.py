"""The table's state as it is stored: writing it, reading it, and rescuing what can be read of it."""

import sqlite3
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, Struct
from msgspec.structs import replace

from appliance.kit import catalog, codec
from appliance.kit.game import Game
from appliance.kit.messages import Message, _
from appliance.store import schema
from appliance.table.state import TableState

# Bots are not remembered, but their ids are in the results.
_IDS_SKIPPED = 1000
# More than one write can raise the reserved_version by.
_VERSIONS_A_WRITE = 2000
_PAGE_BYTES = 4096


class Snapshot(Struct, frozen=True):
    state: TableState = TableState()
    # No version above this has been published, though chatter is published without being saved.
    reserved_version: int = 0
    # By the wall clock, which may be wrong: it only ever suggests that a new night has begun.
    saved_at: float = 0


def write(db: sqlite3.Connection, snapshot: Snapshot, last: Snapshot | None = None) -> None:
    """A game's `rarely_changed` fields are stored apart, and only if they are not those of the `last` one."""
    apart, before = _rarely_changed(snapshot), _rarely_changed(last) if last else None
    if before is None or apart.keys() != before.keys() or any(apart[it] is not before[it] for it in apart):
        db.execute("INSERT OR REPLACE INTO extras VALUES ('rarely_changed', ?)", [codec.encode(apart)])
    if apart and (match := snapshot.state.match):
        match = replace(match, state=replace(match.state, **dict.fromkeys(apart)))
        snapshot = replace(snapshot, state=replace(snapshot.state, match=match))
    encoded = codec.encode(snapshot)
    # Over a row of the same size SQLite writes only the pages that differ.
    db.execute("UPDATE snapshot SET json = ?", [encoded + b" " * (-len(encoded) % _PAGE_BYTES)])


def read(db: sqlite3.Connection) -> Snapshot:
    """Raises ValueError if it is damaged."""
    [[stored]] = db.execute("SELECT CAST(json AS BLOB) FROM snapshot")
    [apart] = db.execute("SELECT json FROM extras WHERE name = 'rarely_changed'").fetchone() or [b"{}"]
    try:
        snapshot = codec.decode(stored, Snapshot)
        if (fields := codec.decode(apart, dict[str, Any])) and snapshot.state.match:
            snapshot.state.match.state.update(fields)
        return replace(snapshot, state=_awake(snapshot.state))
    except Exception as error:
        # A game's own `upgrade` may raise anything.
        raise ValueError("The snapshot cannot be read") from error


def rescue(db: sqlite3.Connection, skipped_writes: int) -> Message | None:
    """Keep all of it, or all but its match, or nothing. No version that phones have seen is used again."""
    try:
        snapshot, notice = read(db), None
    except ValueError:
        snapshot, notice = (
            _without_its_match(db),
            _("The game in play is lost, but results and packs are kept."),
        )
    write(
        db, replace(snapshot, reserved_version=snapshot.reserved_version + skipped_writes * _VERSIONS_A_WRITE)
    )
    return notice


def _without_its_match(db: sqlite3.Connection) -> Snapshot:
    with suppress(DecodeError, ValueError, TypeError, KeyError):
        fields = codec.decode(db.execute("SELECT json FROM snapshot").fetchone()[0], dict[str, Any])
        fields["state"] |= {"match": None, "set_aside": None, "question": None, "lesson": None}
        return codec.convert(fields, Snapshot)
    numbers = (int(id[1:]) for [id] in db.execute("SELECT id FROM regulars") if id[1:].isdecimal())
    state = TableState(players_seated=max(numbers, default=0) + _IDS_SKIPPED)
    return Snapshot(state, schema.counter(db, "writes") * _VERSIONS_A_WRITE)


def _rarely_changed(snapshot: Snapshot) -> dict[str, Any]:
    match = snapshot.state.match
    return {name: getattr(match.state, name) for name in match.game.rarely_changed} if match else {}


def _awake(stored: TableState) -> TableState:
    """A stored match is plain JSON values until the game that owns it has read them."""
    if stored.lesson and stored.lesson.game not in catalog.games():
        stored = replace(stored, lesson=None)
    match = stored.match or stored.set_aside
    if match is None:
        return stored
    game = catalog.games().get(match.name)
    if game is None or match.version > game.version:
        return replace(stored, match=None, set_aside=match, question=None)
    undo = match.undo and replace(match.undo, state=_read(game, match.version, match.undo.state))
    match = replace(match, version=game.version, state=_read(game, match.version, match.state), undo=undo)
    return replace(stored, match=match, set_aside=None)


def _read(game: Game[Any], version: int, stored: Any) -> Any:
    return codec.convert(
        stored if version == game.version else game.upgrade(version, stored), game.state_type
    )
