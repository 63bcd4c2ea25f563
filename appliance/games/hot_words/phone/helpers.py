"""What the templates may call."""

import msgspec

from appliance.games.hot_words.rules.state import HEAT_BONUS, HOUSE_PACK, TEAM_NAMES
from appliance.kit.text import counted

HELPERS = {
    "HEAT_BONUS": HEAT_BONUS,
    "HOUSE_PACK": HOUSE_PACK,
    "IN_HAND": ("speaking", "tie_break"),
    "TEAM_NAMES": TEAM_NAMES,
    "builtins": msgspec.to_builtins,
    "counted": counted,
    "sauce": TEAM_NAMES.__getitem__,
}
