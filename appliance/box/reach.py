"""How phones reach the table."""

import msgspec


class Hotspot(msgspec.Struct, frozen=True):
    name: str
    password: str


class Reach(msgspec.Struct, frozen=True):
    address: str | None
    hotspot: Hotspot | None = None
    notices: tuple[str, ...] = ()
