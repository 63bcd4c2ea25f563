"""A phone in any language, whose controls a story still finds by their English words."""

import re

from appliance.kit import languages
from tests.browser.phones import Handset

_PLACE = re.compile(r"\{\w+\}")


class ForeignHandset(Handset):
    def __init__(self, browser, port, size, scale, language):
        super().__init__(browser, port, size, scale, painted=True)
        self.requests = self.record_requests()
        self.language = language
        self.context.set_extra_http_headers({"Accept-Language": language})

    def button(self, name):
        return super().button(self.worded(name))

    def worded(self, english):
        """What finds the message that is, or else holds, these words. A name stays as it is."""
        if self.language == languages.ENGLISH or not isinstance(english, str):
            return english
        wordings = [(text, it.forms[0]) for (_, text), it in languages._catalogue(self.language).items()]
        found = [_pattern(wording) for text, wording in wordings if text == english] or [
            *(it for text, wording in wordings if (it := _filled(text, wording, english))),
            *(_pattern(wording) for text, wording in wordings if english in text),
        ]
        return re.compile("|".join([*found, _escaped(english)]))


def _filled(text, wording, english):
    """`wording` with the argument that makes `text` read as `english`, if one does."""
    parts = _PLACE.split(text)
    if len(parts) != 2 or not (match := re.fullmatch("(.+)".join(map(re.escape, parts)), english)):
        return None
    return _escaped(_PLACE.sub(lambda place: match[1], wording))


def _pattern(wording):
    return ".+".join(map(_escaped, _PLACE.split(wording)))


def _escaped(text):
    """In a form that Python, the browser and Playwright's selectors all read alike."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"\\x{ord(mark[0]):02x}", text)
