"""At start: find the newest whole copy in the data folder, put it in place, and say what happened."""

import struct
from pathlib import Path
from typing import NamedTuple

from appliance.kit.messages import Message, _
from appliance.store import copies, folder_lock
from appliance.store.copies import Copy, SnapshotCheck, Unusable
from appliance.store.database import BACKUP, FILE

_LOG_HEADER = struct.Struct(">8I")
_LOG_MAGIC = (0x377F0682, 0x377F0683)


class Survey(NamedTuple):
    # What is wrong with the database: `missing`, `damaged`, `newer`, or `older` than what was last saved.
    fault: str | None
    # The newest whole copy, and its count of writes.
    best: Copy | None
    writes: int
    # The most writes that anything in the folder tells of.
    latest: int


class Recovery(NamedTuple):
    notice: Message
    # The most writes that are known to have been made.
    latest: int


def survey(folder: Path, check_snapshot: SnapshotCheck = len) -> Survey:
    """Changes no copy. Raises sqlite3.Error or OSError if the disk is at fault."""
    path = folder / FILE
    usual = Copy(path, with_log=True)
    # Without its log, the file may be newer than with the sound part of a damaged one.
    candidates = [copy for copy in (usual, Copy(path), Copy(folder / BACKUP)) if copy.path.exists()]
    log_is_damaged = _is_damaged_log(copies.log_of(path))
    writes, faults = {}, {}
    for copy in candidates:
        try:
            writes[copy] = copy.writes()
        except Unusable as fault:
            faults[copy] = str(fault)
    if faults.get(usual) == "newer":
        # Its log may be all that says so.
        writes.pop(Copy(path), None)
    best = None
    for copy in sorted(writes, key=lambda copy: -writes[copy]):
        try:
            copy.check(check_snapshot)
        except Unusable as fault:
            faults[copy] = str(fault)
        else:
            best = copy
            break
    found = writes[best] if best else 0
    latest = max(found, folder_lock.noted_writes(folder))
    if not path.exists():
        was_here = candidates or latest or copies.log_of(path).exists()
        return Survey("missing" if was_here else None, best, found, latest)
    if usual in faults or log_is_damaged:
        return Survey(faults.get(usual, "damaged"), best, found, latest)
    return Survey(None if best == usual and found == latest else "older", best, found, latest)


def recover(folder: Path, check_snapshot: SnapshotCheck) -> Recovery | None:
    """Leave a database that is whole but perhaps for its snapshot, or none. Nothing is ever deleted."""
    path, backup = folder / FILE, folder / BACKUP
    found = survey(folder, check_snapshot)
    if (fault := found.fault) is None:
        return None
    outcome = _outcome(found)
    if found.best is None and (rest := survey(folder)).best:
        # Only the snapshots are bad, as when a game can no longer read its own state.
        found = rest
        outcome = _("The game in play is lost, but results and packs are kept.")
    with copies.draft_of(path) as draft:
        # First, so that a full disk stops the start before anything has been moved.
        if found.best:
            found.best.write_to(draft)
        elif backup.exists():
            copies.set_aside(backup, "backup")
        is_there = path.exists() or copies.log_of(path).exists()
        aside = copies.set_aside(path, fault).name if is_there else ""
        if found.best:
            copies.put_in_place(draft, path)
    return Recovery(_("{fault} {outcome}", fault=_fault(fault, aside), outcome=outcome), found.latest)


def _fault(fault: str, aside: str) -> Message:
    if fault == "missing":
        return _("The saved games were missing.")
    if fault == "newer":
        return _("The saved games were from a newer version, and are kept as {file}.", file=aside)
    if fault == "older":
        return _("The saved games were damaged or out of date, and are kept as {file}.", file=aside)
    return _("The saved games were damaged, and are kept as {file}.", file=aside)


def _outcome(found: Survey) -> Message:
    if found.best is None:
        return _("Starting afresh.")
    if found.best.path.name == BACKUP:
        return _("The last backup is open. The latest moves may be missing.")
    return _("The newest whole copy is open. The latest moves may be missing.")


def _is_damaged_log(log: Path) -> bool:
    """By its header's checksum, as https://sqlite.org/fileformat.html#the_write_ahead_log defines it."""
    try:
        with log.open("rb") as file:
            header = file.read(_LOG_HEADER.size + 1)
    except FileNotFoundError:
        return False
    if len(header) <= _LOG_HEADER.size:
        return False
    magic, *_rest, first_sum, second_sum = _LOG_HEADER.unpack_from(header)
    words = struct.unpack_from(">6I" if magic & 1 else "<6I", header)
    first = second = 0
    for at in (0, 2, 4):
        first = (first + words[at] + second) & 0xFFFFFFFF
        second = (second + words[at + 1] + first) & 0xFFFFFFFF
    return magic not in _LOG_MAGIC or (first, second) != (first_sum, second_sum)
