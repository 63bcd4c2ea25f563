"""Leaves out of a spoken line what the voice cannot pronounce. It reads only the Latin alphabet."""

import unicodedata
from functools import lru_cache

from appliance.kit.messages import Message, _, verbatim
from appliance.kit.view import View


class _Unsayable(Exception):
    """It is no name, such as a house rule in another script, so nothing can stand in for it."""


def spoken(text: Message, nameless: Message | None, view: View) -> Message | None:
    """What to say in place of `text`, which may be nothing, or None if it can be said as it is."""
    if _can_say(text):
        return None
    stand_ins = dict.fromkeys(view.team_names.values(), _("a team"))
    stand_ins |= dict.fromkeys(view.names.values(), _("someone"))
    try:
        return _without_names(text if nameless is None else nameless, stand_ins)
    except _Unsayable:
        return verbatim("")


def _can_say(part: object) -> bool:
    if isinstance(part, Message):
        return all(map(_can_say, part.arguments.values()))
    if isinstance(part, tuple):
        return all(map(_can_say, part))
    return not isinstance(part, str) or _is_pronounceable(part)


def _without_names(message: Message, stand_ins: dict[str, Message]) -> Message:
    def mended(part: object) -> object:
        if isinstance(part, Message):
            return _without_names(part, stand_ins)
        if isinstance(part, tuple):
            return tuple(map(mended, part))
        if not isinstance(part, str) or _is_pronounceable(part):
            return part
        if part not in stand_ins:
            raise _Unsayable
        return stand_ins[part]

    arguments = {place: mended(part) for place, part in message.arguments.items()}
    return Message(message.text, arguments, message.plural, message.context)


@lru_cache(maxsize=256)
def _is_pronounceable(text: str) -> bool:
    signs = [unicodedata.name(sign, "") for sign in unicodedata.normalize("NFKC", text) if sign.isalnum()]
    return bool(signs) and all(sign.startswith(("LATIN", "DIGIT", "MODIFIER")) for sign in signs)
