"""The Flask application: its routes, and the status that each refusal gets."""

from collections.abc import Callable

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from appliance.config import SettingError
from appliance.kit.rules import Malformed, NotNow
from appliance.table.database import CannotStore
from appliance.table.table import NoSeat, Table
from web import box_routes, caller, guard, page_routes, play_routes, result_routes
from web.box import Box
from web.page import Pages
from web.streams import Streams

_STATUSES: dict[type[Exception], int] = {
    Malformed: 400,
    SettingError: 400,
    NoSeat: 403,
    caller.Forbidden: 403,
    NotNow: 409,
    caller.TooMuch: 413,
    caller.TooFast: 429,
    CannotStore: 503,
}
_SENTENCES = {
    404: "There is no such page at this table.",
    405: "That page does not take that kind of request.",
    500: "Something went wrong at the table. Try again.",
}


def create_app(table: Table, streams: Streams, box: Box, on_return: Callable[[], None]) -> Flask:
    app = Flask(__name__, static_folder=None)
    pages = Pages(table.clock)
    guard.protect(app, table, box, on_return)
    app.register_blueprint(play_routes.routes(table, streams, pages, box))
    app.register_blueprint(page_routes.routes(table, pages, box))
    app.register_blueprint(result_routes.routes(table))
    app.register_blueprint(box_routes.routes(table, box))
    app.register_blueprint(box_routes.appliance_routes(table, box))
    for kind in _STATUSES:
        app.register_error_handler(kind, _refuse)
    app.register_error_handler(HTTPException, _apologise)
    return app


def _refuse(refusal: Exception) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return caller.answer({"error": str(refusal)}, status)


def _apologise(error: HTTPException) -> Response:
    status = error.code or 500
    return caller.answer({"error": _SENTENCES.get(status, "The table could not read that request.")}, status)
