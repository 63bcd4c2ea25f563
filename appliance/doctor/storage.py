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
from appliance.store import folder_lock, recovery
from appliance.store.database import BACKUP, FILE
from appliance.table import snapshot

_FAULTS = {
    "missing": "missing",
    "damaged": "damaged",
    "newer": "from a newer version of Dinner Bell",
    "older": "older than what the table last saved",
}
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
        yield from _check_database(machine, data)
    except sqlite3.Error as error:
        cure = f"Make room in {tempfile.gettempdir()}, where a copy is checked."
        yield Finding("Database", Verdict.WARN, f"The stored games could not be checked ({error}).", cure)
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
    for path in (folder, *folder.glob(f"{FILE}*")):
        if not machine.user.may_use(path):
            text = f"The user {machine.user.name} may not write {path}."
            return Finding("Storage", Verdict.FAIL, text, _hand_over(machine, data))
    free_mb = disk.f_bavail * disk.f_frsize // 10**6
    if free_mb < _LEAST_FREE_MB:
        cure = "Make room, for example with `sudo apt clean`. A full disk refuses moves."
        return Finding("Storage", Verdict.FAIL, f"Only {free_mb} MB is free under {data}.", cure)
    return Finding("Storage", Verdict.OK, f"{data} can be written, with {free_mb / 1000:.1f} GB free.")


def _check_database(machine: Machine, data: Path) -> Iterator[Finding]:
    found = _survey_a_copy(data)
    # A copy taken in the middle of a move may be torn, so only three bad copies count.
    for _ in range(2):
        found = _survey_a_copy(data) if found.fault else found
    if found.fault is None:
        if found.best:
            yield Finding("Database", Verdict.OK, "The stored games are whole, and can be opened.")
        return
    if not found.is_whole:
        cure = (
            f"There is no whole backup. To keep the files and go on with what can be read, {machine.restart}."
        )
    else:
        cure = f"To open the newest whole copy, {machine.restart}."
    if found.fault == "newer":
        cure = f"Install that version again, or do without them. {cure}"
    else:
        cure = f"{cure} If this recurs, change the disk."
    yield Finding("Database", Verdict.FAIL, f"{data / FILE} is {_FAULTS[found.fault]}.", cure)


def _survey_a_copy(data: Path) -> recovery.Survey:
    """Even a read-only connection would make files beside the real ones."""
    with tempfile.TemporaryDirectory(prefix="dinnerbell-") as scratch:
        # The database last, so that a running table cannot make it seem to lag the others.
        for name in (folder_lock.FILE, BACKUP, FILE, f"{FILE}-wal"):
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                shutil.copyfile(data / name, Path(scratch, name))
        return recovery.survey(Path(scratch), snapshot.read)
