"""What people keep at the table: word packs and results."""

import threading
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from appliance.kit.rules import Malformed
from appliance.table.packs import Pack
from appliance.table.table import Table
from web import caller

if TYPE_CHECKING:
    from appliance.games.hot_words.packs.reader import Reading

# A big list is a second's work, and play must not queue behind several.
_reading = threading.Lock()


def routes(table: Table) -> Blueprint:
    api = Blueprint("keepsakes", __name__, url_prefix="/api")
    packs = table.store.packs

    def pack(id: str) -> Pack:
        caller.seated(table)
        return next((pack for pack in packs.shelf() if pack.id == id), None) or abort(404)

    @api.get("/packs")
    def shelf() -> Response:
        caller.seated(table)
        return caller.answer({"packs": [pack._asdict() for pack in packs.shelf()]})

    @api.post("/packs/check")
    def check() -> Response:
        caller.seated(table)
        reading = _read_list()
        return caller.answer({"words": reading.entries, "skipped": reading.skipped})

    @api.post("/packs")
    def add() -> Response:
        caller.seated(table)
        words = [(entry.word, entry.course) for entry in _read_list().entries]
        return caller.answer(packs.add(request.args.get("name", "Our words"), words)._asdict())

    @api.get("/packs/<id>.csv")
    def download(id: str) -> Response:
        from appliance.games.hot_words.packs import reader

        name = pack(id).name
        return _spreadsheet(name, reader.write([reader.Entry(*word) for word in packs.get(id, ())]))

    @api.post("/packs/<id>/delete")
    def delete(id: str) -> Response:
        table.ask(caller.key(), f"delete the word pack “{pack(id).name}”", partial(packs.delete, id))
        return caller.answer({})

    @api.get("/results.csv")
    def export() -> Response:
        from appliance.table.results_csv import as_csv

        caller.seated(table)
        return _spreadsheet("Dinner Bell results", as_csv(table.store.results()))

    @api.post("/results/wipe")
    def wipe() -> Response:
        table.ask(caller.key(), "wipe all results and records", table.wipe_results)
        return caller.answer({})

    return api


def _read_list() -> "Reading":
    # Most evenings never need the reader, so it is not loaded at start-up.
    from appliance.games.hot_words.packs import reader

    data = caller.body(reader.MOST_BYTES, "1 MB")
    if not _reading.acquire(blocking=False):
        raise caller.TooFast("The table is reading another list. Try again in a moment.")
    try:
        return reader.read(data)
    except reader.TooBig as refusal:
        raise caller.TooMuch(str(refusal)) from None
    except reader.Unreadable as refusal:
        raise Malformed(str(refusal)) from None
    finally:
        _reading.release()


def _spreadsheet(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename=\"dinnerbell.csv\"; filename*=UTF-8''{quote(name, safe='')}.csv"
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": disposition})
