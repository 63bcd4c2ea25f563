"""A page as its reader meets it, without a browser."""

import html
import json
import re


def text_of(markup):
    """The words, and what pictures are said to show."""
    spoken = re.sub(r'<img[^>]* alt="([^"]*)"[^>]*>', r" \1 ", re.sub("</?bdi[^>]*>", "", markup))
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", spoken)).split())


def sheet(party, phone, name, /, **query):
    return party.pages.sheet(name, phone.key, party.table.moment, query)


def move_behind(markup, label):
    """What the one button with these words would send."""
    buttons = re.findall(r'<button[^>]* data-move="([^"]*)"[^>]*>(.*?)</button>', markup, re.S)
    [move] = [move for move, face in buttons if text_of(face) == label]
    return json.loads(html.unescape(move))


def unfolded(markup):
    """What is within one tap: all but what a closed fold hides."""
    return re.sub("</summary>.*?</details>", "", markup, flags=re.S)
