"""One line of anybody's text. pygame has no font fallback and no mixed directions, so both are here."""

import shutil
import subprocess
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

from appliance.kit.art import fonts
from appliance.kit.palette import INK

Face = Literal["title", "text", "bold"]

# From the top of a line to its baseline, and to its foot, in font sizes.
_ASCENT = 1.0
_HEIGHT = 1.3
_EMOJI = fonts.EMOJI.files
_FALLBACKS = tuple(file for font in fonts.GENERAL for file in font.files)
# The style of what no font here can draw. Each such character becomes a tile that holds its number.
_NO_FONT = ""
_TILE_WIDTH = 0.9
# Letters that join or reorder, by the first word of their Unicode names.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
    "HANGUL": "Hang",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TELUGU": "Telu",
}
# Scripts that stack their marks are drawn smaller, and some higher, so that the line does not clip them.
_STACK_BELOW = {"Deva", "Beng", "Taml", "Gujr", "Guru", "Knda", "Khmr", "Mymr", "Orya", "Telu"}
_STACKING = {"Thai", "Laoo", *_STACK_BELOW}
_STACKING_SCALE = 0.88
_STACKING_LIFT = 0.05
_AS_EMOJI = "\ufe0f"


class _Style(NamedTuple):
    file: str
    script: str = "Latn"
    backwards: bool = False


def width(text: str, face: Face, size: int) -> int:
    return sum(_run_width(run, style, size) for run, style in _runs(text, face))


def draw(surface: pygame.Surface, at: tuple[int, int], text: str, face: Face, size: int, colour: str) -> None:
    """Draw a line whose top left corner is `at`."""
    x, y = at
    for run, style in _runs(text, face):
        wide = _run_width(run, style, size)
        if not wide:
            continue
        if style.file == _NO_FONT:
            for nth, char in enumerate(_tiled(run)):
                surface.blit(
                    _tile(char, size, colour), (x + nth * round(size * _TILE_WIDTH), y + round(size * 0.17))
                )
        elif style.file in _EMOJI:
            image = pygame.transform.smoothscale(_font(style, size).render(run, True, colour), (wide, size))
            surface.blit(image, (x, y + round(size * 0.17)))
        else:
            font = _font(style, size)
            ascent = _ASCENT - (_STACKING_LIFT if style.script in _STACK_BELOW else 0)
            surface.blit(font.render(run, True, colour), (x, y + round(size * ascent) - font.get_ascent()))
        x += wide


def height(size: int) -> int:
    return round(size * _HEIGHT)


def rides_along(char: str) -> bool:
    """Whether this belongs with the character before it."""
    return unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or "\U0001f3fb" <= char <= "\U0001f3ff"


def _tiled(run: str) -> list[str]:
    return [char for char in run if unicodedata.category(char) != "Cf" and char not in (_AS_EMOJI, "\ufe0e")]


