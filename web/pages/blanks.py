"""Filling the blanks of a page that was drawn once for every language.

Under `languages.ANY` a message leaves a blank that holds all of it: `<[context<|text<|plural<|count<]`, with
`<|name<|value` for each argument. Escaped text has no `<`, so nothing that a player types can make one.
"""

import html
from functools import lru_cache

from markupsafe import Markup

from appliance.kit import languages
from appliance.kit.messages import Message


def filled(page: str) -> str:
    """In the language that is being read."""
    language = languages.current()
    head, *parts = str(page).split("<[")
    tail = ""
    # From the last, since a blank may be an argument of the one before it.
    for part in reversed(parts):
        blank, _end, after = (part + tail).partition("<]")
        tail = _words(blank, language) + after
    return head + tail


@lru_cache(maxsize=1024)
def _words(blank: str, language: str) -> str:
    context, text, plural, count, *rest = blank.split("<|")
    arguments: dict[str, object] = dict(zip(rest[::2], map(Markup, rest[1::2]), strict=True))
    if plural:
        arguments["count"] = int(count)
    wording = html.unescape(text), arguments, html.unescape(plural) or None, html.unescape(context) or None
    return Message(*wording).__html__()
