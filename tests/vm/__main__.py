"""Installs this checkout in a Debian virtual machine, boots it and checks the appliance.

    sudo .venv/bin/python -m tests.vm bookworm trixie

Needs a Debian x86-64 host with qemu-system-x86, debootstrap, e2fsprogs and zbar-tools.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from tests.vm.checks import Checks
from tests.vm.machine import Machine

_CHECKS = [name for name in vars(Checks) if not name.startswith("_")]


def _count_failures(release, folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    image = Path(__file__).with_name("image.sh")
    print(f"{release}: building and installing; pictures and logs go to {folder}", flush=True)
    with (folder / "build.log").open("w") as log:
        for step in ["disk"] if (folder / "base.done").exists() else ["base", "disk"]:
            subprocess.run([image, step, release, folder], stdout=log, stderr=log, check=True)
    machine = Machine(folder)
    try:
        machine.boot()
        checks = Checks(machine)
        # A run is long, so it goes on after a failure.
        return sum(not _passes(release, checks, name) for name in names)
    finally:
        machine.pull_the_plug()


def _passes(release, checks, name):
    started, machine = time.monotonic(), checks.machine
    try:
        getattr(checks, name)()
    except Exception:
        traceback.print_exc()
        with suppress(OSError, AssertionError):
            machine.screen(name)
            (machine.folder / f"{name}.log").write_text(
                machine.run("journalctl -b -n 3000")[1], encoding="utf-8"
            )
        print(f"{release}: FAILED; see {name}.png and .log", flush=True)
        return False
    print(f"{release}: ok, {name.replace('_', ' ')} ({time.monotonic() - started:.0f} s)", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("releases", nargs="+", choices=["bookworm", "trixie"])
    parser.add_argument("--folder", type=Path, default=Path("/var/tmp/dinnerbell-vm"), help="for the images")
    parser.add_argument(
        "--until", choices=_CHECKS, default=_CHECKS[-1], metavar="CHECK", help="stop after it"
    )
    options = parser.parse_args()
    missing = [
        tool for tool in ("qemu-system-x86_64", "debootstrap", "mke2fs", "zbarimg") if not shutil.which(tool)
    ]
    if missing or os.geteuid():
        parser.error(f"missing: {', '.join(missing)}" if missing else "building the guest needs root")
    names = _CHECKS[: _CHECKS.index(options.until) + 1]
    folder = options.folder.absolute()
    failures = sum(_count_failures(release, folder / release, names) for release in options.releases)
    print(f"{failures} of {len(names) * len(options.releases)} checks failed.")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
