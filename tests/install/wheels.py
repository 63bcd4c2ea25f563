"""Checks that a Pi needs no compiler: every runtime dependency has a pure or an aarch64 wheel.

It asks the package index, so it is no test:  python -m tests.install.wheels
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# The Python and the glibc 2.x of each Raspberry Pi OS.
_SYSTEMS = {"Bookworm": ("3.11", 36), "Trixie": ("3.13", 41)}


def _resolve(requirements, python, glibc):
    platforms = ["manylinux2014_aarch64", *(f"manylinux_2_{minor}_aarch64" for minor in range(17, glibc + 1))]
    with tempfile.TemporaryDirectory() as unused:
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--dry-run",
            "--quiet",
            "--report",
            "-",
            "--target",
            unused,
        ]
        target = [
            "--only-binary=:all:",
            f"--python-version={python}",
            *(f"--platform={tag}" for tag in platforms),
        ]
        done = subprocess.run([*pip, *target, *requirements], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}A dependency has no wheel for a Pi with Python {python}.")
    return json.loads(done.stdout)["install"]


def _wheels(lines, python, glibc):
    """pip judges markers by this computer, so what only a Pi would need is added until nothing is missing."""
    pi = {
        "python_version": python,
        "python_full_version": f"{python}.2",
        "platform_machine": "aarch64",
        "platform_system": "Linux",
        "sys_platform": "linux",
        "extra": "",
    }

    def on_a_pi(lines):
        needs = (need for need in map(Requirement, lines) if not need.marker or need.marker.evaluate(pi))
        return {str(need).partition(";")[0]: canonicalize_name(need.name) for need in needs}

    wanted = on_a_pi(lines)
    while True:
        found = _resolve(wanted, python, glibc)
        needs = on_a_pi(line for wheel in found for line in wheel["metadata"].get("requires_dist", []))
        if set(needs.values()) <= {canonicalize_name(wheel["metadata"]["name"]) for wheel in found}:
            return [wheel["download_info"]["url"].rpartition("/")[2] for wheel in found]
        wanted |= needs


def main():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    for system, (python, glibc) in _SYSTEMS.items():
        wheels = _wheels(project["project"]["dependencies"], python, glibc)
        native = sorted(wheel.partition("-")[0] for wheel in wheels if "aarch64" in wheel)
        pure = len(wheels) - len(native)
        print(f"{system}, Python {python}: {pure} pure wheels, and aarch64 for {', '.join(native)}")


if __name__ == "__main__":
    main()
