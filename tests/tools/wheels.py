"""Checks that a Pi needs no compiler: the lock is whole, and has a pure or an aarch64 wheel for everything.

It asks the package index, so it is no test:  python -m tests.tools.wheels
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.tools.lock import locked

# The Python and the glibc 2.x of each Raspberry Pi OS.
SYSTEMS = {"bookworm": ("3.11", 36), "trixie": ("3.13", 41)}


def download(system, folder):
    """Fetch the wheels that this system would install, and return their paths."""
    python, glibc = SYSTEMS[system]
    # pip would judge the lock's markers by this computer.
    pins = "".join(
        f"{pin.name}{pin.specifier} {' '.join(hashes)}\n" for pin, hashes in locked(python).items()
    )
    (folder / "pins.txt").write_text(pins)
    platforms = ["manylinux2014_aarch64", *(f"manylinux_2_{minor}_aarch64" for minor in range(17, glibc + 1))]
    target = [
        "--only-binary=:all:",
        f"--python-version={python}",
        *(f"--platform={tag}" for tag in platforms),
    ]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder, "-r", folder / "pins.txt"]
    done = subprocess.run([*pip, *target], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}The lock cannot be installed on a Pi with Python {python}.")
    return sorted(folder.glob("*.whl"))


def main():
    for system, (python, _) in SYSTEMS.items():
        with tempfile.TemporaryDirectory() as folder:
            wheels = [wheel.name for wheel in download(system, Path(folder))]
        native = [wheel.partition("-")[0] for wheel in wheels if "aarch64" in wheel]
        pure = len(wheels) - len(native)
        print(f"{system}, Python {python}: {pure} pure wheels, and aarch64 for {', '.join(native)}")


if __name__ == "__main__":
    main()
