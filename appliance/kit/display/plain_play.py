"""Any game at the box, with no help from the game: its listed moves as buttons, and its secret as text."""

from collections.abc import Iterator
from typing import Any

import msgspec

from appliance.kit import catalog, codec
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Listed, Pick, Typing
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _
from appliance.kit.palette import CREAM, INK

_NOT_SHOWN = ("type", "prompt", "by", "text", "options")


def buttons(showing: Showing) -> list[Button]:
    """The first is the way forward. A move that takes text is left out until there is a keyboard."""
    own = {kind.__struct_config__.tag: kind for kind in catalog.games()[showing.view.game.name].moves}
    moves = [it for it in showing.view.moves if it["type"] in own]
    moves = [it for it in moves if "text" not in it or showing.local.keyboard]
    moves.sort(key=lambda it: own[it["type"]].aside)
    several = len({it.get("by") for it in moves}) > 1
    found = []
    for at, move in enumerate(moves):
        verb, values = name_of(move["type"]), ", ".join(_values(showing, move))
        name = showing.name(move.get("by")) if several else ""
        label, *asides = filter(None, (values, name, verb))
        does = Pick(Typing(move, verb)) if "text" in move else move
        forward = at == 0 and not own[move["type"]].aside
        found.append(Button(label, does, forward, aside=" · ".join(asides)))
    return found


def curtain(showing: Showing) -> list[Button]:
    """The names of those whose secrets wait for their tap."""
    taps = [it for it in showing.moves("hand_to") if it["player"]] if showing.view.curtain else []
    return [
        Button(_("I’m {player}", player=showing.name(it["player"])), it, forward=at == 0)
        for at, it in enumerate(taps)
    ]


def draw_secret(canvas: Canvas, showing: Showing, area: Area) -> Area:
    """A strip along the foot, if the private view holds anything. Returns the room that is left."""
    private = msgspec.json.decode(codec.encode_in_words(showing.view.private))
    fields = private if isinstance(private, dict) else {"": private}
    told = {name: text for name, value in fields.items() if (text := ", ".join(_words(showing, value)))}
    if not told:
        return area
    strip, area = area.bottom(96, 10)
    canvas.panel(strip, CREAM, 22)
    lines = (f"{name_of(name)}: {text}" if len(told) > 1 else text for name, text in told.items())
    canvas.title("  ·  ".join(lines), strip.inset(18, 6), 64, INK)
    return area


def name_of(tag: str) -> str:
    """'end_turn' as 'End turn', in the table's language if a catalogue has those words."""
    english = tag.replace("_", " ").replace("-", " ").capitalize()
    return str(_(english))


def _values(showing: Showing, move: Listed) -> Iterator[str]:
    for name, value in move.items():
        if name in _NOT_SHOWN:
            continue
        if isinstance(value, bool):
            yield f"{name_of(name)}: {_('Yes') if value else _('No')}"
        else:
            yield from _words(showing, value)


def _words(showing: Showing, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield " ".join([*_words(showing, name), *_words(showing, item)])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _words(showing, item)
    elif isinstance(value, bool):
        yield str(_("Yes") if value else _("No"))
    elif value not in (None, ""):
        yield str(showing.view.names.get(value, value))
