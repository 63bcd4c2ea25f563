"""Short ranked lists: the night's standings, records, a tournament's totals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from appliance.kit import catalog
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.frame import heading_of
from appliance.kit.history import History
from appliance.kit.messages import Text, ngettext, signed
from appliance.kit.palette import CREAM, GOLD, MUTED

_LEAST_ROW = 27


class Entry(NamedTuple):
    name: Text
    figure: Text
    leads: bool = False


def draw(canvas: Canvas, title: Text, entries: Sequence[Entry], area: Area) -> None:
    area = heading_of(canvas, title, area)
    down = max(1, int(area.h / _LEAST_ROW))
    across = 2 if area.w > 520 and len(entries) * 40 > area.h else 1
    more = len(entries) > down * across > 2
    shown = entries[: down * across - more]
    down = math.ceil((len(shown) + more) / across)
    rows = [row for column in area.columns(across, 36) for row in column.rows(down, tallest=54)]
    for entry, row in zip(shown, rows, strict=False):
        colour = GOLD if entry.leads else CREAM
        size = min(32, row.h * 0.8, row.w / 11)
        if any(other.leads for other in shown):
            crown, row = row.left(size, 6)
            if entry.leads:
                canvas.art("crown", crown)
        # Where both cannot have all the room that they want, a long figure gives way too.
        wanted = canvas.width(entry.figure, size * 0.9, "bold")
        spare = row.w - canvas.width(entry.name, 0, "bold")
        figure, name = row.right(
            min(wanted, max(spare, row.w * 0.3, canvas.width(entry.figure, 0, "bold") * 0.75)), 10
        )
        canvas.text(entry.name, name, size, colour, "left", "bold")
        canvas.text(entry.figure, figure, size * 0.9, colour, "right", "bold")
    if more:
        rest = ngettext("and {count} more", "and {count} more", len(entries) - len(shown))
        canvas.text(rest, rows[len(shown)], 20, MUTED)


def standings(memory: History) -> list[Entry]:
    most = max((standing.wins for standing in memory.standings), default=0)
    return [
        Entry(one.name, ngettext("{count} win", "{count} wins", one.wins), one.wins == most > 0)
        for one in memory.standings
    ]


def records(memory: History, game: str | None = None) -> list[Entry]:
    entries = [
        Entry(f"{record.name} · {record.mode or record.title}", signed(record.score))
        for record in memory.records
        if game in (None, record.game)
    ]
    for feat in sorted(memory.feats, key=lambda feat: -feat.count):
        installed = catalog.games().get(feat.game)
        if game in (None, feat.game) and installed and installed.feat:
            entries.append(Entry(f"{feat.name} · {installed.feat}", f"×{feat.count}"))
    return entries
