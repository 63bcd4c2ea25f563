"""Gathering what goes into the owner's backup, and putting it back."""

import sqlite3
from collections import Counter, defaultdict
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import Result
from appliance.kit.rules import PlayerId
from appliance.kit.shelf import SECRET
from appliance.store.backup_file import Backup, SavedItem, SavedResult, is_json
from appliance.store.database import Database
from appliance.store.schema import folded
from appliance.store.stored_results import FORGOTTEN, read_result

BEFORE_RESTORE = "before-restore.sqlite3"
_BOT = "bot-"


class Backups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def gather(self, settings: dict[str, Any]) -> Backup:
        """What is damaged is left out, so that the rest can be restored."""
        with self._database.reading() as db:
            season = self._database.counter("season")
            results = db.execute("SELECT season, CAST(json AS BLOB) FROM results ORDER BY id").fetchall()
            items = db.execute(
                "SELECT id, game, kind, name, size, CAST(json AS BLOB) FROM shelves ORDER BY id"
            ).fetchall()
            words = db.execute("SELECT game, word, turn FROM seen").fetchall()
            regulars = dict(db.execute("SELECT id, name FROM regulars ORDER BY visit"))
        seen: dict[str, dict[str, int]] = defaultdict(dict)
        for game, word, turn in words:
            seen[game][word] = turn
        return Backup(
            identity=self._database.counter("identity"),
            season=season,
            results=[SavedResult(season, Raw(json)) for season, json in results if read_result(json)],
            shelves=[
                SavedItem(id, game, kind, name, size, Raw(json))
                for id, game, kind, name, size, json in items
                if kind != SECRET and is_json(json)
            ],
            seen=seen,
            regulars=regulars,
            settings=settings,
        )

    def restore(self, backup: Backup) -> None:
        """All or nothing, after keeping a copy. Seats, phones and any game under way stay as they are."""
        self._database.keep_copy(BEFORE_RESTORE)
        with self._database.writing() as db:
            is_own = backup.identity == self._database.counter("identity")
            _restore_results(db, backup, _restore_regulars(db, backup.regulars, is_own))
            _restore_shelves(db, backup.shelves)
            db.execute("DELETE FROM seen")
            for game, words in backup.seen.items():
                db.executemany("INSERT INTO seen VALUES (?, ?, ?)", [(game, *word) for word in words.items()])


def _restore_regulars(
    db: sqlite3.Connection, saved: dict[PlayerId, str], is_own: bool
) -> dict[PlayerId, PlayerId]:
    """Each saved id to that person's id here. On another table, the same id is someone else's."""
    here: dict[PlayerId, str] = dict(db.execute("SELECT id, folded FROM regulars"))
    [[visit]] = db.execute("SELECT coalesce(min(visit), 0) - ? FROM regulars", [len(saved)])
    ids = {id: id for id, name in saved.items() if id in here and (is_own or here[id] == folded(name))}
    namesakes = Counter(folded(name) for id, name in saved.items() if id not in ids)
    unmatched = {name: id for id, name in here.items() if id not in ids}
    for place, (id, name) in enumerate(saved.items()):
        if id in ids:
            continue
        if namesakes[folded(name)] == 1 and folded(name) in unmatched:
            ids[id] = unmatched[folded(name)]
        else:
            [[number]] = db.execute(
                "UPDATE counters SET value = value + 1 WHERE name = 'restored' RETURNING value"
            )
            ids[id] = f"r{number}"
            db.execute(
                "INSERT INTO regulars VALUES (?, ?, ?, ?)", [ids[id], name, folded(name), visit + place]
            )
    return ids


def _restore_results(db: sqlite3.Connection, backup: Backup, ids: dict[PlayerId, PlayerId]) -> None:
    def id_here(id: PlayerId) -> PlayerId:
        # A bot's id must not become a person's.
        return ids.get(id) or (id if id.startswith((FORGOTTEN, _BOT)) else f"{_BOT}{id}")

    def with_ids_from_here(result: Result) -> Result:
        places = (
            replace(place, players={id_here(id): name for id, name in place.players.items()})
            for place in result.places
        )
        return replace(result, places=tuple(places))

    db.execute("DELETE FROM results")
    db.execute("UPDATE counters SET value = ? WHERE name = 'season'", [max(1, backup.season)])
    for saved in backup.results:
        result = with_ids_from_here(codec.decode(saved.json, Result))
        db.execute(
            "INSERT INTO results (json, season, night) VALUES (?, ?, ?)",
            [codec.encode(result), saved.season, result.night],
        )


def _restore_shelves(db: sqlite3.Connection, items: list[SavedItem]) -> None:
    """An item keeps its id, unless this table has given that id to something else."""
    here = set(db.execute("SELECT id, game, kind, name FROM shelves"))
    [[highest]] = db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'shelves'")
    keeping = {it.id for it in items if it.id > highest or (it.id, it.game, it.kind, it.name) in here}
    db.execute("DELETE FROM shelves")
    for item in sorted(items, key=lambda item: item.id not in keeping):
        id = item.id if item.id in keeping else None
        db.execute(
            "INSERT INTO shelves VALUES (?, ?, ?, ?, ?, ?)",
            [id, item.game, item.kind, item.name, item.size, bytes(item.json)],
        )
