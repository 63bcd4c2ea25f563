"""Who is calling, what they sent, and how they are answered."""

import hashlib
import hmac
import secrets
from typing import Any

import msgspec
from flask import Response, request

from appliance import codec
from appliance.kit.rules import Malformed, Refusal
from appliance.table.phone_view import PhoneView, phone_view_of
from appliance.table.table import NoSeat, Table
from web.box import Box

COOKIE = "dinnerbell"
_COOKIE_LASTS_S = 400 * 24 * 3600
_MOST_BYTES = 16 * 1024


class TooMuch(Refusal):
    pass


class TooFast(Refusal):
    pass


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


def give_cookie(response: Response, token: str) -> Response:
    # Max-Age alone: an expiry date would come from the box's clock, which may be years out.
    response.headers.add(
        "Set-Cookie", f"{COOKIE}={token}; Max-Age={_COOKIE_LASTS_S}; Path=/; HttpOnly; SameSite=Lax"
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


def body(most: int, limit: str) -> bytes:
    if (request.content_length or 0) > most:
        raise TooMuch(f"That is too much to send: {limit} is the most.")
    return request.get_data()


def json_body() -> dict[str, Any]:
    try:
        return msgspec.json.decode(body(_MOST_BYTES, "16 KB"), type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed("The request must be a JSON object, in UTF-8.") from None


def text_field(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str):
        raise Malformed(f"The request needs “{name}”, as text.")
    return value


def answer(value: object, status: int = 200) -> Response:
    data = value if isinstance(value, bytes) else codec.encode_in_words(value)
    return Response(data, status, content_type="application/json")
