"""Whole games at the box: by finger, by Enter and the bell, and beside phones."""

import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pygame
import pytest

from appliance.kit import catalog
from appliance.kit.art import pieces
from tests.display.playing import Box

RELEASED_EXAMPLE = Path(__file__).parents[1] / "saved" / "example-game"
TITLES = {"just-chillin": "Just Chillin", "hot-words": "Hot Words", "what-am-i": "What Am I?"}
PHONES_MOVES = ("play", "defend", "take", "assign", "choose_heat", "speak", "ring", "guess")


@pytest.fixture
def example(monkeypatch):
    """The example game as it was released, which knows nothing of the box."""
    monkeypatch.syspath_prepend(RELEASED_EXAMPLE)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from what_am_i.game import WhatAmI

    monkeypatch.setitem(catalog.games(), WhatAmI.name, WhatAmI())
    pieces._drawings.cache_clear()
    yield
    pieces._drawings.cache_clear()


@pytest.fixture
def box(example, served):
    box = Box(served)
    yield box
    box.close()


def by_enter(box, label):
    """The bell moves the focus on, where the game has no use for it."""
    box.settle()
    for _ in box.labels:
        if box.focus.focused and box.focus.focused.label == label:
            return box.key(pygame.K_RETURN)
        box.now += 3
        box.ring()
    raise AssertionError(f"The focus never came to {label} among {box.labels}")


def phones_play(party):
    in_a_turn = party.game["name"] == "hot-words" and party.game["phase"] == "speaking"
    kind = next((kind for kind in PHONES_MOVES if party.who_can(kind)), None)
    return kind and not in_a_turn and party.anyone(kind)


def play_to_the_end(box, press, ring):
    """The way forward, with a ring in each turn of Hot Words. Its first two teams tie.

    Returns the phases that it went through, and the labels that it pressed.
    """
    party, seen = box.party, set()
    for _ in range(600):
        box.settle()
        game, forward = box.view.game, box.focus.focused
        if box.view.ending:
            return seen
        seen.add(game.phase)
        if game.name == "hot-words" and game.phase == "speaking" and game.team(game.active_team).scored:
            box.wait(3)
            ring()
            box.wait(90)
        elif game.name == "what-am-i" and game.phase == "clues":
            ring()
        elif party.phones and (forward is None or len(party.public.notes) % 2) and phones_play(party):
            continue
        elif forward:
            seen.add(forward.label)
            press(forward.label)
        elif party.who_can("got_it"):
            party.anyone("got_it")
        else:
            box.wait(3)
        assert not box.projector.showing(box.now).trouble
        if game.name == "hot-words" and game.phase == "tie_break":
            box.wait(4 + game.active_team)
    raise AssertionError(f"It never ended: {box.view.game.phase}, {box.labels}")


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("way", ["finger", "enter", "mixed", "flat"])
def test_a_whole_game_and_the_start_of_another(box, game, way):
    if way == "flat":
        box.lay_flat()
    press = (lambda label: by_enter(box, label)) if way == "enter" else box.touch
    phones = box.party.seat(1 + (game == "hot-words")) if way == "mixed" else []
    people = {"hot-words": 4, "what-am-i": 2, "just-chillin": 1 + (way == "mixed")}[game] - len(phones)
    for label in ("Play here", str(people), TITLES[game]):
        press(label)
    assert (box.view.game.name, len(box.view.sharing)) == (game, people)
    seen = play_to_the_end(box, press, lambda: box.ring(by_touch=way != "enter"))
    assert game != "hot-words" or {"Mild", "Got it!", "Move 1 space", "tie_break"} <= seen
    press("Just tell us!")
    [result] = box.view.memory.recent
    assert set(box.view.sharing) <= {id for place in result.places for id in place.players}
    press("Play again")
    assert (box.view.game.name, box.view.ending) == (game, None)


@pytest.mark.parametrize(
    ("label", "people", "option"),
    [("Family word game", "3", "family"), ("Together, for a best score", "4", "coop")],
)
def test_another_kind_of_hot_words_outlasts_restarts_and_is_played_again(box, label, people, option):
    box.touch("Play here", people, "More", label, "Mild", "Serrano")
    box.wait(3)
    box.party.close()
    box.until(lambda: box.projector.director.lost)
    box.party.reopen()
    box.close()
    with closing(Box(box.party)) as box:
        play_to_the_end(box, box.touch, box.ring)
        box.touch("Just tell us!", "Play again")
        assert getattr(box.view.game.options, option) and not box.view.ending


@pytest.mark.parametrize(("seed", "flat"), [(1, False), (2, True)])
def test_no_press_is_refused_and_none_is_a_dead_end(box, seed, flat):
    if flat:
        box.lay_flat()
    random = Random(seed)
    for _ in range(70):
        box.settle()
        if not box.labels:
            box.wait(3)
        choice = random.choice([*box.focus.buttons, *filter(None, [box.focus.focused] * 3)] or [None])
        if choice:
            box.finger(choice)
            box.look()
        else:
            assert box.view.game.count_in is None, "The count-in never ended"
        assert not box.projector.showing(box.now).trouble
    assert box.view.version > 15
