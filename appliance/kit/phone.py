"""What a game's templates and routes are given."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol
from urllib.parse import quote

import msgspec
from flask import Response, request

from appliance.kit import codec
from appliance.kit.messages import Message, _
from appliance.kit.rules import Malformed, Note, PlayerId, Refusal
from appliance.kit.shelf import Shelf

_MOST_JSON_BYTES = 16 * 1024


class TooMuch(Refusal):
    """413."""


class TooFast(Refusal):
    """429."""


class Host(Protocol):
    """The table, to a game's own routes."""

    @property
    def night(self) -> int: ...

    def seated(self) -> PlayerId:
        """The player on the calling phone. Refuses a phone with no seat."""

    def players(self) -> tuple[PlayerId, ...]:
        """Everyone who shares the calling phone."""

    def shelf(self, kind: str) -> Shelf: ...

    def seen(self) -> Mapping[str, int]:
        """As `Supplies.seen`."""

    def change_game(self, change: Callable[[Any], Any]) -> None:
        """If this game is being played, go on from `change(state)`."""

    def ask(self, question: Message, action: Callable[[], None]) -> None:
        """Put a question to the table, and run `action` if it rings."""

    def tell(self, note: Note) -> None:
        """Say something to the whole table. Open sheets are drawn again."""


def body(most: int, limit: str) -> bytes:
    if (request.content_length or 0) > most:
        raise TooMuch(_("That is too much to send: {limit} is the most.", limit=limit))
    return request.get_data()


def json_body() -> dict[str, Any]:
    try:
        return msgspec.json.decode(body(_MOST_JSON_BYTES, "16 KB"), type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed(_("The request must be a JSON object, in UTF-8.")) from None


def text_field(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str):
        raise Malformed(_("The request needs “{name}”, as text.", name=name))
    return value


def answer(value: object, status: int = 200) -> Response:
    """JSON, with its messages in the caller's language."""
    return Response(codec.encode_in_words(value), status, content_type="application/json")


def spreadsheet(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename=\"dinnerbell.csv\"; filename*=UTF-8''{quote(name, safe='')}.csv"
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": disposition})
