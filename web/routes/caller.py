"""Who is calling."""

import hashlib
import hmac
import secrets

from flask import Response, request

from appliance.kit.rules import Refusal
from appliance.table.table import NoSeat, Table
from appliance.table.views.phone_view import PhoneView, phone_view_of
from web.box import Box

COOKIE = "dinnerbell"
_COOKIE_LASTS_S = 400 * 24 * 3600


class Forbidden(Refusal):
    pass


def new_token() -> str:
    return secrets.token_urlsafe(32)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def key() -> str | None:
    """What the table calls this phone."""
    token = request.cookies.get(COOKIE)
    return key_of(token) if token else None


def give_cookie(response: Response, value: str, name: str = COOKIE) -> Response:
    # Max-Age alone: an expiry date would come from the box's clock, which may be years out.
    response.headers.add(
        "Set-Cookie", f"{name}={value}; Max-Age={_COOKIE_LASTS_S}; Path=/; HttpOnly; SameSite=Lax"
    )
    return response


def seated(table: Table) -> PhoneView:
    phone = phone_view_of(table.moment, key())
    if phone is None or phone.you is None:
        raise NoSeat
    return phone


def is_display(box: Box) -> bool:
    offered = request.headers.get("X-Bell-Key")
    return offered is not None and hmac.compare_digest(
        offered.encode(errors="replace"), box.bell_key.encode()
    )
