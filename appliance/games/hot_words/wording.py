"""Words that the phones and the display share."""

from collections.abc import Sequence

from appliance.kit.messages import Message, _, ngettext, pgettext
from appliance.kit.shelf import SECRET, ShelfItem

HEAT_NAMES = {
    "mild": pgettext("heat", "Mild"),
    "medium": pgettext("heat", "Medium"),
    "hot": pgettext("heat", "Hot"),
    "ghost": _("Ghost Pepper"),
}
FATES = {
    "scored": pgettext("a card’s fate", "scored"),
    "rung": pgettext("a card’s fate", "bell rang"),
    "passed": pgettext("a card’s fate", "passed"),
    "given_up": pgettext("a card’s fate", "given up"),
    "time_up": pgettext("a card’s fate", "out of time"),
    "overruled": pgettext("a card’s fate", "overruled"),
}


def name_kept(kind: str, items: Sequence[ShelfItem]) -> Message | None:
    count = len(items) if kind == "packs" else sum(item.size for item in items)
    names = {
        "packs": ngettext("{count} pack", "{count} packs", count),
        "jalapenos": ngettext("{count} Jalapeño", "{count} Jalapeños", count),
        "banned": ngettext("{count} ban", "{count} bans", count),
        SECRET: ngettext("{count} secret word", "{count} secret words", count),
    }
    return names.get(kind) if count else None
