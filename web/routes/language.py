"""Which language a caller reads: the one that they picked, or else their browser's."""

from contextlib import ExitStack

from flask import Flask, Response, g, request
from werkzeug.http import parse_accept_header

from appliance.kit import languages
from appliance.kit.messages import _, either
from appliance.kit.phone import answer, json_body, text_field
from appliance.kit.rules import Malformed
from appliance.table.table import Table
from web.routes import caller

_COOKIE = "language"


def preferred(accept_language: str) -> str | None:
    """The first language that we have among those that a browser asks for."""
    asked = (
        tag.partition("-")[0].lower() for tag, quality in parse_accept_header(accept_language) if quality
    )
    return next((code for code in asked if code in languages.available()), None)


def follow_the_caller(app: Flask, table: Table) -> None:
    def wanted() -> str:
        picked = request.args.get("language") or request.cookies.get(_COOKIE)
        if picked in languages.available():
            return picked
        asked = request.headers.get("Accept-Language", "*")
        # A program that asks for nothing gets English. A guest whose language we lack gets the table's.
        if asked == "*" and picked != "table":
            return languages.ENGLISH
        return preferred(asked) or table.moment.box.language

    @app.before_request
    def begin() -> None:
        g.reading = ExitStack()
        g.reading.enter_context(languages.reading_in(wanted()))

    @app.teardown_request
    def end(fault: BaseException | None) -> None:
        g.pop("reading", ExitStack()).close()

    @app.post("/language")
    def pick() -> Response:
        code = text_field(json_body(), "language")
        if code not in languages.available():
            raise Malformed(_("The language must be {codes}.", codes=either(list(languages.available()))))
        return caller.give_cookie(answer({}), code, _COOKIE)
