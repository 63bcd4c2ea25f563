"""Dinner Bell: the games, the table and the display.

Private: every module here may change. The public interface is the command line (`appliance.cli.main`) and
the HTTP routes, both in docs/reference.md.
"""

import sys

if sys.platform == "win32":
    sys.exit("Dinner Bell needs Linux or macOS.")

__all__: list[str] = []

VERSION = "1.0.0"
