"""The page's script, style sheet and font."""

import hashlib
from functools import cache
from importlib.resources import files

from appliance.art import fonts, palette

_STATIC = files("web") / "static"


@cache
def assets() -> dict[str, tuple[bytes, str]]:
    """File name to its bytes and its type."""
    colours = {
        **{
            name: getattr(palette, name.upper())
            for name in ("ground", "panel", "cream", "flame", "muted", "ink")
        },
        **{f"team-{team}": colour for team, colour in enumerate(palette.TEAMS)},
        **palette.HEATS,
    }
    variables = ":root{" + "".join(f"--{name}:{colour};" for name, colour in colours.items()) + "}\n"
    scripts = (file for file in _STATIC.iterdir() if file.name.endswith(".js"))
    return {
        **{file.name: (file.read_bytes(), "text/javascript") for file in scripts},
        "phone.css": (variables.encode() + (_STATIC / "phone.css").read_bytes(), "text/css"),
        "title.ttf": (fonts.title_font().read_bytes(), "font/ttf"),
    }


@cache
def build() -> str:
    """Changes with any asset, so that phones may keep them for ever and still notice an upgrade."""
    return hashlib.sha256(b"".join(data for _, (data, _) in sorted(assets().items()))).hexdigest()[:10]
