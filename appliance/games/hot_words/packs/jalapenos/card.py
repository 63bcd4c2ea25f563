"""A Jalapeño that a host wrote."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal

import msgspec

from appliance.games.hot_words.judge.hot_check import as_checked
from appliance.games.hot_words.rules.cards import Check, Jalapeno
from appliance.kit.messages import _
from appliance.kit.rules import Malformed
from appliance.kit.text import length, tidy

OwnHeat = Literal["mild", "medium", "hot"]

# What the strict referee can be given: whole words, and letters anywhere in a word, at its start or its end.
LISTS = ("words", "letters", "starts", "ends")
LONGEST_TEXT = 80
_LONGEST_TITLE = 18
_LONGEST_PIECE = 30
_MOST_PIECES = 100
_EXAMPLES = 4
_COMMAS = re.compile(r"[,;\n，、；]")
_HEAT_NAMES: dict[OwnHeat, str] = {
    "mild": "mild +3 suave doux douce dolce leggero",
    "medium": "medium +4 medio mittel mittelscharf moyen",
    "hot": "hot +5 picante scharf fort piquant piccante",
}
_HEATS = {name: heat for heat, names in _HEAT_NAMES.items() for name in names.split()}


class OwnCard(msgspec.Struct, frozen=True):
    """This is stored. The lists are as the host spelt them."""

    text: str
    heat: OwnHeat
    words: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    on: bool = True
    id: str = ""

    def to_deal(self) -> Jalapeno:
        check = Check(
            words=_checked(self.words),
            contains=_checked(self.letters),
            starts=_checked(self.starts),
            ends=_checked(self.ends),
        )
        return Jalapeno(
            self.heat,
            _cut(self.text, _LONGEST_TITLE),
            self.text,
            self.words[:_EXAMPLES],
            None if check == Check() else check,
            own=True,
            id=self.id,
        )


def heat_named(text: str) -> OwnHeat | None:
    return _HEATS.get(text.strip().lower())


def written(fields: Mapping[str, object]) -> OwnCard:
    """A card from a form or a row of a file. Raises Malformed with the cause."""
    text, heat = tidy(_text(fields, "text")), tidy(_text(fields, "heat"))
    if not text:
        raise Malformed(_("A Jalapeño needs a text that says what is forbidden."))
    if length(text) > LONGEST_TEXT:
        raise Malformed(_("“{text}” is over {most} characters.", text=_cut(text), most=LONGEST_TEXT))
    if not heat:
        raise Malformed(_("“{text}” needs a heat: mild, medium or hot.", text=_cut(text)))
    if not (known := heat_named(heat)):
        raise Malformed(_("“{text}” is not a heat: choose mild, medium or hot.", text=_cut(heat)))
    words, letters, starts, ends = (_pieces(_text(fields, name), name == "words") for name in LISTS)
    return OwnCard(text, known, words, letters, starts, ends)


def _text(fields: Mapping[str, object], name: str) -> str:
    value = fields.get(name)
    if name in LISTS and isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ",".join([*value, ""])
    if not isinstance(value, str | None):
        raise Malformed(_("A Jalapeño’s “{name}” must be text.", name=name))
    return value or ""


def _pieces(text: str, whole_words: bool) -> tuple[str, ...]:
    parts = _COMMAS.split(text) if _COMMAS.search(text) else text.split()
    # People write an ending as "-ing", and put words in quotes.
    pieces = tuple(dict.fromkeys(filter(None, (tidy(part).strip('-"“”«»„ ') for part in parts))))
    if len(pieces) > _MOST_PIECES:
        raise Malformed(_("The referee can take {most} words or letters in a list.", most=_MOST_PIECES))
    for piece in pieces:
        if len(piece) > _LONGEST_PIECE:
            raise Malformed(_("“{text}” is over {most} characters.", text=_cut(piece), most=_LONGEST_PIECE))
        if " " in piece:
            raise Malformed(
                _("The referee hears one word at a time, so it cannot catch “{text}”.", text=piece)
            )
        if not (heard := as_checked(piece)):
            raise Malformed(_("The referee hears only letters and digits, not “{text}”.", text=piece))
        # A ban on Ñ would ring for every N.
        if not whole_words and len(piece) == 1 and heard != unicodedata.normalize("NFKC", piece).lower():
            raise Malformed(
                _(
                    "The referee cannot tell “{text}” from “{plain}”. Leave that to the listeners.",
                    text=piece,
                    plain=heard,
                )
            )
    return pieces


def _checked(pieces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(as_checked, pieces)))


def _cut(text: str, most: int = 24) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
