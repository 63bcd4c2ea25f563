"""The routes for word packs."""

import threading
from functools import partial
from typing import TYPE_CHECKING

from flask import Blueprint, Response, abort, request

from appliance.games.hot_words.packs.shelf import Pack, Packs
from appliance.kit.messages import _
from appliance.kit.phone import Host, TooFast, TooMuch, answer, body, spreadsheet
from appliance.kit.rules import Malformed

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader import Reading

# A big list is a second's work, and play must not queue behind several.
_reading = threading.Lock()


def routes(host: Host) -> Blueprint:
    api = Blueprint("packs", __name__, url_prefix="/api")
    packs = Packs(host.shelf("packs"))

    def pack(id: str) -> Pack:
        host.seated()
        return next((pack for pack in packs.shelf() if pack.id == id), None) or abort(404)

    @api.get("/packs")
    def shelf() -> Response:
        host.seated()
        return answer({"packs": [pack._asdict() for pack in packs.shelf()]})

    @api.post("/packs/check")
    def check() -> Response:
        host.seated()
        reading = _read_list()
        return answer({"words": reading.entries, "skipped": reading.skipped})

    @api.post("/packs")
    def add() -> Response:
        host.seated()
        words = [(entry.word, entry.course) for entry in _read_list().entries]
        return answer(packs.add(request.args.get("name", "Our words"), words)._asdict())

    @api.get("/packs/<id>.csv")
    def download(id: str) -> Response:
        from appliance.games.hot_words.packs import reader

        name = pack(id).name
        return spreadsheet(name, reader.write([reader.Entry(*word) for word in packs.get(id, ())]))

    @api.post("/packs/<id>/delete")
    def delete(id: str) -> Response:
        host.ask(_("Delete the word pack “{name}”?", name=pack(id).name), partial(packs.delete, id))
        return answer({})

    return api


def _read_list() -> "Reading":
    # Most evenings never need the reader, so it is not loaded at start-up.
    from appliance.games.hot_words.packs import reader

    data = body(reader.MOST_BYTES, "1 MB")
    if not _reading.acquire(blocking=False):
        raise TooFast("The table is reading another list. Try again in a moment.")
    try:
        return reader.read(data)
    except reader.TooBig as refusal:
        raise TooMuch(str(refusal)) from None
    except reader.Unreadable as refusal:
        raise Malformed(str(refusal)) from None
    finally:
        _reading.release()
