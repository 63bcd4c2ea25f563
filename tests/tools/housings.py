"""Makes the housings' STL files and the console's picture from their source: python -m tests.tools.housings

It needs openscad, and xvfb-run for the picture.
"""

import hashlib
import subprocess
from itertools import product
from pathlib import Path

import hardware

FOLDER = Path(hardware.__file__).parent
PARTS = list(product(["console", "housing"], ["shell", "base"]))


def header(design):
    """An STL file's first 80 bytes are free, and name the source that it was made from."""
    return hashlib.sha256((FOLDER / f"{design}.scad").read_bytes()).hexdigest().ljust(80).encode()


def compiled(source, stl, *settings):
    command = ["openscad", "--hardwarnings", "--export-format=binstl", *(f"-D{one}" for one in settings)]
    return subprocess.run([*command, "-o", stl, source], capture_output=True, text=True, timeout=300)


if __name__ == "__main__":
    for design, part in PARTS:
        stl = FOLDER / f"{design}-{part}.stl"
        compiled(FOLDER / f"{design}.scad", stl, f'part="{part}"').check_returncode()
        stl.write_bytes(header(design) + stl.read_bytes()[80:])
    view = ["--camera=0,100,20,60,0,328,650", "--imgsize=1200,800", "--colorscheme=Tomorrow"]
    subprocess.run(
        ["xvfb-run", "-a", "openscad", *view, "-o", "console.png", "console.scad"], cwd=FOLDER, check=True
    )
