"""The owner's backup: downloading one, restoring one, and undoing a restore or a wipe. Each takes a ring."""

import io
import mmap
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from typing import Any

import msgspec
from flask import Blueprint, Response, request
from msgspec.structs import replace

from appliance.config import Settings
from appliance.kit.messages import Message, _, ngettext
from appliance.kit.phone import TooFast, TooMuch, answer
from appliance.kit.rules import Note, Refusal
from appliance.store import backup_file
from appliance.store.database import CannotStore
from appliance.table import removals
from appliance.table.table import Table
from web.box import Box
from web.pages.page import Pages
from web.routes import caller

# Switching the microphone on takes a ring of its own, and an address is one box's alone.
_NOT_PORTABLE = ("microphone", "address")

# A big backup takes tens of megabytes to work on, which a Pi has only once.
_working = threading.Lock()


def routes(table: Table, box: Box, pages: Pages) -> Blueprint:
    api = Blueprint("backup", __name__)
    backups = table.store.backups
    # The phones that may download, each with the night on which the table said so.
    allowed: dict[str | None, int] = {}

    def is_ready() -> bool:
        caller.seated(table)
        return allowed.get(caller.key()) == table.moment.state.nights_begun

    def allow(key: str | None) -> None:
        allowed[key] = table.moment.state.nights_begun
        table.tell(Note("granted", _("The backup is ready to download.")))

    @api.get("/sheet/backup")
    def sheet() -> str:
        return pages.sheet("backup", caller.key(), table.moment, {}, is_ready=is_ready())

    @api.post("/api/backup")
    def ask() -> Response:
        table.ask(
            caller.key(),
            _("Download a backup of the results, packs and settings?"),
            partial(allow, caller.key()),
        )
        return answer({})

    @api.get("/api/backup")
    def download() -> Response:
        if not is_ready():
            raise caller.Forbidden(_("A backup needs a ring first. Ask for one under Settings."))
        with _one_at_a_time():
            pieces = backup_file.write(backups.gather(_portable(box.settings)))
        # Over plain http Chrome blocks a kind of file that it does not know, and Safari unpacks a .gz.
        disposition = f'attachment; filename="dinnerbell-{date.today()}.json"'
        return Response(pieces, mimetype="application/json", headers={"Content-Disposition": disposition})

    @api.post("/api/backup/restore")
    def restore() -> Response:
        caller.seated(table)
        with _one_at_a_time():
            backup = backup_file.read(_upload())
        things = removals.kept_in_words(table, removals.results_in_words(table), _("the settings"))
        proposal = ngettext(
            "Replace {things} with a backup that holds {count} game? They can be put back.",
            "Replace {things} with a backup that holds {count} games? They can be put back.",
            len(backup.results),
            things=things,
        )
        table.ask(caller.key(), proposal, partial(_restore, table, box, backup))
        return answer({})

    @api.post("/api/backup/undo")
    def undo() -> Response:
        caller.seated(table)
        with _one_at_a_time():
            proposal = removals.put_back_question(table)
        table.ask(caller.key(), proposal, partial(_put_back, table, box))
        return answer({})

    return api


def finish_restore(table: Table, box: Box) -> Message | None:
    """Write the settings that a restore has stored, also at the start after a kill. Says why not."""
    why_not = None
    with suppress(CannotStore):
        if (settings := table.store.backups.settings_due()) is not None:
            try:
                if changes := _differing(settings, box):
                    box.change_settings(changes)
            except Refusal as refusal:
                why_not = _(
                    "The results and packs are restored, but not the settings. {why}", why=refusal.message
                )
            table.store.backups.settings_done()
    return why_not


def _restore(table: Table, box: Box, backup: backup_file.Backup) -> None:
    changes, now = _differing(backup.settings, box), _portable(box.settings)
    removals.restore(table, replace(backup, settings=changes), {name: now[name] for name in changes})
    table.tell(Note("granted", finish_restore(table, box) or _("The backup is restored.")))


def _put_back(table: Table, box: Box) -> None:
    removals.put_back(table)
    table.tell(Note("granted", finish_restore(table, box) or _("It has been put back.")))


def _upload() -> memoryview:
    """The server keeps a large one in a file, where it can wait for the ring without taking memory."""
    if (request.content_length or 0) > backup_file.MOST_BYTES:
        limit = f"{backup_file.MOST_MB} MB"
        raise TooMuch(_("That is too much to send: {limit} is the most.", limit=limit))
    try:
        request.input_stream.flush()
        return memoryview(mmap.mmap(request.input_stream.fileno(), 0, access=mmap.ACCESS_READ))
    except io.UnsupportedOperation:
        return memoryview(request.get_data())


def _portable(settings: Settings) -> dict[str, Any]:
    values = msgspec.json.decode(msgspec.json.encode(settings), type=dict[str, Any])
    return {name: value for name, value in values.items() if name not in _NOT_PORTABLE}


def _differing(settings: dict[str, Any], box: Box) -> dict[str, Any]:
    now = _portable(box.settings)
    return {name: value for name, value in settings.items() if now.get(name, value) != value}


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if not _working.acquire(blocking=False):
        raise TooFast(_("The table is working on another backup. Try again in a moment."))
    try:
        yield
    finally:
        _working.release()
