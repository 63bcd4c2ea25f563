"""The page's scripts, style sheet and font: the shell's and every game's."""

import hashlib
from functools import cache
from pathlib import Path

from appliance.kit import catalog, palette
from appliance.kit.art import fonts

_STATIC = Path(__file__).parents[1] / "static"


@cache
def assets() -> dict[str, tuple[bytes, str]]:
    """File name to its bytes and its type."""
    scripts = {**game_scripts(), **{file.name: file for file in _STATIC.glob("*.js")}}
    return {
        **{name: (file.read_bytes(), "text/javascript") for name, file in scripts.items()},
        "phone.css": (_style_sheet(), "text/css"),
        "title.ttf": (fonts.title_font().read_bytes(), "font/ttf"),
    }


def game_scripts() -> dict[str, Path]:
    """They are served beside the shell's, which they import, under names that cannot clash."""
    games = catalog.games().items()
    return {f"{name}.{file.name}": file for name, game in games for file in _scripts_in(game.folder)}


@cache
def _scripts_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("phone/*.js"))


@cache
def build() -> str:
    """Changes with any asset, so that phones may keep them for ever and still notice an upgrade."""
    return hashlib.sha256(b"".join(data for _, (data, _) in sorted(assets().items()))).hexdigest()[:10]


def _style_sheet() -> bytes:
    colours = {
        **{
            name: getattr(palette, name.upper())
            for name in ("ground", "panel", "cream", "flame", "muted", "ink")
        },
        **{f"team-{team}": colour for team, colour in enumerate(palette.TEAMS)},
        **palette.HEATS,
    }
    variables = ":root{" + "".join(f"--{name}:{colour};" for name, colour in colours.items()) + "}\n"
    # The page allows no inline style, so an animation's delay is a class, in quarters of a second.
    delays = "".join(f".at-{quarters}{{--at:{quarters / 4}s}}" for quarters in range(61)) + "\n"
    sheets = sorted(_STATIC.glob("*.css"), key=lambda file: (file.name != "phone.css", file.name))
    sheets += [file for game in catalog.games().values() for file in sorted(game.folder.glob("phone/*.css"))]
    return (variables + delays).encode() + b"".join(file.read_bytes() for file in sheets)
