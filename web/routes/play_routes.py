"""Joining, looking and moving."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from appliance.kit import codec, languages
from appliance.kit.phone import answer, json_body, text_field
from appliance.kit.view import View
from appliance.table.moment import Moment
from appliance.table.moves import listing
from appliance.table.table import NoSeat, Table
from appliance.table.views.phone_view import phone_view_of
from web.box import Box
from web.pages.page import Pages
from web.routes import caller
from web.server.http_server import HAND_OVER, MOVES_ARE_WAITING
from web.server.streams import Kind, Stream, Streams


def routes(table: Table, streams: Streams, pages: Pages, box: Box) -> Blueprint:
    api = Blueprint("play", __name__, url_prefix="/api")

    @api.post("/join")
    def join() -> Response:
        fields, key, token = json_body(), caller.key(), None
        if key is None or not (key in table.moment.phones_by_key or table.store.regulars.by_phone(key)):
            # Never a cookie that the caller chose.
            token = caller.new_token()
            key = caller.key_of(token)
        screen = fields.get("screen") is True
        if "seat" in fields and "name" not in fields:
            moment = table.claim(key, text_field(fields, "seat"), screen)
        else:
            name = "" if screen and "name" not in fields else text_field(fields, "name")
            moment = table.join(key, name, screen)
        response = answer(_view_of(table, key, moment))
        return caller.give_cookie(response, token) if token else response

    @api.get("/regulars")
    def regulars() -> Response:
        store = table.store
        found = store.regulars.recent()
        return answer({"regulars": [it._asdict() | store.played(it.id)._asdict() for it in found]})

    @api.get("/view")
    def view() -> Response:
        return answer(_view_of(table, caller.key(), table.moment))

    @api.post("/move")
    def move() -> Response:
        key = caller.key()
        if key not in table.moment.phones_by_key:
            raise NoSeat
        moment = table.move(key, json_body())
        # In a burst, the moves share their drawing instead of each waiting for its own.
        if not request.environ[MOVES_ARE_WAITING]():
            streams.wait_until_sent(moment)
        return answer(_view_of(table, key, moment))

    @api.get("/events")
    def events() -> Response:
        if request.method == "HEAD":
            return Response(mimetype="text/event-stream")
        key = caller.key()
        phone = table.moment.phones_by_key.get(key or "")
        describe = _follower(table, pages, key)
        connection = request.environ[HAND_OVER]()
        kind: Kind = "display" if caller.is_display(box) else "phone" if phone else "onlooker"
        streams.open(Stream(connection, kind, phone, describe, request.args.get("tab")))
        return Response()

    return api


def _view_of(table: Table, key: str | None, moment: Moment) -> View:
    phone, now = phone_view_of(moment, key), table.clock()
    return listing.view_for(phone, now) if phone else moment.public_at(now)


def _follower(table: Table, pages: Pages, key: str | None) -> Callable[[Moment], bytes]:
    """What the calling stream is sent at each moment, in the language that it asked for."""
    page = pages.follower(key) if request.args.get("page") else None
    own = None if request.args.get("language") == "table" else languages.current()

    def describe(moment: Moment) -> bytes:
        with languages.reading_in(own or moment.box.language):
            return page(moment) if page else codec.encode_in_words(_view_of(table, key, moment))

    return describe
