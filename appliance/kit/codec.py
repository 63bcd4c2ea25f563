"""JSON for structs that hold messages: whole for the store, and in words for a reader."""

from typing import Any, TypeVar

import msgspec

from appliance.kit.messages import Message, verbatim

_Kind = TypeVar("_Kind")


class _Stored(msgspec.Struct, omit_defaults=True):
    text: str
    arguments: dict[str, Any] = {}
    plural: str | None = None
    context: str | None = None


def _whole(message: Message) -> _Stored:
    return _Stored(message.text, message.arguments, message.plural, message.context)


def _in_words(message: Message) -> str:
    if not isinstance(message, Message):
        raise NotImplementedError(f"{type(message).__name__} cannot be sent as JSON")
    return str(message)


def _message(kind: type, found: Any) -> Message:
    """Text that is already in words, as a display gets it and format 1 stored it, stays as it is."""
    if isinstance(found, str):
        return verbatim(found)
    if not isinstance(found, dict) or not isinstance(found.get("text"), str):
        raise TypeError("Expected a message")
    arguments = {name: _argument(value) for name, value in dict(found.get("arguments", ())).items()}
    return Message(found["text"], arguments, found.get("plural"), found.get("context"))


def _argument(found: Any) -> object:
    if isinstance(found, list | tuple):
        return tuple(map(_argument, found))
    return _message(Message, found) if isinstance(found, dict) else found


encode = msgspec.json.Encoder(enc_hook=_whole).encode
encode_in_words = msgspec.json.Encoder(enc_hook=_in_words).encode


def decode(data: bytes | str | msgspec.Raw, kind: type[_Kind]) -> _Kind:
    """Reads either form. Raises msgspec.DecodeError."""
    return msgspec.json.decode(data, type=kind, dec_hook=_message)


def convert(values: Any, kind: type[_Kind]) -> _Kind:
    """As `decode`, from JSON that has been read into plain values."""
    return msgspec.convert(values, kind, dec_hook=_message, str_keys=True)
