"""Bring the catalogues up to date with the code: python -m tests.tools.catalogues [NEW_LANGUAGE]"""

import io
import sys
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from appliance.kit import languages

ROOT = Path(__file__).parents[2]
_GAMES = ROOT / "appliance" / "games"
_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {"extensions": "jinja2.ext.loopcontrols", "silent": "false"}
_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def _sources(*folders):
    return sorted(file for folder in folders for file in folder.rglob("*") if file.suffix in _EXTRACTORS)


def _extract(files, known=()):
    template = Catalog(project="Dinner Bell", header_comment="", fuzzy=False, charset="utf-8")
    for file in files:
        found = extract_from_file(_EXTRACTORS[file.suffix], file, _KEYWORDS, options=_OPTIONS)
        for _line, text, _comments, context in found:
            if (context, text) not in known:
                template.add(text, locations=[(file.relative_to(ROOT).as_posix(), None)], context=context)
    for message in template:
        # Babel takes a "%" for a sign of another kind of formatting.
        message.flags.discard("python-format")
    return template


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


@cache
def templates():
    """Each catalogue folder to the messages that it should hold. A game's leaves out the table's."""
    ours = [file for file in _sources(ROOT / "appliance", ROOT / "web") if _GAMES not in file.parents]
    table = _extract(ours)
    games = (folder.parent for folder in sorted(_GAMES.glob("*/game.py")))
    return {languages.FOLDER: table} | {
        game / "locale": _extract(_sources(game), keys(table)) for game in games
    }


def read(file):
    with file.open("rb") as po:
        return read_po(po, abort_invalid=True)


def write(file, catalogue):
    written = io.BytesIO()
    write_po(written, catalogue, width=110, ignore_obsolete=True)
    # Dates and placeholders for people would change, or mislead, at every run.
    noise = (b'"POT-Creation', b'"PO-Revision', b'"Last-Translator', b'"Report-Msgid', b'"Generated-By')
    lines = [line for line in written.getvalue().splitlines(keepends=True) if not line.startswith(noise)]
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(b"".join(lines).strip() + b"\n")


def _begin(code):
    name = Locale.parse(code).get_display_name().capitalize()
    return Catalog(code, project="Dinner Bell", language_team=name, header_comment="", fuzzy=False)


def update(codes):
    for folder, template in templates().items():
        for code in codes:
            file = folder / f"{code}.po"
            catalogue = read(file) if file.exists() else _begin(code)
            catalogue.update(template, no_fuzzy_matching=True)
            write(file, catalogue)
            missing = sum(not is_translated(message) for message in catalogue if message.id)
            print(f"{file.relative_to(ROOT)}: {len(catalogue)} messages, {missing} to translate")


def is_translated(message):
    return not message.fuzzy and all(message.string if message.pluralizable else [message.string])


if __name__ == "__main__":
    update(sys.argv[1:] or [code for code in languages.available() if code != languages.ENGLISH])
