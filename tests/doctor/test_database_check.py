"""The doctor passes only a database that the table would open without a word."""

import sqlite3
from contextlib import closing

import pytest

from appliance.doctor import storage
from appliance.doctor.findings import Verdict
from tests.doctor.test_machine_checks import laptop
from tests.harm import MAIN


def _sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


FAULTS = {
    "empty": (lambda path: path.write_bytes(b""), "is damaged"),
    "gone": (lambda path: path.unlink(), "is missing"),
    "no snapshot": (_sql("""UPDATE snapshot SET json = '{"state": 7}'"""), "is damaged"),
    "newer": (_sql("PRAGMA user_version = 99"), "newer version"),
    "rolled back": (_sql("UPDATE counters SET value = 0"), "older than"),
}


def finding(folder):
    return list(storage.check(laptop(folder), folder))[-1]


def test_a_running_table_passes(party):
    party.seat(2)
    found = finding(party.folder)
    assert (found.name, found.verdict) == ("Database", Verdict.OK)


@pytest.mark.parametrize("fault", FAULTS)
def test_what_the_table_would_set_aside_fails_and_is_left_alone(party, fault):
    party.seat(2)
    party.table.store.back_up()
    party.close()
    spoil, words = FAULTS[fault]
    spoil(party.folder / MAIN)
    files = {path: path.read_bytes() for path in party.folder.iterdir()}
    found = finding(party.folder)
    assert (found.verdict, words in found.text) == (Verdict.FAIL, True)
    assert {path: path.read_bytes() for path in party.folder.iterdir()} == files
