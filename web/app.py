"""The Flask application: its routes, and the status that each refusal gets."""

from collections.abc import Callable
from functools import cache, partial

from flask import Flask, Response
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Rule

from appliance.config import CannotSaveSettings
from appliance.kit import catalog
from appliance.kit.messages import _
from appliance.kit.phone import TooFast, TooMuch, answer
from appliance.kit.rules import Malformed, NotNow
from appliance.store.database import CannotStore
from appliance.table.table import NoSeat, Table
from web.box import Box
from web.pages.page import Pages
from web.routes import (
    backup_routes,
    box_routes,
    caller,
    correction_routes,
    language,
    page_routes,
    play_routes,
    result_routes,
)
from web.routes.game_host import GameHost
from web.server import guard
from web.server.streams import Streams

_STATUSES: dict[type[Exception], int] = {
    Malformed: 400,
    NoSeat: 403,
    caller.Forbidden: 403,
    NotNow: 409,
    TooMuch: 413,
    TooFast: 429,
    CannotStore: 503,
    CannotSaveSettings: 503,
}
_SENTENCES = {
    404: _("There is no such page at this table."),
    405: _("That page does not take that kind of request."),
    500: _("Something went wrong at the table. Try again."),
}


class _Route(Rule):
    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        """Put off until `url_for` wants it. Compiling one for each route was a tenth of start-up."""
        build = cache(partial(super()._compile_builder, append_unknown))
        return lambda *arguments, **values: build()(*arguments, **values)


def create_app(table: Table, streams: Streams, box: Box, pages: Pages) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_rule_class = _Route
    language.follow_the_caller(app, table)
    guard.protect(app, table, box)
    app.register_blueprint(play_routes.routes(table, streams, pages, box))
    app.register_blueprint(page_routes.routes(table, pages, box))
    app.register_blueprint(result_routes.routes(table))
    app.register_blueprint(correction_routes.routes(table))
    app.register_blueprint(backup_routes.routes(table, box, pages))
    app.register_blueprint(box_routes.routes(table, box))
    app.register_blueprint(box_routes.keyed_routes(box))
    app.register_blueprint(box_routes.appliance_routes(table, box))
    for name, game in catalog.games().items():
        if routes := game.routes(GameHost(table, name)):
            app.register_blueprint(routes, name=f"game-{name}")
    for kind in _STATUSES:
        app.register_error_handler(kind, _refuse)
    app.register_error_handler(HTTPException, _apologise)
    return app


def _refuse(refusal: Exception) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return answer({"error": str(refusal)}, status)


def _apologise(error: HTTPException) -> Response:
    status = error.code or 500
    return answer({"error": _SENTENCES.get(status, _("The table could not read that request."))}, status)
