"""Writes requirements.lock: the exact libraries, and the build tool, that the appliance installs.

    python -m tests.tools.lock             after a change to pyproject.toml; other versions stay
    python -m tests.tools.lock --upgrade   take the newest of everything

It asks the package index, through uv:  pip install -e ".[lock]"
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

CHECKOUT = Path(__file__).parents[2]
LOCK = CHECKOUT / "requirements.lock"
RENEW = "python -m tests.tools.lock"


def wanted():
    """What pyproject.toml asks for, to run and to build."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    return [*project["project"]["dependencies"], *project["build-system"]["requires"]]


def locked(python):
    """Each requirement of the lock that applies to a Pi with this Python, with its hashes."""
    lines = LOCK.read_text(encoding="utf-8").replace("\\\n", " ").splitlines()
    pins = {
        Requirement(line.partition("--hash")[0]): re.findall(r"--hash=\S+", line)
        for line in lines
        if line.strip() and not line.lstrip().startswith("#")
    }
    return {pin: hashes for pin, hashes in pins.items() if applies(pin, python)}


def applies(requirement, python):
    pi = {
        "python_version": python,
        "python_full_version": f"{python}.2",
        "platform_machine": "aarch64",
        "platform_system": "Linux",
        "sys_platform": "linux",
    }
    return not requirement.marker or requirement.marker.evaluate(pi)


if __name__ == "__main__":
    uv = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", "--output-file", LOCK.name]
    how = [
        "--universal",
        "--python-version=3.11",
        "--only-binary=:all:",
        "--generate-hashes",
        "--no-annotate",
    ]
    command = [*uv, *how, f"--custom-compile-command={RENEW}", *sys.argv[1:]]
    sys.exit(subprocess.run(command, input="\n".join(wanted()), text=True, cwd=CHECKOUT).returncode)
