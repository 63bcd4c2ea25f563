"""Format 1 to format 2."""

import itertools
import json
import re
import sqlite3
from collections import defaultdict
from typing import Any

from appliance.store import schema

_Json = dict[str, Any]
# Format 1 kept packs and words seen for this game alone.
_WORD_GAME = "hot-words"
_TITLES = {"just-chillin": "Just Chillin", _WORD_GAME: "Hot Words"}
# Its results did not mark the bots, but it always named them so.
_BOT_NAME = re.compile(r"(Mild|Medium|Hot) Bot( \d+)?")


def migrate(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE seen RENAME TO old_seen")
    db.execute("ALTER TABLE results RENAME TO old_results")
    schema.create(db)
    db.execute("INSERT INTO results SELECT id, 1, 0, json FROM old_results")
    db.execute("DROP TABLE old_results")
    db.execute("INSERT INTO seen SELECT ?, word, game FROM old_seen", [_WORD_GAME])
    db.execute("DROP TABLE old_seen")
    # The id of a deleted pack stays used: a saved game's options may still name it.
    db.execute("INSERT INTO sqlite_sequence SELECT 'shelves', seq FROM sqlite_sequence WHERE name = 'packs'")
    db.execute("INSERT INTO shelves SELECT id, ?, 'packs', name, size, json FROM packs", [_WORD_GAME])
    db.execute("DROP TABLE packs")
    try:
        state = _migrate_snapshot(db)
        results = _readable_results(db)
        _find_regulars(db, state, results)
        for row, result in results.items():
            stored = _encoded(_standing_alone(result))
            db.execute("UPDATE results SET night = ?, json = ? WHERE id = ?", [result["night"], stored, row])
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("The snapshot is damaged") from error


def writes_in_format_1(db: sqlite3.Connection) -> int:
    """It counted none, but its ceiling on versions rose with every move, which orders copies as well."""
    [ceiling] = db.execute(
        "SELECT max(json_extract(CAST(json AS TEXT), '$.ceiling')) FROM snapshot"
    ).fetchone()
    return int(ceiling or 0)


def _migrate_snapshot(db: sqlite3.Connection) -> _Json:
    snapshot = json.loads(db.execute("SELECT CAST(json AS BLOB) FROM snapshot").fetchone()[0])
    state: _Json = snapshot.get("state", {})
    if match := state.get("match"):
        match.update(game=match["state"]["name"], version=1)
    db.execute("UPDATE snapshot SET json = ?", [_encoded(snapshot)])
    db.execute("UPDATE counters SET value = ? WHERE name = 'writes'", [writes_in_format_1(db)])
    return state


def _readable_results(db: sqlite3.Connection) -> dict[int, _Json]:
    """The others stay in the table as they are."""
    results = {}
    for id, stored in db.execute("SELECT id, CAST(json AS BLOB) FROM results ORDER BY id"):
        try:
            result = json.loads(stored)
            has_names = all(isinstance(name, str) for name in _names_in(result).values())
            if has_names and result["game"] in _TITLES and type(result["night"]) is int:
                results[id] = result
        except (ValueError, KeyError, TypeError, AttributeError):
            continue
    return results


def _standing_alone(result: _Json) -> _Json:
    """With what format 1 looked up in the game."""
    feat = result.get("rank") == "Carolina Reaper"
    return {
        **result,
        "title": _TITLES[result["game"]],
        "lowest_wins": result["game"] != _WORD_GAME,
        "feat": feat,
    }


def _names_in(result: _Json) -> dict[str, str]:
    return {id: name for place in result["places"] for id, name in place["players"].items()}


def _find_regulars(db: sqlite3.Connection, state: _Json, results: dict[int, _Json]) -> None:
    """Format 1 gave a person a new id each time they joined. Give each person one."""
    roster = (state.get("match") or {}).get("roster", {})
    present = {player["id"]: player for player in (*roster.values(), *state.get("players", ()))}
    seated_people = {player["id"] for player in state.get("players", ()) if not player.get("bot")}
    gatherings = [*map(_names_in, results.values()), {id: one["label"] for id, one in present.items()}]
    names: dict[str, str] = {}
    for id, name in itertools.chain.from_iterable(gathering.items() for gathering in gatherings):
        # In order of when each was last seen.
        names.pop(id, None)
        if id in seated_people or not _BOT_NAME.fullmatch(name):
            names[id] = name
    same_as = _same_people(names, gatherings)
    for place in (place for result in results.values() for place in result["places"]):
        place["players"] = {same_as.get(id, id): name for id, name in place["players"].items()}
    for visit, (id, label) in enumerate(names.items(), 1):
        if id not in same_as:
            name = present[id]["name"] if id in present else label
            db.execute("INSERT INTO regulars VALUES (?, ?, ?, ?)", [id, name, schema.folded(name), visit])
    for phone in state.get("phones", {}).values():
        if phone.get("players"):
            db.execute("INSERT INTO known_phones VALUES (?, ?)", [phone["key"], phone["players"][0]])


def _same_people(names: dict[str, str], gatherings: list[dict[str, str]]) -> dict[str, str]:
    """Each earlier id to the latest of the same name, unless that name is known to be two people's."""
    shared = set()
    for gathering in gatherings:
        # Of two Sams at one table, the second was labelled "Sam 2".
        here = [schema.folded(name) for name in gathering.values()]
        plain = [re.sub(r" \d+$", "", name) for name in here]
        shared |= {
            name for name, bare in zip(here, plain, strict=True) if bare in here and plain.count(bare) > 1
        }
    namesakes = defaultdict(list)
    for id, name in names.items():
        namesakes[schema.folded(name)].append(id)
    return {id: ids[-1] for name, ids in namesakes.items() if name not in shared for id in ids[:-1]}


def _encoded(value: _Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
