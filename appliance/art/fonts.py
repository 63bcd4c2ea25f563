"""Where the two typefaces are installed."""

from pathlib import Path

import font_fredoka_one
import font_source_sans_pro


def title_font() -> Path:
    """Fredoka One, for titles and numbers."""
    return Path(font_fredoka_one.font_files["FredokaOne"])


def text_font(bold: bool = False) -> Path:
    """Source Sans Pro, for sentences."""
    return Path(font_source_sans_pro.font_files["SourceSansProBold" if bold else "SourceSansProSemibold"])
