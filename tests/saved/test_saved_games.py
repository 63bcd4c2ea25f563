"""What any release stored opens whole, and plays to its end."""

import gzip
import json
from types import SimpleNamespace
from typing import get_args

import pytest

from appliance.games.hot_words.rules import state as hot_words
from appliance.games.just_chillin.rules import state as just_chillin
from appliance.store.database import FILE
from appliance.store.schema import FORMAT
from tests.party import Party
from tests.tools.make_saves import HERE, packs_of, phones_of

SAVED = sorted(HERE.glob("format-*/*.sqlite3.gz"))


def holds(found, expected):
    """Later releases may add fields, but everything that was there must be."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def finish_hot_words(party):
    while party.game["phase"] != "over":
        if party.game["phase"] in ("speaking", "tie_break") and not party.view["paused"]:
            party.anyone("got_it")
            party.wait(30)
        else:
            party.anyone(next(filter(party.who_can, ("resume", "blame", "choose_heat", "speak", "confirm"))))


def test_todays_format_is_among_them():
    assert (HERE / f"format-{FORMAT}").is_dir()


@pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=lambda path: path.name)
def test_each_format_is_saved_in_every_phase(folder):
    phases = [f"just-chillin-{phase}" for phase in get_args(just_chillin.Phase)]
    phases += [f"hot-words-{phase}" for phase in get_args(hot_words.Phase)]
    assert {folder / f"{phase}.sqlite3.gz" for phase in phases} < set(SAVED)


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: f"{path.parent.name}/{path.name.split('.')[0]}")
def test_a_saved_table_opens_whole_and_plays_to_the_end(tmp_path, monkeypatch, saved):
    if saved.parent.name == f"format-{FORMAT}":
        # Or a save would begin a new night once it was 8 hours old.
        monkeypatch.setattr("appliance.table.storage.time", SimpleNamespace(time=lambda: 0.0))
    expected = json.loads((saved.parent / "expected.json").read_text("utf-8"))[saved.name.split(".")[0]]
    (tmp_path / FILE).write_bytes(gzip.decompress(saved.read_bytes()))
    party = Party(tmp_path)
    party.phones = phones_of(party)
    party.come_back(party.phones)
    store = party.table.store
    assert store.notices == ()
    assert holds(party.game, expected["game"])
    assert holds(party.view["players"], expected["players"])
    assert holds([phone.view["private"] for phone in party.phones], expected["private"])
    assert packs_of(party).read("1", list) == expected["pack"]
    if party.who_can("start"):
        party.anyone("start", game="just-chillin")
    finish_hot_words(party) if party.game["name"] == "hot-words" else party.play_just_chillin()
    assert len(list(store.results())) == expected["results"] + 1
    party.close()
