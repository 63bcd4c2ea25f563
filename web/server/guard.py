"""Keeping strangers out: other sites' pages, unexpected host names and floods."""

import ipaddress
import threading
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlsplit

from flask import Flask, Response, request

from appliance.kit.messages import _
from appliance.kit.phone import TooFast
from appliance.table.table import Table
from web.box import Box
from web.routes import caller

_REQUESTS_A_SECOND = 200
_BURST = 400
_MOST_CALLERS = 1024
# iOS asks for this under Apple's host name.
SIGN_IN_PROBE = "/hotspot-detect.html"

_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
)


class _Rates:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        # Each caller to the time at which its allowance will be whole again.
        self._whole_at: dict[object, float] = {}

    def spend(self, who: object) -> bool:
        now = self._clock()
        with self._lock:
            whole_at = max(now, self._whole_at.pop(who, now))
            allowed = whole_at - now < _BURST / _REQUESTS_A_SECOND
            self._whole_at[who] = whole_at + allowed / _REQUESTS_A_SECOND
            if len(self._whole_at) > _MOST_CALLERS:
                del self._whole_at[next(iter(self._whole_at))]
        return allowed


def protect(app: Flask, table: Table, box: Box) -> None:
    rates = _Rates(table.clock)

    @app.before_request
    def check() -> None:
        if request.path == SIGN_IN_PROBE:
            return
        _check_site(box)
        if phone := table.moment.phones_by_key.get(caller.key() or ""):
            table.hear(phone)
        # By route for those with no seat, so that one flood does not shut the same address out of joining.
        if not rates.spend(phone or (request.remote_addr, request.endpoint)) and not caller.is_display(box):
            raise TooFast(_("Too many requests at once. Wait a second and try again."))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _check_site(box: Box) -> None:
    environ = request.environ
    host = environ.get("HTTP_HOST", "").lower()
    name, is_address = _host_name(host)
    # Anyone's own domain can be pointed at this box (DNS rebinding); an address cannot.
    if not is_address and name not in box.host_names():
        raise caller.Forbidden(_("The table does not answer to that name. Scan the code on its screen."))
    if request.method == "GET" and request.path == "/":
        return
    foreign = environ.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")
    if foreign or environ.get("HTTP_ORIGIN", f"http://{host}").lower() != f"http://{host}":
        raise caller.Forbidden(_("Another site’s page cannot play at this table."))


@lru_cache(maxsize=32)
def _host_name(host: str) -> tuple[str, bool]:
    try:
        name = "" if "@" in host else (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return "", False
    try:
        return str(ipaddress.ip_address(name)), True
    except ValueError:
        return name, False
