"""The data folder, the settings and the database. Nothing here writes in the folder."""

import contextlib
import os
import shlex
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from appliance import config
from appliance.doctor.findings import Finding, Verdict
from appliance.doctor.machine import Machine

_DATABASE = "dinnerbell.sqlite3"
_LEAST_FREE_MB = 50


def check_settings(machine: Machine, data: Path, problems: list[str]) -> Iterator[Finding]:
    path = data / config.FILE_NAME
    if _needs_sudo(machine, data):
        yield Finding("Settings", Verdict.WARN, f"You may not read {data}.", "Run `sudo dinnerbell doctor`.")
    elif problems:
        for problem in problems:
            yield Finding("Settings", Verdict.FAIL, problem, f"Edit the file, then {machine.restart}.")
    elif os.access(path, os.F_OK):
        yield Finding("Settings", Verdict.OK, f"{path} has no mistakes.")
    else:
        yield Finding("Settings", Verdict.OK, f"The defaults apply. The table writes {path} when it starts.")


def check(machine: Machine, data: Path) -> Iterator[Finding]:
    if _needs_sudo(machine, data):
        yield Finding("Storage", Verdict.SKIP, "Not checked without sudo.")
        return
    try:
        yield _check_folder(machine, data)
        if (data / _DATABASE).exists():
            yield _check_database(machine, data / _DATABASE)
    except OSError as error:
        text = f"{error.filename or data} cannot be read ({error.strerror})."
        yield Finding("Storage", Verdict.FAIL, text, _hand_over(machine, data))


def nearest_existing(path: Path) -> Path:
    return next(one for one in (path, *path.parents) if os.access(one, os.F_OK))


def _needs_sudo(machine: Machine, data: Path) -> bool:
    return os.geteuid() != machine.user.uid and not os.access(nearest_existing(data), os.R_OK | os.X_OK)


def _hand_over(machine: Machine, data: Path) -> str:
    folder = shlex.quote(str(data))
    steps = ("mkdir -p", f"chown -R {machine.user.name}", "chmod -R u+rwX")
    return f"`{' && '.join(f'sudo {step} {folder}' for step in steps)}`"


def _check_folder(machine: Machine, data: Path) -> Finding:
    folder = nearest_existing(data)
    if not folder.is_dir():
        return Finding(
            "Storage", Verdict.FAIL, f"{folder} is a file.", "Move it, or name a folder with --data."
        )
    disk = os.statvfs(folder)
    if disk.f_flag & os.ST_RDONLY:
        cure = "Reboot. If it is read-only again, the SD card is failing: copy the folder to a new one."
        return Finding("Storage", Verdict.FAIL, f"The disk under {data} is read-only.", cure)
    for path in (folder, *folder.glob(f"{_DATABASE}*")):
        if not machine.user.may_use(path):
            text = f"The user {machine.user.name} may not write {path}."
            return Finding("Storage", Verdict.FAIL, text, _hand_over(machine, data))
    free_mb = disk.f_bavail * disk.f_frsize // 10**6
    if free_mb < _LEAST_FREE_MB:
        cure = "Make room, for example with `sudo apt clean`. A full disk refuses moves."
        return Finding("Storage", Verdict.FAIL, f"Only {free_mb} MB is free under {data}.", cure)
    return Finding("Storage", Verdict.OK, f"{data} can be written, with {free_mb / 1000:.1f} GB free.")


def _check_database(machine: Machine, path: Path) -> Finding:
    # A copy taken in the middle of a move may be torn, so only three bad copies count.
    if any(_copy_is_sound(path) for _ in range(3)):
        return Finding("Database", Verdict.OK, "The stored games pass SQLite's check.")
    cure = f"To set it aside and open the backup, {machine.restart}. If this recurs, change the disk."
    return Finding("Database", Verdict.FAIL, f"{path} is damaged.", cure)


def _copy_is_sound(path: Path) -> bool:
    """Check a copy: even a read-only connection would make files beside the real one."""
    with tempfile.TemporaryDirectory(prefix="dinnerbell-") as scratch:
        copy = shutil.copyfile(path, Path(scratch, path.name))
        with contextlib.suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        try:
            with contextlib.closing(sqlite3.connect(copy)) as database:
                return database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        except sqlite3.DatabaseError:
            return False
