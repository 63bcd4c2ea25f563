"""Gathering what goes into the owner's backup, restoring one, and undoing a restore or a wipe."""

import mmap
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from appliance.kit import codec
from appliance.kit.history import Result
from appliance.kit.messages import _
from appliance.kit.rules import Malformed, NotNow, PlayerId
from appliance.kit.shelf import SECRET
from appliance.store import backup_file, schema
from appliance.store.atomic import replacing
from appliance.store.backup_file import Backup, Replaced, SavedItem, SavedResult
from appliance.store.database import Database
from appliance.store.schema import folded
from appliance.store.stored_results import FORGOTTEN, is_json, read_result

_COPIES_KEPT = 5
_BOT = "bot-"


class Backups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def gather(self, settings: dict[str, Any]) -> Backup:
        """What is unreadable is left out, so that the rest can be restored."""
        self._database.check()
        with self._database.reading() as db:
            return replace(_gather(db), settings=settings, shelves=_items(db, but=SECRET))

    def restore(self, backup: Backup, settings: dict[str, Any], night: int, nights_begun: int) -> None:
        """`settings` and the nights are as they are now."""
        with self._database.writing() as db:
            before = replace(_gather(db), settings=settings, shelves=_items(db))
            ids = _restore_regulars(db, backup.regulars, backup.identity == before.identity)
            # A bot's id must not become a person's.
            _restore_results(
                db,
                backup,
                lambda id: ids.get(id) or (id if id.startswith((FORGOTTEN, _BOT)) else f"{_BOT}{id}"),
            )
            _restore_the_rest(db, backup, _free_ids(db, backup.shelves))
            [[next_night]] = db.execute("SELECT coalesce(max(night), 0) + 1 FROM results")
            brought = frozenset(result.id for result in _results(db))
            self._keep(
                db, replace(before, replaced=Replaced("restore", night, next_night, nights_begun, brought))
            )

    def wipe(self, night: int, nights_begun: int) -> None:
        with self._database.writing() as db:
            self._keep(db, replace(_gather(db), seen={}, replaced=Replaced("wipe", night, 1, nights_begun)))
            db.execute("DELETE FROM results")
            db.execute("UPDATE counters SET value = 1 WHERE name = 'season'")

    def can_put_back(self) -> bool:
        return bool(self._numbered(self._database.counter("replaced")))

    def last_replaced(self) -> tuple[int, Backup, Replaced]:
        """The copy that `put_back` would take, and its number."""
        if not (copies := self._numbered(self._database.counter("replaced"))):
            raise NotNow(_("There is nothing to put back."))
        path = copies[number := max(copies)]
        try:
            with path.open("rb") as file:
                copy = backup_file.read(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
            if copy.replaced:
                return number, copy, copy.replaced
        except (Malformed, ValueError):
            pass
        aside = path.rename(f"{path}.damaged")
        raise NotNow(
            _("That copy is damaged, and is kept as {file}. Try again for the one before.", file=aside.name)
        )

    def put_back(self, seated: Collection[PlayerId]) -> Replaced:
        """Games that have been played since stay, and follow the copy's."""
        with self._database.writing() as db:
            number, copy, replaced = self.last_replaced()
            earlier = replaced.brought | {codec.decode(saved.json, Result).id for saved in copy.results}
            since = (
                replace(it, night=replaced.night_for(it.night)) for it in _results(db) if it.id not in earlier
            )
            results = copy.results + [SavedResult(copy.season, Raw(codec.encode(it))) for it in since]
            _restore_results(db, replace(copy, results=results), lambda id: id)
            _put_back_regulars(db, copy.regulars, seated)
            if replaced.by == "restore":
                _restore_the_rest(db, copy, {item.id for item in copy.shelves})
            db.execute("UPDATE counters SET value = ? WHERE name = 'replaced'", [number - 1])
            return replaced

    def tidy(self) -> None:
        """Remove the copies that have been put back or are too old, and any of a change that a kill undid."""
        with self._database.reading() as db:
            kept = sorted(self._numbered(schema.counter(db, "replaced")))[-_COPIES_KEPT:]
            for number, path in self._numbered().items():
                if number not in kept:
                    path.unlink(missing_ok=True)

    def settings_due(self) -> dict[str, Any] | None:
        """A restore stores its settings with the rest, so that a kill cannot part them from it."""
        with self._database.reading() as db:
            row = db.execute("SELECT json FROM extras WHERE name = 'settings'").fetchone()
        return codec.decode(row[0], dict[str, Any]) if row else None

    def settings_done(self) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM extras WHERE name = 'settings'")

    def _keep(self, db: sqlite3.Connection, copy: Backup) -> None:
        """It counts only once the transaction has been stored."""
        with replacing(
            self._database.path.with_name(f"replaced-{schema.count(db, 'replaced')}.json")
        ) as file:
            file.writelines(backup_file.write(copy))

    def _numbered(self, highest: float = float("inf")) -> dict[int, Path]:
        paths = {
            path.stem.partition("-")[2]: path for path in self._database.path.parent.glob("replaced-*.json")
        }
        return {int(it): path for it, path in paths.items() if it.isdecimal() and int(it) <= highest}


def _gather(db: sqlite3.Connection) -> Backup:
    """All but the settings and the shelves."""
    seen: dict[str, dict[str, int]] = defaultdict(dict)
    for game, word, turn in db.execute("SELECT game, word, turn FROM seen"):
        seen[game][word] = turn
    results = db.execute("SELECT season, CAST(json AS BLOB) FROM results ORDER BY id")
    return Backup(
        identity=schema.counter(db, "identity"),
        season=schema.counter(db, "season"),
        results=[SavedResult(season, Raw(json)) for season, json in results if read_result(json)],
        seen=seen,
        regulars=dict(db.execute("SELECT id, name FROM regulars ORDER BY visit")),
        settings={},
        shelves=[],
    )


def _results(db: sqlite3.Connection) -> Iterator[Result]:
    return filter(
        None,
        (read_result(json) for [json] in db.execute("SELECT CAST(json AS BLOB) FROM results ORDER BY id")),
    )


def _items(db: sqlite3.Connection, but: str = "") -> list[SavedItem]:
    columns = "id, game, kind, name, size, CAST(json AS BLOB)"
    rows = db.execute(f"SELECT {columns} FROM shelves WHERE kind != ? ORDER BY id", [but])
    return [
        SavedItem(id, game, kind, name, size, Raw(json))
        for id, game, kind, name, size, json in rows
        if is_json(json)
    ]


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
            ids[id] = f"r{schema.count(db, 'restored')}"
            db.execute(
                "INSERT INTO regulars VALUES (?, ?, ?, ?)", [ids[id], name, folded(name), visit + place]
            )
    return ids


def _put_back_regulars(
    db: sqlite3.Connection, saved: dict[PlayerId, str], seated: Collection[PlayerId]
) -> None:
    """Those who came with a restored file go again, unless they have been here since."""
    here = {id for [id] in db.execute("SELECT id FROM regulars")}
    for id in saved.keys() - here:
        db.execute(
            "INSERT INTO regulars (id, name, folded, visit) VALUES (?, ?, ?, 0)",
            [id, saved[id], folded(saved[id])],
        )
    for id in here - saved.keys() - set(seated):
        db.execute(
            """DELETE FROM regulars WHERE id = ? AND id LIKE 'r%'
            AND id NOT IN (SELECT regular FROM known_phones)
            AND NOT EXISTS (SELECT 1 FROM results WHERE instr(CAST(json AS BLOB), ?))""",
            [id, codec.encode(id)],
        )


def _restore_results(db: sqlite3.Connection, backup: Backup, id_here: Callable[[PlayerId], PlayerId]) -> None:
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


def _free_ids(db: sqlite3.Connection, items: list[SavedItem]) -> set[int]:
    """An item keeps its id, unless this table has given that id to something else."""
    here = set(db.execute("SELECT id, game, kind, name FROM shelves"))
    [[highest]] = db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'shelves'")
    return {it.id for it in items if it.id > highest or (it.id, it.game, it.kind, it.name) in here}


def _restore_the_rest(db: sqlite3.Connection, backup: Backup, keeping_ids: set[int]) -> None:
    db.execute("DELETE FROM shelves")
    for item in sorted(backup.shelves, key=lambda item: item.id not in keeping_ids):
        id = item.id if item.id in keeping_ids else None
        db.execute(
            "INSERT INTO shelves VALUES (?, ?, ?, ?, ?, ?)",
            [id, item.game, item.kind, item.name, item.size, bytes(item.json)],
        )
    db.execute("DELETE FROM seen")
    for game, words in backup.seen.items():
        db.executemany("INSERT INTO seen VALUES (?, ?, ?)", [(game, *word) for word in words.items()])
    db.execute("INSERT OR REPLACE INTO extras VALUES ('settings', ?)", [codec.encode(backup.settings)])
