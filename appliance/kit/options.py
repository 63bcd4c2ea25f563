"""Reading a game's options, with a sentence that names the limit for each wrong one."""

from collections.abc import Mapping
from typing import Any

from appliance.kit.messages import _
from appliance.kit.rules import Malformed


def switch(options: Mapping[str, Any], name: str) -> bool:
    value = options.get(name, False)
    if not isinstance(value, bool):
        raise Malformed(_("The option “{name}” must be true or false.", name=name))
    return value


def number(options: Mapping[str, Any], name: str, default: int, least: int, most: int) -> int:
    value = options.get(name, default)
    if type(value) is not int or not least <= value <= most:
        limits = {"name": name, "least": least, "most": most}
        raise Malformed(_("The option “{name}” must be a whole number from {least} to {most}.", **limits))
    return value
