"""The routes for word packs."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import msgspec
from flask import Blueprint, Response, abort, request

from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.shelf import Pack, Packs, PackWord, version_of
from appliance.games.hot_words.packs.uploads import upload
from appliance.kit.messages import _, ngettext
from appliance.kit.phone import Host, answer, json_body, spreadsheet, text_field
from appliance.kit.rules import Malformed

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader import Reading


class _Edit(msgspec.Struct, forbid_unknown_fields=True):
    """Each course's words, one a line."""

    name: str | None = None
    version: str | None = None
    words: str = ""
    course1: str = ""
    course2: str = ""
    course3: str = ""
    course4: str = ""


def add_to(api: Blueprint, host: Host) -> None:
    packs = Packs(host.shelf("packs"))

    @api.get("/packs")
    def shelf() -> Response:
        return answer({"packs": [pack._asdict() for pack in packs.shelf()]})

    @api.post("/packs/check")
    def check() -> Response:
        reading = _read_list()
        found = msgspec.structs.asdict(reading)
        return answer({"words": found.pop("entries"), **found, "forms": _with_other_forms(reading)})

    @api.post("/packs")
    def add() -> Response:
        name, replace = request.args.get("name", "Our words"), request.args.get("replace", "false")
        if replace not in ("true", "false", "1", "0"):
            raise Malformed(_("The option “{name}” must be true or false.", name="replace"))
        words = _words(_read_list())
        if replace in ("true", "1") and (old := packs.named(name)):
            return _overwrite(host, packs, old, words)
        return answer(packs.add(name, words)._asdict())

    @api.get("/packs/<id>")
    def show(id: str) -> Response:
        found, words = _pack(packs, id), packs.get(id, ())
        listed = [{"word": word, "course": course} for word, course in words]
        return answer(found._asdict() | {"version": version_of(words), "words": listed})

    @api.get("/packs/<id>.csv")
    def download(id: str) -> Response:
        from appliance.games.hot_words.packs import reader

        name = _pack(packs, id).name
        return spreadsheet(name, reader.write([reader.Entry(*word) for word in packs.get(id, ())]))

    _add_changes(api, host, packs)


def _add_changes(api: Blueprint, host: Host, packs: Packs) -> None:
    @api.post("/packs/<id>/add")
    def extend(id: str) -> Response:
        old = _pack(packs, id)
        new = packs.extend(id, _words(_read_list()))
        return answer(new._asdict() | {"added": new.size - old.size})

    @api.post("/packs/<id>/rename")
    def rename(id: str) -> Response:
        return answer(packs.change(_pack(packs, id).id, text_field(json_body(), "name"))._asdict())

    @api.post("/packs/<id>/edit")
    def edit(id: str) -> Response:
        from appliance.games.hot_words.packs import typed

        old = _pack(packs, id)
        # JSON makes the biggest list longer than its file was.
        with upload(megabytes=2) as data:
            try:
                new = msgspec.json.decode(data, type=_Edit)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                raise Malformed(_("The request must be a JSON object of a pack’s name and words.")) from None
            courses = (new.course1, new.course2, new.course3, new.course4)
            words = typed.pack({None: new.words, **dict(enumerate(courses, 1))})
        return _overwrite(
            host, packs, old, words, None if new.name is None else packs.free_name(id, new.name), new.version
        )

    @api.post("/packs/<id>/delete")
    def delete(id: str) -> Response:
        host.ask(_("Delete the word pack “{name}”?", name=_pack(packs, id).name), partial(packs.delete, id))
        return answer({})


def _pack(packs: Packs, id: str) -> Pack:
    return packs.find(id) or abort(404)


def _overwrite(
    host: Host,
    packs: Packs,
    old: Pack,
    words: Sequence[PackWord],
    name: str | None = None,
    seen: str | None = None,
) -> Response:
    """At once if little is lost, and otherwise when the table rings."""

    def change() -> None:
        packs.change(old.id, name, words)

    if lost := packs.grave_loss(old.id, words, seen):
        wish = ngettext(
            "Change the word pack “{name}”, and lose {count} word?",
            "Change the word pack “{name}”, and lose {count} words?",
            lost,
            name=old.name,
        )
        host.ask(wish, change)
    saved = old if lost else packs.change(old.id, name, words)
    return answer(saved._asdict() | {"asked": bool(lost), "version": version_of(words)})


def _read_list() -> "Reading":
    from appliance.games.hot_words.packs import reader

    with upload() as data:
        return reader.read(data, request.args.get("column"))


def _words(reading: "Reading") -> list[PackWord]:
    return [(entry.word, entry.course) for entry in reading.entries]


def _with_other_forms(reading: "Reading") -> dict[str, tuple[str, ...]]:
    return {entry.word: found for entry in reading.entries if len(found := forms(entry.word)) > 1}
