"""The real drivers on mock pins, plugged into a real table."""

import threading

import pytest
from gpiozero import LED

from tests.hardware.mock_pins import slap
from tests.live import until
from tests.served import ServedParty

BELL, BUZZER = 17, 18


@pytest.fixture
def speaking(pins, tmp_path):
    with ServedParty(tmp_path) as party:
        party.seat(4)[0].do("start", game="hot-words")
        party.choose_heats()
        party.anyone("speak")
        yield party


def press(pins):
    slap(pins.pin(BELL))


def test_the_buzzer_answers_while_the_table_is_busy_and_the_ring_counts_afterwards(speaking, pins):
    storing, stored = threading.Event(), threading.Event()
    speaking.table.watch(lambda moment: (storing.set(), stored.wait(10)))
    move = threading.Thread(target=speaking.phones[0].do, args=("clue", "hello"))
    move.start()
    storing.wait(10)
    press(pins)
    until(lambda: any(state.state for state in pins.pin(BUZZER).states))
    stored.set()
    move.join()
    until(lambda: speaking.game["teams"][0]["discarded"] == 1)


@pytest.mark.parametrize("cause", ["got_it", "ring", "time"])
def test_the_game_has_cues(speaking, pins, cause):
    assert not any(state.state for state in pins.pin(BUZZER).states)
    speaking.wait(90) if cause == "time" else speaking.anyone(cause)
    assert any(state.state for state in pins.pin(BUZZER).states)


def test_muted_the_bell_is_silent_but_still_counts(speaking, pins):
    speaking.client(speaking.phones[0]).post("/api/box/settings", {"mute": True})
    press(pins)
    until(lambda: speaking.game["teams"][0]["discarded"] == 1)
    assert not any(state.state for state in pins.pin(BUZZER).states)


def test_a_pin_that_cannot_be_had_is_reported_and_play_goes_on(pins, tmp_path):
    with LED(BELL), ServedParty(tmp_path) as party:
        assert any("GPIO17" in notice for notice in party.view["box"]["notices"])
        party.join("Zenta").do("start")
        assert party.client().get("/api/health").json["buzzer"]


def test_a_teams_own_bell_sounds_the_buzzer_and_names_the_team(pins, tmp_path):
    (tmp_path / "settings.toml").write_text("team_bell_pins = [22, 23, 24]\n")
    with LED(24), ServedParty(tmp_path) as party:
        party.seat(4)[0].do("start", game="hot-words")
        party.choose_heats()
        party.anyone("speak")
        slap(pins.pin(23))
        ring = until(lambda: next((note for note in party.view["notes"] if note["kind"] == "ring"), None))
        assert ring["by_team"] == 1
        assert any(state.state for state in pins.pin(BUZZER).states)
        assert party.client().get("/api/health").json["team_rings"] == [0, 1, None]
        assert any("GPIO24" in notice for notice in party.view["box"]["notices"])
