"""Sentences for players. A message holds its English text and its arguments, and is put into words
only where it is shown, in the language of whoever reads it.

>>> str(ngettext("{player} takes {count} card.", "{player} takes {count} cards.", 4, player="Zenta"))
'Zenta takes 4 cards.'
"""

import html
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from appliance.kit.languages import translate

__all__ = ["Message", "Text", "_", "either", "joined", "listed", "ngettext", "pgettext", "signed", "verbatim"]

# Gives the text at even indexes, and the names of the {arguments} at odd ones.
_split_at_places = lru_cache(maxsize=512)(re.compile(r"\{(\w+)\}").split)
_escaped = lru_cache(maxsize=512)(html.escape)


class Message:
    """`str()` puts it into words. An argument is text, a number, a message, or a tuple of those."""

    __slots__ = ("arguments", "context", "plural", "text")

    def __init__(
        self, text: str, arguments: dict[str, Any], plural: str | None = None, context: str | None = None
    ) -> None:
        self.text = text
        self.arguments = arguments
        self.plural = plural
        self.context = context

    def filled(self, **arguments: object) -> "Message":
        """The same message, with any of these arguments that it has a place for and lacks."""
        wanted = {name: value for name, value in arguments.items() if f"{{{name}}}" in self.text}
        return Message(self.text, wanted | self.arguments, self.plural, self.context) if wanted else self

    def __str__(self) -> str:
        return self._fill(self._wording(), str)

    def __html__(self) -> str:
        return self._fill(_escaped(self._wording()), _as_html)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash((self.text, frozenset(self.arguments.items())))

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {self.arguments!r})"

    def _key(self) -> tuple[object, ...]:
        return self.text, self.arguments, self.plural, self.context

    def _wording(self) -> str:
        return translate(self.text, self.plural, self.arguments.get("count", 1), self.context)

    def _fill(self, wording: str, show: Callable[[Any], str]) -> str:
        # Not str.format: a slip in a translation must not take a screen down.
        if not self.arguments:
            return wording
        pieces = _split_at_places(wording).copy()
        for at in range(1, len(pieces), 2):
            name = pieces[at]
            pieces[at] = _shown(self.arguments[name], show) if name in self.arguments else f"{{{name}}}"
        return "".join(pieces)


# What can be shown: a message, or something that is the same in every language, such as a name.
Text = Message | str


def _(text: str, /, **arguments: object) -> Message:
    """A whole sentence or label, with a {place} for each argument."""
    return Message(text, arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> Message:
    """A message whose wording depends on `count`, which fills {count}."""
    return Message(one, {"count": count, **arguments}, many)


def pgettext(context: str, text: str, /, **arguments: object) -> Message:
    """A message whose English has several meanings. `context` tells a translator which."""
    return Message(text, arguments, context=context)


def verbatim(text: str) -> Message:
    """Someone's own words, where a message is called for. They are never translated."""
    return Message("{text}", {"text": text}) if text else Message("", {})


def joined(items: Sequence[Text]) -> Message:
    """'a, b, c'."""
    return Message("{text}", {"text": tuple(items)}) if items else verbatim("")


def listed(items: Sequence[Text]) -> Message:
    """'a', 'a and b', 'a, b and c'."""
    return _("{some} and {last}", some=tuple(items[:-1]), last=items[-1]) if len(items) > 1 else joined(items)


def either(items: Sequence[Text]) -> Message:
    """'a', 'a or b', 'a, b or c'."""
    return _("{some} or {last}", some=tuple(items[:-1]), last=items[-1]) if len(items) > 1 else joined(items)


def signed(number: int) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def _shown(argument: object, show: Callable[[Any], str]) -> str:
    if type(argument) is int:
        return signed(argument)
    return ", ".join(map(show, argument)) if isinstance(argument, tuple) else show(argument)


def _as_html(value: Any) -> str:
    return str(value.__html__()) if hasattr(value, "__html__") else html.escape(str(value))