def _tile(char: str, size: int, colour: str) -> pygame.Surface:
    """The number tells any two characters apart, and the colour most of them, from across the room."""
    tile = pygame.Surface((max(1, round(size * _TILE_WIDTH) - max(1, size // 12)), size), pygame.SRCALPHA)
    box, fill = tile.get_rect(), pygame.Color.from_hsva(ord(char) * 137.5 % 360, 55, 100, 100)
    pygame.draw.rect(tile, fill, box, border_radius=size // 6)
    pygame.draw.rect(tile, colour, box, max(1, size // 24), border_radius=size // 6)
    digits = f"{ord(char):04X}"
    font = _font(_Style(_own_file("bold")), max(1, round(size * (0.48 if len(digits) == 4 else 0.38))))
    for row, down in ((digits[: len(digits) // 2], 0.29), (digits[len(digits) // 2 :], 0.7)):
        image = font.render(row, True, INK)
        tile.blit(image, image.get_rect(center=(box.centerx, round(size * down))))
    return tile


@lru_cache(maxsize=1024)
def _run_width(run: str, style: _Style, size: int) -> int:
    if style.file == _NO_FONT:
        return len(_tiled(run)) * round(size * _TILE_WIDTH)
    wide, tall = _font(style, size).size(run)
    return round(wide * size / max(tall, 1)) if style.file in _EMOJI else wide


@lru_cache(maxsize=256)
def _runs(text: str, face: Face) -> list[tuple[str, _Style]]:
    """The stretches that one font draws in one direction, from left to right."""
    own = _own_file(face)
    if text.isascii():
        return [(text, _Style(own))]
    # Some keyboards send a Korean syllable as its separate letters.
    text = unicodedata.normalize("NFC", text)
    # A name with one letter that Fredoka lacks looks better all in the other face.
    if any(char.isalpha() and not _has(own, char) and _has(_own_file("bold"), char) for char in text):
        own = _own_file("bold")
    styles: list[_Style] = []
    for at, char in enumerate(text):
        if styles and (rides_along(char) or (styles[-1].backwards and char == " ")):
            styles.append(styles[-1])
        else:
            styles.append(_style(char, own, text[at + 1 : at + 2] == _AS_EMOJI))
    runs = [
        ("".join(char for char, _ in run), style)
        for style, run in groupby(zip(text, styles, strict=True), key=lambda pair: pair[1])
    ]
    if all(style.backwards for run, style in runs if any(map(str.isalpha, run))) and any(
        style.backwards for style in styles
    ):
        return runs[::-1]
    # In a sentence that reads from the left, the space after a right-to-left name stays on its right.
    return [(_spaces_first(run) if style.backwards else run, style) for run, style in runs]


def _spaces_first(run: str) -> str:
    return run.rstrip(" ").rjust(len(run))


@lru_cache(maxsize=2048)
def _style(char: str, own: str, as_emoji: bool) -> _Style:
    pictorial = as_emoji or char >= "\U0001f000" or unicodedata.category(char) == "So"
    script = unicodedata.name(char, "").partition(" ")[0]
    files = (
        *(_EMOJI if (pictorial and char > "\xff") or as_emoji else ()),
        *(fonts.BY_SCRIPT[script].files if script in fonts.BY_SCRIPT else ()),
        own,
        _own_file("bold"),
        *_FALLBACKS,
    )
    file = next((file for file in files if _has(file, char)), None) or _installed_with(char) or _NO_FONT
    return _Style(file, _SCRIPTS.get(script, "Latn"), unicodedata.bidirectional(char) in ("R", "AL"))


def _installed_with(char: str) -> str | None:
    file = _suggested(ord(char) // 128 * 128 + 21)
    return file if file and _has(file, char) else None


@cache
def _suggested(code: int) -> str | None:
    """Fontconfig's choice for a script. It is asked once for each block of letters, since asking is slow."""
    if not unicodedata.name(chr(code), "") or not (program := shutil.which("fc-match")):
        return None
    try:
        asked = [program, "--format=%{file}", f":charset={code:x}:scalable=true"]
        return subprocess.run(asked, capture_output=True, text=True, timeout=2, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return None


@cache
def _own_file(face: Face) -> str:
    return str(fonts.title_font() if face == "title" else fonts.text_font(bold=face == "bold"))


def _has(file: str, char: str) -> bool:
    glyphs = _glyphs(file)
    try:
        return glyphs is not None and glyphs.get_metrics(char)[0] is not None
    except (pygame.error, UnicodeError):
        return False


@cache
def _glyphs(file: str) -> pygame.freetype.Font | None:
    """Only the freetype module can say that a glyph is missing."""
    if not Path(file).is_file():
        return None
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(file, 0 if file in _EMOJI else 16)
    except (OSError, pygame.error):
        return None


def _font(style: _Style, size: int) -> pygame.Font:
    if style.script in _STACKING:
        return _opened(style, max(1, round(size * _STACKING_SCALE)))
    # A colour emoji font has its one size whatever is asked.
    return _opened(style, 32 if style.file in _EMOJI else size)


@lru_cache(maxsize=40)
def _opened(style: _Style, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(style.file, size)
    font.set_script(style.script)
    font.set_direction(pygame.DIRECTION_RTL if style.backwards else pygame.DIRECTION_LTR)
    return font
