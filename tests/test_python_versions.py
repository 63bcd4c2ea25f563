"""What an older supported Python would get wrong, though the one running the tests may not."""

import re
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
