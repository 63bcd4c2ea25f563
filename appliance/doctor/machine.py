"""What kind of computer this is, and what the table's users may open on it."""

import os
import pwd
from dataclasses import dataclass
from pathlib import Path

from hardware.pins import on_a_pi

_UNIT = "etc/systemd/system/dinnerbell.service"


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    groups: frozenset[int]

    def may_use(self, path: Path) -> bool:
        """Whether this user can read and write a file. Under sudo, trying it would prove nothing."""
        if self.uid == os.geteuid():
            return os.access(path, os.R_OK | os.W_OK)
        found = path.stat()
        shift = 6 if found.st_uid == self.uid else 3 if found.st_gid in self.groups else 0
        return found.st_mode >> shift & 0o6 == 0o6


@dataclass(frozen=True)
class Machine:
    root: Path
    pi: bool
    # Who runs the table and the display: the services' users on the appliance, else whoever asks.
    user: Account
    display_user: Account

    @classmethod
    def here(cls) -> "Machine":
        root = Path("/")
        names = ("dinnerbell", "dinnerbell-display") if (root / _UNIT).exists() else (None, None)
        return cls(root, on_a_pi(), *map(_account, names))

    @property
    def appliance(self) -> bool:
        return (self.root / _UNIT).exists()

    @property
    def usual_port(self) -> int:
        return 80 if self.appliance else 8080

    @property
    def restart(self) -> str:
        return "run `sudo systemctl restart dinnerbell`" if self.appliance else "start the table again"

    def files(self, pattern: str) -> list[Path]:
        return sorted(self.root.glob(pattern))


def text_of(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


def _account(name: str | None) -> Account:
    try:
        entry = pwd.getpwnam(name) if name else pwd.getpwuid(os.geteuid())
    except KeyError:
        return Account(str(os.geteuid()), os.geteuid(), frozenset(os.getgroups()))
    return Account(entry.pw_name, entry.pw_uid, frozenset(os.getgrouplist(entry.pw_name, entry.pw_gid)))
