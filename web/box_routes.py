"""The appliance itself: its bell, settings, Wi-Fi and power."""

from functools import partial

from flask import Blueprint, Response

from appliance import config
from appliance.box.network import check_wifi
from appliance.kit.rules import Malformed, NotNow
from appliance.kit.text import tidy
from appliance.table.table import Table
from web import caller
from web.box import Box
from web.guard import SIGN_IN_PROBE

_EVERYDAY_SETTINGS = ("mute", "calm", "rotation", "size", "touch_bell")


def routes(table: Table, box: Box) -> Blueprint:
    api = Blueprint("box", __name__)

    @api.get("/api/health")
    def health() -> Response:
        return caller.answer(box.health())

    @api.post("/api/bell")
    def bell() -> Response:
        if not caller.is_display(box):
            raise caller.Forbidden("Only the display on the table’s own machine can ring its bell.")
        box.press_bell()
        return caller.answer({})

    @api.post("/api/box/settings")
    def settings() -> Response:
        caller.seated(table)
        fields = caller.json_body()
        box.change_settings({name: fields[name] for name in _EVERYDAY_SETTINGS if name in fields})
        return caller.answer({})

    @api.post("/api/box/address")
    def address() -> Response:
        # This decides where the next guest's phone is sent, so it needs a ring.
        caller.seated(table)
        typed = caller.text_field(caller.json_body(), "address")
        where = typed.strip() if config.parse_address(typed) else "the table’s own address"
        table.ask(
            caller.key(), f"point the QR code at {where}", partial(box.change_settings, {"address": typed})
        )
        return caller.answer({})

    return api


def appliance_routes(table: Table, box: Box) -> Blueprint:
    api = Blueprint("appliance", __name__)

    def on_the_appliance() -> None:
        caller.seated(table)
        if not box.is_appliance:
            raise NotNow(
                "Wi-Fi and power belong to this computer’s owner: only the Pi appliance manages its own."
            )

    @api.post("/api/box/wifi")
    def wifi() -> Response:
        on_the_appliance()
        fields = {"password": "", **caller.json_body()}
        name, password = caller.text_field(fields, "name"), caller.text_field(fields, "password")
        try:
            check_wifi(name, password)
        except ValueError as refusal:
            raise Malformed(str(refusal)) from None
        table.ask(caller.key(), f"join the Wi-Fi “{tidy(name)}”", partial(box.join_network, name, password))
        return caller.answer({})

    @api.post("/api/box/hotspot")
    def hotspot() -> Response:
        on_the_appliance()
        on = caller.json_body().get("on")
        if not isinstance(on, bool):
            raise Malformed("The request needs “on”, as true or false.")
        wish = "switch to the table’s own hotspot" if on else "go back to the home Wi-Fi"
        table.ask(caller.key(), wish, partial(box.force_hotspot, on))
        return caller.answer({})

    @api.post("/api/box/shutdown")
    def shutdown() -> Response:
        on_the_appliance()
        table.ask(caller.key(), "shut the table down", box.shut_down)
        return caller.answer({})

    @api.get(SIGN_IN_PROBE)
    def online() -> str:
        # The answer that iOS expects, or it would open the game in its sign-in sheet.
        return "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"

    return api
