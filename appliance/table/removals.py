"""Wiping, restoring, putting back and forgetting. Each happens whole or not at all."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.messages import Message, Text, _, listed, ngettext
from appliance.kit.rules import Note, NotNow, PlayerId
from appliance.kit.shelf import ShelfItem
from appliance.results.regulars import Regular
from appliance.store.backup_file import Backup
from appliance.store.database import CannotStore
from appliance.store.stored_results import FORGOTTEN
from appliance.table.draft import Draft
from appliance.table.moves import nights
from appliance.table.state import Match, Player
from appliance.table.table import Table


def wipe(table: Table) -> None:
    table.rewrite(lambda draft: table.store.backups.wipe(draft.state.night, draft.state.nights_begun))


def restore(table: Table, backup: Backup, settings_now: dict[str, Any]) -> None:
    """Seats, phones and any game under way stay as they are."""

    def change(draft: Draft) -> None:
        table.store.backups.restore(backup, settings_now, draft.state.night, draft.state.nights_begun)
        draft.state = nights.renumbered(draft.state, table.store.seasons.last_night())

    table.rewrite(change)


def put_back(table: Table) -> None:
    def change(draft: Draft) -> None:
        replaced = table.store.backups.put_back(draft.before.players)
        draft.change(night=replaced.night_for(draft.state.night))
        # If only the restore ended the night, it goes on, with its secret words.
        if replaced.by == "restore" and draft.state.nights_begun == replaced.nights_begun + 1:
            draft.change(nights_begun=replaced.nights_begun)

    table.rewrite(change)


def forgettable(table: Table, id: PlayerId) -> Regular:
    person, moment = table.store.regulars.get(id), table.moment
    if person is None:
        raise NotNow(_("The table does not remember that person."))
    if id in moment.players or id in moment.in_game:
        raise NotNow(_("Someone can be forgotten once they have left the table."))
    return person


def forget(table: Table, id: PlayerId) -> None:
    def change(draft: Draft) -> None:
        # They may have come back while the question was open.
        table.store.seasons.forget(forgettable(table, id).id)
        draft.change(match=_without(draft.state.match, id), set_aside=_without(draft.state.set_aside, id))
        # Any earlier note may name them.
        draft.say_afresh(Note("granted", _("That person has been forgotten.")))

    table.rewrite(change)
    try:
        table.store.back_up()
    except CannotStore:
        table.tell(Note("declined", _("Their name stays on the disk until there is room to erase it.")))


def results_in_words(table: Table) -> Message:
    return _results(table.store.seasons.count())


def kept_in_words(table: Table, *more: Text) -> Message:
    """What the games keep here, and then `more`: "3 packs and 41 results"."""
    return listed([*_shelves_in_words(table.store.shelves.all()), *more])


def put_back_question(table: Table) -> Message:
    _number, copy, replaced = table.store.backups.last_replaced()
    if replaced.by == "wipe":
        return _("Undo the last wipe, and put back {things}?", things=_results(len(copy.results)))
    shelves: dict[tuple[str, str], list[ShelfItem]] = {}
    for item in copy.shelves:
        shelves.setdefault((item.game, item.kind), []).append(ShelfItem(str(item.id), item.name, item.size))
    return _(
        "Undo the last restore, and put back {things} in place of {others}? Games played since then stay.",
        things=listed([*_shelves_in_words(shelves), _results(len(copy.results))]),
        others=kept_in_words(table, _results(len(replaced.brought))),
    )


def _results(count: int) -> Message:
    return ngettext("{count} result", "{count} results", count)


def _shelves_in_words(shelves: Mapping[tuple[str, str], Sequence[ShelfItem]]) -> list[Message]:
    games = catalog.games()
    named = (
        games[game].name_kept(kind, items) if game in games else listed([item.name for item in items])
        for (game, kind), items in shelves.items()
    )
    return [it for it in named if it]


def _without(match: Match | None, id: PlayerId) -> Match | None:
    if match is None or id not in match.roster:
        return match
    return replace(match, roster={**match.roster, id: Player(id, "", FORGOTTEN)})
