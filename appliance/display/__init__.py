"""The shared screen: a process of its own that follows the table's public stream."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
