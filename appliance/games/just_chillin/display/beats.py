"""One move of Just Chillin can be several events. These are the tables in between, to be shown in turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from appliance.games.just_chillin.rules.cards import PILE, Cards, without
from appliance.games.just_chillin.rules.view import Public
from appliance.kit.display import Beat
from appliance.kit.rules import Note

_EVENTS = ("play", "take", "fork", "defend", "trash")
_SECONDS = 0.6
# Nobody has seen the Draw Pile's cards before, so they need longer.
_PILE_SECONDS = 1.1


def beats(before: Public, notes: Sequence[Note], now: Public) -> list[Beat]:
    """The steps from one view to the next, or none if the notes do not explain the difference."""
    told: list[Beat] = []
    table = before
    events = [note for note in notes if note.kind in _EVENTS]
    for at, note in enumerate(events):
        unturned = sum(later.kind == "play" and later.player == PILE for later in events[at + 1 :])
        try:
            after = replace(_after(table, note), pile=now.pile + unturned)
        except (KeyError, ValueError):
            return []
        told.append(Beat(note, table, after, _PILE_SECONDS if note.player == PILE else _SECONDS))
        table = after
    return told if (table.zone, table.passing, table.taken) == (now.zone, now.passing, now.taken) else []


def _after(table: Public, note: Note) -> Public:
    cards, player = note.cards, note.player or ""
    match note.kind:
        case "play":
            return replace(table, zone=table.zone + cards)
        case "trash":
            return replace(table, zone=_less(table.zone, cards), trashed=table.trashed + cards)
        case "fork":
            return replace(table, zone=_less(table.zone, cards), passing=cards, waiting_for=(note.to or "",))
        case "defend":
            return replace(table, passing=table.passing + cards, waiting_for=(note.to or "",))
    zone = table.zone if table.passing else _less(table.zone, cards)
    return replace(table, zone=zone, passing=(), taken={**table.taken, player: table.taken[player] + cards})


def _less(cards: Cards, gone: Cards) -> Cards:
    for card in gone:
        cards = without(cards, card)
    return cards
