"""A made-up language for trying layouts: English, with every message 40% longer."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from appliance.kit import languages

CODE = "wordy"
_LONGER = 0.4


@contextmanager
def reading_in(language):
    """As `languages.reading_in`, but it knows this language too."""
    translate = _stretched if language == CODE else languages.translate
    with languages.reading_in(language), patch("appliance.kit.messages.translate", translate):
        yield


def _stretched(text, plural, count, context):
    def stretch(found):
        word = found[0]
        # The word's share of the spaces and stops grows too.
        return word if word[0] == "{" else word + word.lower()[: round((len(word) + 1) * _LONGER)]

    return re.sub(r"\{\w+\}|[^\W\d]+", stretch, plural if plural and abs(count) != 1 else text)
