"""Where the two typefaces are installed."""

from importlib.resources import files
from pathlib import Path


def title_font() -> Path:
    """Fredoka One, for titles and numbers."""
    return _installed("font_fredoka_one", "FredokaOne-Regular.ttf")


def text_font(bold: bool = False) -> Path:
    """Source Sans Pro, for sentences."""
    return _installed("font_source_sans_pro", f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf")


def _installed(package: str, name: str) -> Path:
    return Path(str(files(package))) / "files" / name
