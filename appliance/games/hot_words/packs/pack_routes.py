"""The routes for word packs."""

from functools import partial
from typing import TYPE_CHECKING

import msgspec
from flask import Blueprint, Response, abort, request

from appliance.games.hot_words.packs import edits, typed
from appliance.games.hot_words.packs.download import as_csv
from appliance.games.hot_words.packs.edits import Contents, Edit
from appliance.games.hot_words.packs.forms import forms
from appliance.games.hot_words.packs.shelf import Pack, Packs, PackWord
from appliance.games.hot_words.packs.uploads import upload
from appliance.kit.messages import _, ngettext
from appliance.kit.phone import Host, answer, json_body, spreadsheet, text_field
from appliance.kit.rules import Malformed

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader.answers import Reading


class _EditForm(msgspec.Struct, forbid_unknown_fields=True):
    """Each course's words, one a line."""

    name: str | None = None
    version: str | None = None
    words: str = ""
    course1: str = ""
    course2: str = ""
    course3: str = ""
    course4: str = ""


class _Routes:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._packs = Packs(host.shelf("packs"))
        # For each pack, the `version` that the last edit to get its ring was answered with.
        self._allowed: dict[str, str] = {}

    def shelf(self) -> Response:
        return answer({"packs": [pack._asdict() for pack in self._packs.shelf()]})

    def check(self) -> Response:
        reading = _read_list()
        others = {entry.word: found for entry in reading.words if len(found := forms(entry.word)) > 1}
        return answer(msgspec.structs.asdict(reading) | {"forms": others})

    def add(self) -> Response:
        name, replace, words = request.args.get("name", "Our words"), _flag("replace"), _words_to_save()
        if replace and (old := self._packs.named(name)):
            before = edits.stored(self._packs, old.id)
            return self._overwrite(old, Edit(before, Contents(before.name, words)))
        return answer(self._packs.add(name, words)._asdict())

    def show(self, id: str) -> Response:
        pack, contents = self._pack(id), edits.to_edit(self._packs, id)
        words = [{"word": word, "course": course} for word, course in contents.words]
        more = {"version": contents.version, "allowed": self._allowed.get(id), "words": words}
        return answer(pack._asdict() | more)

    def download(self, id: str) -> Response:
        return spreadsheet(self._pack(id).name, as_csv(self._packs.get(id, ())))

    def extend(self, id: str) -> Response:
        old = self._pack(id)
        new = self._packs.extend(id, _words_to_save())
        return answer(new._asdict() | {"added": new.size - old.size})

    def rename(self, id: str) -> Response:
        return answer(self._packs.change(self._pack(id).id, text_field(json_body(), "name"))._asdict())

    def edit(self, id: str) -> Response:
        old = self._pack(id)
        # JSON makes the biggest list longer than its file was.
        with upload(megabytes=2) as data:
            try:
                form = msgspec.json.decode(data, type=_EditForm)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                raise Malformed(_("The request must be a JSON object of a pack’s name and words.")) from None
            courses = (form.course1, form.course2, form.course3, form.course4)
            words = typed.pack({None: form.words, **dict(enumerate(courses, 1))})
        before = edits.as_shown(self._packs, id, form.version)
        name = before.name if form.name in (None, before.name) else self._packs.free_name(id, form.name or "")
        return self._overwrite(old, Edit(before, Contents(name, words)))

    def delete(self, id: str) -> Response:
        pack = self._pack(id)
        question = ngettext(
            "Delete the word pack “{name}”, with its {count} word?",
            "Delete the word pack “{name}”, with its {count} words?",
            pack.size,
            name=pack.name,
        )
        self._host.ask(question, partial(self._packs.delete, id))
        return answer({})

    def _pack(self, id: str) -> Pack:
        return self._packs.find(id) or abort(404)

    def _overwrite(self, pack: Pack, edit: Edit) -> Response:
        """At once if little is lost, and otherwise when the table rings."""
        now = edits.stored(self._packs, pack.id)
        version = edit.applied_to(now).version

        def allow() -> None:
            edit.save(self._packs, pack.id)
            self._allowed[pack.id] = version

        if lost := edit.grave_loss(now):
            question = ngettext(
                "Change the word pack “{name}”, and lose {count} word?",
                "Change the word pack “{name}”, and lose {count} words?",
                len(lost),
                name=pack.name,
            )
            self._allowed.pop(pack.id, None)
            self._host.ask(question, allow)
        else:
            edit.save(self._packs, pack.id)
            # The answer's version may be the next edit's starting point.
            version = edits.to_edit(self._packs, pack.id).version
        return answer(self._pack(pack.id)._asdict() | {"asked": bool(lost), "version": version})


def add_to(api: Blueprint, host: Host) -> None:
    routes = _Routes(host)
    api.get("/packs")(routes.shelf)
    api.post("/packs")(routes.add)
    api.post("/packs/check")(routes.check)
    api.get("/packs/<id>")(routes.show)
    api.get("/packs/<id>.csv")(routes.download)
    api.post("/packs/<id>/add")(routes.extend)
    api.post("/packs/<id>/rename")(routes.rename)
    api.post("/packs/<id>/edit")(routes.edit)
    api.post("/packs/<id>/delete")(routes.delete)


def _flag(name: str) -> bool:
    if (value := request.args.get(name, "false")) not in ("true", "false", "1", "0"):
        raise Malformed(_("The option “{name}” must be true or false.", name=name))
    return value in ("true", "1")


def _read_list() -> "Reading":
    # Most evenings never need the reader, so it is not loaded at start-up.
    from appliance.games.hot_words.packs.reader.answers import read

    with upload() as data:
        return read(data.decode(errors="replace") if _flag("typed") else data, request.args.get("column"))


def _words_to_save() -> list[PackWord]:
    struck = {typed.normal(word).lower() for word in request.args.getlist("strike")}
    if words := [(it.word, it.course) for it in _read_list().words if it.word.lower() not in struck]:
        return words
    raise Malformed(_("Every word is struck out. Tap one to keep it."))
