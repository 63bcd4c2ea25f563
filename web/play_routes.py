"""Joining, looking and moving."""

from functools import partial

from flask import Blueprint, Response, request

from appliance import codec
from appliance.table.moment import Moment
from appliance.table.phone_view import phone_view_of
from appliance.table.table import NoSeat, Table
from web import caller
from web.box import Box
from web.page import Pages
from web.server import HAND_OVER
from web.streams import Stream, Streams


def routes(table: Table, streams: Streams, pages: Pages, box: Box) -> Blueprint:
    api = Blueprint("play", __name__, url_prefix="/api")

    def view_json(key: str | None, moment: Moment) -> bytes:
        phone, now = phone_view_of(moment, key), table.clock()
        return codec.encode_in_words(phone.view(now) if phone else moment.public_at(now))

    @api.post("/join")
    def join() -> Response:
        fields, key, token = caller.json_body(), caller.key(), None
        if key is None or key not in table.moment.phones_by_key:
            # Never a cookie that the caller chose.
            token = caller.new_token()
            key = caller.key_of(token)
        if "seat" in fields and "name" not in fields:
            moment = table.claim(key, caller.text_field(fields, "seat"))
        else:
            moment = table.join(key, caller.text_field(fields, "name"))
        response = caller.answer(view_json(key, moment))
        return caller.give_cookie(response, token) if token else response

    @api.get("/view")
    def view() -> Response:
        return caller.answer(view_json(caller.key(), table.moment))

    @api.post("/move")
    def move() -> Response:
        key = caller.key()
        if key not in table.moment.phones_by_key:
            raise NoSeat
        return caller.answer(view_json(key, table.move(key, caller.json_body())))

    @api.get("/events")
    def events() -> Response:
        if request.method == "HEAD":
            return Response(mimetype="text/event-stream")
        key = caller.key()
        phone = table.moment.phones_by_key.get(key or "")
        describe = pages.follower(key) if request.args.get("page") else partial(view_json, key)
        connection = request.environ[HAND_OVER]()
        if phone:
            streams.open(Stream(connection, "phone", phone, describe, request.args.get("tab")))
        else:
            streams.open(
                Stream(connection, "display" if caller.is_display(box) else "onlooker", None, describe)
            )
        return Response()

    return api
