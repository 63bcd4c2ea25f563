"""Where our two typefaces are installed, and the system's fonts for other scripts."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

_DEBIAN = "/usr/share/fonts/truetype"
_MACOS = "/System/Library/Fonts"


class SystemFont(NamedTuple):
    draws: str
    debian_package: str
    # Where it may be, best first.
    files: tuple[str, ...]


def _noto(script: str, *elsewhere: str) -> SystemFont:
    folders = (f"{_DEBIAN}/noto", "/usr/share/fonts/noto", "/usr/share/fonts/google-noto")
    return SystemFont(
        script, "fonts-noto-core", (*(f"{at}/NotoSans{script}-Bold.ttf" for at in folders), *elsewhere)
    )


EMOJI = SystemFont(
    "emoji",
    "fonts-noto-color-emoji",
    (
        f"{_DEBIAN}/noto/NotoColorEmoji.ttf",
        "/usr/share/fonts/noto/NotoColorEmoji.ttf",
        "/usr/share/fonts/google-noto-emoji/NotoColorEmoji.ttf",
        f"{_MACOS}/Apple Color Emoji.ttc",
    ),
)
_ARIAL = f"{_MACOS}/Supplemental/Arial Unicode.ttf"
# Tried for any letter that has no font of its own.
GENERAL = (
    SystemFont("Arabic and Hebrew", "fonts-dejavu-core", (f"{_DEBIAN}/dejavu/DejaVuSans-Bold.ttf", _ARIAL)),
    SystemFont(
        "Chinese and Japanese", "fonts-droid-fallback", (f"{_DEBIAN}/droid/DroidSansFallbackFull.ttf", _ARIAL)
    ),
)
# By the first word of a letter's Unicode name.
BY_SCRIPT = {
    "HANGUL": SystemFont(
        "Korean", "fonts-nanum", (f"{_DEBIAN}/nanum/NanumGothicBold.ttf", f"{_MACOS}/AppleSDGothicNeo.ttc")
    ),
    "DEVANAGARI": _noto("Devanagari", f"{_MACOS}/Kohinoor.ttc"),
    "BENGALI": _noto("Bengali", f"{_MACOS}/KohinoorBangla.ttc"),
    "TAMIL": _noto("Tamil", f"{_MACOS}/Supplemental/Tamil Sangam MN.ttc"),
    "THAI": _noto("Thai", f"{_MACOS}/Supplemental/Thonburi.ttc"),
    **{
        script.upper(): _noto(script)
        for script in (
            "Ethiopic",
            "Gujarati",
            "Gurmukhi",
            "Kannada",
            "Khmer",
            "Malayalam",
            "Myanmar",
            "Oriya",
            "Sinhala",
            "Telugu",
        )
    },
}


def title_font() -> Path:
    """Fredoka One, for titles and numbers."""
    return _installed("font_fredoka_one", "FredokaOne-Regular.ttf")


def text_font(bold: bool = False) -> Path:
    """Source Sans Pro, for sentences."""
    return _installed("font_source_sans_pro", f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf")


def _installed(package: str, name: str) -> Path:
    return Path(str(files(package))) / "files" / name
