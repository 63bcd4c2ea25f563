"""The gettext catalogues, and which language is being read on this thread.

The .po files are read as they are, when a language is first wanted, so a correction needs no compiling.
"""

import gettext
import logging
import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
FOLDER = Path(__file__).parents[1] / "locale"

_HEAD_BYTES = 2048

_reading: ContextVar[str] = ContextVar("language", default=ENGLISH)
_folders = [FOLDER]
_log = logging.getLogger(__name__)


class _Wordings(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[int], int]


def current() -> str:
    return _reading.get()


class reading_in:  # noqa: N801
    """Messages are put into this language until the block ends. A class, as a generator is too slow."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._token = _reading.set(self._language)

    def __exit__(self, *failure: object) -> None:
        _reading.reset(self._token)


def add_folder(folder: Path) -> None:
    """Also use the catalogues in this folder, such as a game's."""
    if folder not in _folders:
        _folders.append(folder)
        _catalogue.cache_clear()


@cache
def available() -> dict[str, str]:
    """Each language's code to its own name for itself."""
    names = {ENGLISH: "English"}
    for file in sorted(FOLDER.glob("*.po")):
        with file.open(encoding="utf-8", errors="replace") as lines:
            team = re.search(r'"Language-Team: ([^<\\]+)', lines.read(_HEAD_BYTES))
        names[file.stem] = team[1].strip() if team else file.stem
    return names


def translate(text: str, plural: str | None, count: int, context: str | None) -> str:
    language = _reading.get()
    if language != ENGLISH and (found := _catalogue(language).get((context, text))):
        return found.forms[min(found.form_for(abs(count)), len(found.forms) - 1) if plural else 0]
    return plural if plural and abs(count) != 1 else text


@cache
def _catalogue(language: str) -> dict[tuple[str | None, str], _Wordings]:
    merged: dict[tuple[str | None, str], _Wordings] = {}
    # Ours come last, so that no game can reword the table.
    for file in (folder / f"{language}.po" for folder in reversed(_folders)):
        try:
            merged.update(_read(file) if file.exists() else ())
        except (OSError, ValueError) as fault:
            _log.warning("%s cannot be read, so its messages stay in English: %s", file, fault)
    return merged


def _read(file: Path) -> Iterator[tuple[tuple[str | None, str], _Wordings]]:
    """Its translated messages. Empty and fuzzy ones are left out."""
    # A table that plays in English never loads this.
    import polib

    catalogue = polib.pofile(file.read_text("utf-8-sig"))
    rule = re.search(r"plural=([^;]+)", catalogue.metadata.get("Plural-Forms", ""))
    form_for = gettext.c2py(rule[1] if rule else "n != 1")
    for entry in catalogue.translated_entries():
        forms = tuple(form for _at, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        yield (entry.msgctxt, entry.msgid), _Wordings(forms, form_for)
