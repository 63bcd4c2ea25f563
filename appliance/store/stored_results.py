"""Reading a stored result."""

import msgspec

from appliance.kit import codec
from appliance.kit.history import Result

# What decoding and wording damaged JSON can raise.
UNREADABLE = (msgspec.DecodeError, ValueError, TypeError, AttributeError, RecursionError)
# A forgotten person keeps their place in a result, under this name and an id that begins with it.
FORGOTTEN = "?"


def read_result(stored: bytes | msgspec.Raw) -> Result | None:
    """None if it is damaged: one bad result must cost only itself."""
    try:
        result = codec.decode(stored, Result)
        codec.encode_in_words(result)
    except UNREADABLE:
        return None
    return result


def is_json(stored: bytes) -> bool:
    try:
        msgspec.json.decode(stored, type=msgspec.Raw)
        stored.decode()
    except UNREADABLE:
        return False
    return True
