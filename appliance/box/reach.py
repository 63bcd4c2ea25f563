"""How phones reach the table."""

import msgspec

from appliance.kit.messages import Message


class Hotspot(msgspec.Struct, frozen=True):
    name: str
    password: str


class Reach(msgspec.Struct, frozen=True):
    address: str | None
    hotspot: Hotspot | None = None
    notices: tuple[Message, ...] = ()
    # There is no address yet, but the box is on its way to one.
    joining: bool = False
