"""The owner's backup: downloading one and restoring one, each after a ring."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import Any

import msgspec
from flask import Blueprint, Response

from appliance.config import Settings
from appliance.kit.messages import _, ngettext
from appliance.kit.phone import TooFast, answer, body
from appliance.kit.rules import Note, Refusal
from appliance.store import backup_file
from appliance.table.table import Table
from web.box import Box
from web.pages.page import Pages
from web.routes import caller

_READY_FOR_S = 300

# A big backup takes tens of megabytes to work on, which a Pi has only once.
_working = threading.Lock()


def routes(table: Table, box: Box, pages: Pages) -> Blueprint:
    api = Blueprint("backup", __name__)
    # The one phone that may download, and until when.
    ready_until: dict[str | None, float] = {}

    def is_ready() -> bool:
        caller.seated(table)
        until = ready_until.get(caller.key())
        return until is not None and table.clock() < until

    def allow(key: str | None) -> None:
        ready_until.clear()
        ready_until[key] = table.clock() + _READY_FOR_S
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
            data = backup_file.write(table.store.backups.gather(_portable(box.settings)))
        # Not .gz, which Safari would unpack.
        disposition = f'attachment; filename="dinnerbell-{date.today()}.backup"'
        return Response(
            data, mimetype="application/octet-stream", headers={"Content-Disposition": disposition}
        )

    @api.post("/api/backup/restore")
    def restore() -> Response:
        caller.seated(table)
        with _one_at_a_time():
            data = body(backup_file.MOST_BYTES, f"{backup_file.MOST_MB} MB")
            games = len(backup_file.read(data).results)
        proposal = ngettext(
            "Replace all results, packs and settings with a backup that holds {count} game?",
            "Replace all results, packs and settings with a backup that holds {count} games?",
            games,
        )
        table.ask(caller.key(), proposal, partial(_restore, table, box, data))
        return answer({})

    return api


def _restore(table: Table, box: Box, data: bytes) -> None:
    backup = backup_file.read(data)
    table.change_results(partial(table.store.backups.restore, backup), new_night=True)
    now = _portable(box.settings)
    changed = {name: value for name, value in backup.settings.items() if now.get(name, value) != value}
    try:
        if changed:
            box.change_settings(changed)
    except Refusal as refusal:
        news = _("The results and packs are restored, but not the settings. {why}", why=refusal.message)
    else:
        news = _("The backup is restored.")
    table.tell(Note("granted", news))


def _portable(settings: Settings) -> dict[str, Any]:
    """A file must not switch the microphone on: that takes a ring of its own."""
    values = msgspec.json.decode(msgspec.json.encode(settings), type=dict[str, Any])
    del values["microphone"]
    return values


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if not _working.acquire(blocking=False):
        raise TooFast(_("The table is working on another backup. Try again in a moment."))
    try:
        yield
    finally:
        _working.release()
