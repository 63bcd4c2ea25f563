"""At start and during play: find the newest whole copy, put it in place, and say what happened."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.kit.messages import Message, Text, _, listed, ngettext
from appliance.store import checksums, copies, folder_lock, migrations, schema
from appliance.store.copies import BACKUP, FILE, Copy, SnapshotCheck, Unusable

# After a recovery the count of writes skips this many, in case nothing tells of the last ones.
_UNNOTED_WRITES = 500

# Given a recovered database and how many writes it may lack, leaves a snapshot in it that can be read.
SnapshotRepair = Callable[[sqlite3.Connection, int], Message | None]


class Survey(NamedTuple):
    # What is wrong with the database: `missing`, `damaged`, `newer`, or `older` than what was last saved.
    fault: str | None
    # The newest whole copy. If there is none, the newest in which only some rows are damaged.
    best: Copy | None
    is_whole: bool
    # The most writes that anything in the folder tells of.
    latest: int


def survey(
    folder: Path, check_snapshot: SnapshotCheck | None = None, in_use: sqlite3.Connection | None = None
) -> Survey:
    """Changes no copy. Raises sqlite3.Error or OSError if the disk is at fault."""
    path, noted = folder / FILE, folder_lock.noted_writes(folder)
    # Without its log, the file may be newer than with the sound part of a damaged one.
    usual, bare, backup = Copy(path, True, in_use), Copy(path), Copy(folder / BACKUP)
    writes: dict[Copy, int] = {}
    faults: dict[Copy, str] = {}
    for copy in (usual, bare, backup):
        try:
            # The log may be all that says that the file is from a newer release.
            if copy != bare or faults.get(usual) != "newer":
                writes[copy] = copy.writes()
        except Unusable as fault:
            faults[copy] = str(fault)
    # What is being played comes before any file that has been put in its place.
    with suppress(Unusable):
        if in_use and bare.is_of_another_table(backup):
            writes[bare] = 0
    newest_first = sorted(writes, key=lambda it: (not (it.connection and writes[it] >= noted), -writes[it]))
    best = next((copy for copy in newest_first if _passes(copy, check_snapshot, faults)), None)
    is_whole = best is not None
    best = best or next((copy for copy in newest_first if _passes(copy, None, {}, rows=False)), None)
    latest = max(noted, writes[best] if best else 0)
    has_log = copies.log_of(path).exists() and copies.log_of(path).stat().st_size > 0
    if faults.get(usual) == faults.get(backup) == "missing" and not noted and not has_log:
        return Survey(None, None, False, 0)
    # SQLite drops a damaged log without a word. Even with no note, a log that adds nothing gives that away.
    # Format 1 kept no note, and a log that has just been folded in adds nothing either.
    is_behind = (
        best != usual
        or writes[usual] < latest
        or (has_log and not noted and writes[usual] == writes.get(bare) and usual.format() > 1)
    )
    return Survey(faults.get(usual, "older" if is_behind else None), best, is_whole, latest)


def recover(folder: Path, found: Survey, repair_snapshot: SnapshotRepair) -> list[Message]:
    """Leave a whole database in place. Nothing is deleted, and on a full disk nothing is moved."""
    path, best = folder / FILE, found.best
    held = _contents(Copy(path, True, best and best.connection)) | (_contents(best) if best else {})
    with copies.copying(best, path) as db:
        if copies.format_of(db) < schema.FORMAT:
            migrations.to_today(db, copies.format_of(db))
        elif not found.is_whole:
            _drop_damaged_rows(db)
        checksums.keep_up(db)
        # So that this copy counts as the newest.
        skipped = max(0, found.latest - schema.counter(db, "writes")) + _UNNOTED_WRITES
        schema.count(db, "writes", skipped)
        lost_game = repair_snapshot(db, skipped)
        kept = _contents(Copy(path, connection=db))
        if not found.is_whole:
            copies.set_aside(folder / BACKUP, "backup")
        aside = copies.set_aside(path, found.fault or "damaged")
    notice = _("{fault} {outcome}", fault=_fault(found.fault, aside), outcome=_outcome(found))
    lost = _lost([(row[0], name) for row, name in held.items() if row not in kept])
    return [it for it in (notice, lost, lost_game) if it]


def _passes(copy: Copy, check: SnapshotCheck | None, faults: dict[Copy, str], rows: bool = True) -> bool:
    try:
        copy.check(check, rows=rows)
        if not copy.connection and _is_marked_read_only(copy.path):
            raise Unusable("damaged")
    except Unusable as fault:
        faults[copy] = str(fault)
        return False
    return True


def _is_marked_read_only(path: Path) -> bool:
    """By its header's "write version", the one byte whose damage SQLite notices only when asked to write."""
    with path.open("rb") as file:
        return file.read(19)[18] > 2


def _drop_damaged_rows(db: sqlite3.Connection) -> None:
    """A shelf's item keeps its place, unreadable, so that it is not taken for empty."""
    checksums.are_right(db)
    for table in schema.TABLES.keys() - {"counters"}:
        has_place = table in ("snapshot", "shelves")
        change = f"UPDATE {table} AS it SET json = x''" if has_place else f"DELETE FROM {table} AS it"
        db.execute(f"{change} WHERE {checksums.is_damaged(db, table)}")
    schema.create(db)
    db.execute("DROP TABLE checksums")
    checksums.start(db)


def _contents(copy: Copy) -> dict[tuple[str, str, int], str]:
    """The results, people and shelves' items that it was given, as far as can be told, with names."""
    contents = {}
    for table, name in (("results", "''"), ("regulars", "it.name"), ("shelves", "it.name")):
        with suppress(Unusable), copy.opened() as db:
            rows = f"checksums AS c LEFT JOIN {table} AS it ON it.id = c.key WHERE c.name = '{table}'"
            for key, checksum, called in db.execute(f"SELECT c.key, c.sum, {name} FROM {rows}"):
                # A person's row changes with every visit.
                contents[table, key, 0 if table == "regulars" else checksum] = str(called or "?")
    return contents


def _lost(rows: list[tuple[str, str]]) -> Message | None:
    things: list[Text] = [_("“{name}”", name=name) for table, name in rows if table == "shelves"]
    if results := sum(table == "results" for table, _name in rows):
        things.append(ngettext("{count} result", "{count} results", results))
    # Counted, since a notice outlasts someone's wish to be forgotten.
    if people := sum(table == "regulars" for table, _name in rows):
        things.append(ngettext("{count} name", "{count} names", people))
    return _("Missing or out of date: {things}.", things=listed(things)) if things else None


def _fault(fault: str | None, aside: str) -> Message:
    if fault == "missing" or not aside:
        return _("The saved games were missing.")
    if fault == "newer":
        return _("The saved games were from a newer version, and are kept as {file}.", file=aside)
    if fault == "older":
        return _("The saved games were damaged or out of date, and are kept as {file}.", file=aside)
    return _("The saved games were damaged, and are kept as {file}.", file=aside)


def _outcome(found: Survey) -> Message:
    if found.best is None:
        return _("Starting afresh.")
    if not found.is_whole:
        return _("No copy is whole, so what can still be read is open.")
    if found.best.path.name == BACKUP:
        return _("The last backup is open. The latest moves may be missing.")
    return _("The newest whole copy is open. The latest moves may be missing.")
