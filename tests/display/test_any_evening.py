from random import Random

import pytest

from appliance.kit.rules import Refusal
from tests.display.watching import Watcher
from tests.party import Party

# Moves that push a game on are likelier than those that upset the table.
ONWARD = {
    "start",
    "dare",
    "play",
    "defend",
    "take",
    "assign",
    "choose_heat",
    "speak",
    "got_it",
    "confirm",
    "resume",
}


def evening(folder, seed, moves):
    """Whatever anyone may do, at random, with every step of it drawn."""
    random, party = Random(seed), Party(folder, seed)
    party.seat(1 + seed % 6)
    watcher, phases = Watcher(party, (400, 240)), set()
    for _ in range(moves):
        listed = [(phone, move) for phone in party.phones for move in phone.view["moves"]]
        onward = [(phone, move) for phone, move in listed if move["type"] in ONWARD]
        if not party.public.players or not listed:
            party.join("Late")
        elif random.random() < 0.1:
            party.ring()
            party.wait(45)
        else:
            phone, move = random.choice(onward if onward and random.random() < 0.85 else listed)
            try:
                phone.send({**move, "text": "a clue"})
            except Refusal:
                continue
        watcher.look()
        while watcher.showing.beat and random.random() < 0.8:
            watcher.now += 0.5
            watcher.wait(0)
        phases.add(party.public.game and party.public.game.phase)
    watcher.now += 30
    watcher.look()
    watcher.wait(5)
    watcher.look()
    party.close()
    return watcher, phases


@pytest.mark.parametrize("seed", [3, 4, 6])
def test_the_screen_ends_up_true_whatever_the_players_do(tmp_path, seed):
    watcher, phases = evening(tmp_path, seed, 50)
    assert len(phases) > 1
    assert watcher.shows_just_the_view()
