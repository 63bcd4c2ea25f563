"""The phone page, its sheets and its pictures."""

import io

from flask import Blueprint, Response, abort, request

from appliance.table.table import Table
from web.box import Box
from web.pages.assets import assets
from web.pages.page import SHEETS_WITHOUT_A_SEAT, Pages
from web.routes import caller


def routes(table: Table, pages: Pages, box: Box) -> Blueprint:
    site = Blueprint("page", __name__)
    sheets = pages.sheet_names()

    @site.get("/")
    def page() -> str:
        return pages.whole(caller.key(), table.moment)

    @site.get("/sheet/<path:name>")
    def sheet(name: str) -> tuple[str, int]:
        if name not in sheets:
            abort(404)
        if name not in SHEETS_WITHOUT_A_SEAT:
            caller.seated(table)
        html = pages.sheet(name, caller.key(), table.moment, request.args, box=box).strip()
        return html, 200 if html else 204

    @site.get("/static/<build>/<name>")
    def static(build: str, name: str) -> Response:
        data, kind = assets().get(name) or abort(404)
        return Response(data, mimetype=kind, headers={"Cache-Control": "max-age=31536000, immutable"})

    @site.get("/art/<name>.svg")
    def art(name: str) -> Response:
        from appliance.kit.art import pieces

        if name not in pieces.names():
            abort(404)
        return Response(
            pieces.svg(name), mimetype="image/svg+xml", headers={"Cache-Control": "max-age=86400"}
        )

    @site.get("/invite.svg")
    def invite() -> Response:
        import segno

        picture = io.BytesIO()
        segno.make_qr(table.moment.box.url or abort(404)).save(picture, kind="svg", scale=8, light="#fff")
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    return site
