"""The appliance itself: its bell, settings, Wi-Fi and power."""

from functools import partial

from flask import Blueprint, Response, request

from appliance import config
from appliance.box.network import check_wifi
from appliance.kit import teams
from appliance.kit.messages import _
from appliance.kit.phone import answer, json_body, text_field
from appliance.kit.rules import Malformed, NotNow
from appliance.kit.text import tidy
from appliance.table import asking
from appliance.table.table import Table
from web.box import Box
from web.routes import caller
from web.server.guard import SIGN_IN_PROBE

_EVERYDAY_SETTINGS = (
    "mute",
    "volume",
    "voice",
    "sound_output",
    "calm",
    "layout",
    "rotation",
    "size",
    "touch_bell",
    "language",
)


def routes(table: Table, box: Box) -> Blueprint:
    api = Blueprint("box", __name__)

    @api.get("/api/health")
    def health() -> Response:
        return answer(box.health())

    @api.post("/api/box/settings")
    def settings() -> Response:
        caller.seated(table)
        fields = json_body()
        changes = {name: fields[name] for name in (*_EVERYDAY_SETTINGS, "microphone") if name in fields}
        listens = changes.get("microphone") is True and not box.settings.microphone
        if listens and (reason := asking.why_not(table.moment, None)):
            raise NotNow(reason)
        box.change_settings(changes | {"microphone": False} if listens else changes)
        if listens:
            proposal = _("Switch the microphone on, so that a ring can be heard again?")
            table.ask(caller.key(), proposal, partial(box.change_settings, {"microphone": True}))
        return answer({})

    @api.post("/api/box/address")
    def address() -> Response:
        # This decides where the next guest's phone is sent, so it needs a ring.
        caller.seated(table)
        typed = text_field(json_body(), "address")
        if config.parse_address(typed):
            proposal = _("Point the QR code at {address}?", address=typed.strip())
        else:
            proposal = _("Point the QR code at the table’s own address?")
        table.ask(caller.key(), proposal, partial(box.change_settings, {"address": typed}))
        return answer({})

    return api


def keyed_routes(box: Box) -> Blueprint:
    """For the display and the doctor, which have the bell key."""
    api = Blueprint("keyed", __name__)

    @api.before_request
    def check_key() -> None:
        if not caller.is_display(box):
            raise caller.Forbidden(_("This needs the bell key, which only the table’s own machine has."))

    @api.post("/api/bell")
    def bell() -> Response:
        team = json_body().get("team") if request.content_length else None
        if team is not None and (type(team) is not int or team not in teams.NUMBERS):
            raise Malformed(_("A bell’s “team” is a number from 0 to 3."))
        # Long enough for a ring to be stored, unless the disk is slow. It counts from now either way.
        box.press_bell(wait_s=0.2, team=team)
        return answer({})

    @api.post("/api/bell/test")
    def bell_test() -> Response:
        seconds = json_body().get("seconds")
        if type(seconds) is not int or not 0 <= seconds <= 60:
            raise Malformed(_("The request needs “seconds”, from 0 to 60."))
        box.test_pins(seconds)
        return answer({})

    @api.post("/api/display/clips")
    def clips() -> Response:
        fields = json_body()
        held = fields.get("clips")
        if not isinstance(held, list):
            raise Malformed(_("The request needs “clips”, as a list."))
        box.hear_from_display(
            [str(clip) for clip in held],
            fields.get("microphone") == "missing",
            fields.get("no_speaker") is True,
        )
        return answer({})

    return api


def appliance_routes(table: Table, box: Box) -> Blueprint:
    api = Blueprint("appliance", __name__)

    def on_the_appliance() -> None:
        caller.seated(table)
        if not box.is_appliance:
            raise NotNow(
                _("Wi-Fi and power belong to this computer’s owner: only the Pi appliance manages its own.")
            )

    @api.post("/api/box/wifi")
    def wifi() -> Response:
        on_the_appliance()
        fields = {"password": "", **json_body()}
        name, password = text_field(fields, "name"), text_field(fields, "password")
        check_wifi(name, password)
        proposal = _("Join the Wi-Fi “{name}”?", name=tidy(name))
        table.ask(caller.key(), proposal, partial(box.join_network, name, password))
        return answer({})

    @api.post("/api/box/hotspot")
    def hotspot() -> Response:
        on_the_appliance()
        on = json_body().get("on")
        if not isinstance(on, bool):
            raise Malformed(_("The request needs “on”, as true or false."))
        proposal = _("Switch to the table’s own hotspot?") if on else _("Go back to the home Wi-Fi?")
        table.ask(caller.key(), proposal, partial(box.force_hotspot, on))
        return answer({})

    @api.post("/api/box/shutdown")
    def shutdown() -> Response:
        on_the_appliance()
        table.ask(caller.key(), _("Shut the table down?"), box.shut_down)
        return answer({})

    @api.get(SIGN_IN_PROBE)
    def online() -> str:
        # The answer that iOS expects, or it would open the game in its sign-in sheet.
        return "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"

    return api
