"""Words that the phones and the display share."""

from appliance.kit.messages import _, pgettext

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
