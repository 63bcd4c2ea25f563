"""Keeps a spreadsheet from running what someone typed."""

import re

__all__ = ["as_text", "unguarded"]

# Apostrophes already there are guarded too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"[\t\r\n]|['\s]*[-=+@－＝＋＠]")


def as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
