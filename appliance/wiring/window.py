"""The display as a child process. If it cannot open, or crashes, the table plays on."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def has_screen() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    return named or sys.platform == "darwin" or Path("/dev/dri").exists()


@contextmanager
def window(
    url: str, data: Path, key_file: Path, size: tuple[int, int] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    command = [
        sys.executable,
        "-P",
        "-m",
        "appliance",
        "display",
        "--child",
        "--url",
        url,
        "--data",
        str(data),
        "--key-file",
        str(key_file),
    ]
    # It leaves when its pipe closes, so it cannot outlive a table that was killed.
    display = subprocess.Popen(
        [*command, *(["--size", f"{size[0]}x{size[1]}"] if size else [])], stdin=subprocess.PIPE
    )
    try:
        yield display
    finally:
        display.terminate()
        try:
            display.communicate(timeout=0.5)
        except subprocess.TimeoutExpired:
            display.kill()
            display.communicate()
