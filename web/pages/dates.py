"""A day of the year, in words."""

from datetime import date

from appliance.kit.messages import Message, Text, _

_MONTHS = (
    *(_("{day} January"), _("{day} February"), _("{day} March"), _("{day} April")),
    *(_("{day} May"), _("{day} June"), _("{day} July"), _("{day} August")),
    *(_("{day} September"), _("{day} October"), _("{day} November"), _("{day} December")),
)


def day_in_words(iso: str) -> Text:
    try:
        day = date.fromisoformat(iso)
    except ValueError:
        # A restored backup may hold anything here.
        return iso
    words: Message = _MONTHS[day.month - 1]
    return words.filled(day=day.day)
