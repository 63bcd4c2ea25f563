"""What another Python or system would get wrong, though the one running the tests may not."""

import re
import subprocess
import sys
from pathlib import Path

SOURCE = [
    path
    for package in ("appliance", "hardware", "web")
    for path in (Path(__file__).parents[1] / package).rglob("*.py")
]


def test_no_pattern_repeats_a_group_possessively():
    """Bookworm's Python 3.11.2 matches `(?:a|b)*+` wrongly, or crashes. `(?>(?:a|b)*)` means the same."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    assert len(SOURCE) > 100
    assert [path.name for path in SOURCE if possessive.search(path.read_text("utf-8"))] == []


def test_windows_is_told_in_one_sentence():
    program = "import sys; sys.platform = 'win32'; sys.modules['fcntl'] = None; import appliance.__main__"
    done = subprocess.run([sys.executable, "-c", program, "run"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "Dinner Bell needs Linux or macOS.\n")
