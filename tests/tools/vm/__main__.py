"""Installs this checkout in a Debian virtual machine, boots it and checks the appliance.

    sudo .venv/bin/python -m tests.tools.vm bookworm trixie

Bookworm is installed into its image. Trixie installs itself from a card, and then takes the same checks.
Needs a Debian x86-64 host with the packages that docs/upkeep.md lists.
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

from tests.tools.vm.card_checks import CardChecks
from tests.tools.vm.checks import Checks
from tests.tools.vm.machine import Machine

_TOOLS = "qemu-system-x86_64 debootstrap mke2fs mkfs.vfat mcopy sfdisk dpkg-scanpackages busybox zbarimg"


def _names(checks):
    return [name for name in vars(checks) if not name.startswith("_")]


_ROUTES = {"bookworm": "installed", "trixie": "card"}
_CHECKS = {"bookworm": _names(Checks), "trixie": _names(CardChecks) + _names(Checks)}


def _build(release, folder):
    folder.mkdir(parents=True, exist_ok=True)
    image = Path(__file__).with_name("image.sh")
    print(f"{release}: building; pictures and logs go to {folder}", flush=True)
    with (folder / "build.log").open("w") as log:
        for step in [_ROUTES[release]] if (folder / "base.done").exists() else ["base", _ROUTES[release]]:
            subprocess.run([image, step, release, folder], stdout=log, stderr=log, check=True)


def _run(release, folder, names):
    """Whether each check passed. A run is long, so it goes on after a failure."""
    machine = Machine(folder)
    try:
        machine.boot(plugged=names[0] != _names(CardChecks)[0])
        checks = CardChecks(machine)
        return [_passes(release, checks, name) for name in names]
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
    every = _CHECKS["trixie"]
    parser.add_argument("--until", choices=every, default=every[-1], metavar="CHECK", help="stop after it")
    parser.add_argument("--only", choices=every, nargs="+", metavar="CHECK", help="on the last run's disk")
    options = parser.parse_args()
    missing = [tool for tool in _TOOLS.split() if not shutil.which(tool)]
    if missing or os.geteuid():
        parser.error(f"missing: {', '.join(missing)}" if missing else "building the guest needs root")
    chosen = options.only or every[: every.index(options.until) + 1]
    passed = []
    for release in options.releases:
        folder = options.folder.absolute() / release
        if names := [name for name in chosen if name in _CHECKS[release]]:
            if not options.only:
                _build(release, folder)
            passed += _run(release, folder, names)
    print(f"{passed.count(False)} of {len(passed)} checks failed.")
    sys.exit(not passed or not all(passed))


if __name__ == "__main__":
    main()
