"""Seeded chaos: any listed move, rings, waits, restarts and newcomers, with every screen drawn."""

from random import Random

import pytest

from appliance.display.projector import still
from appliance.kit.rules import NotNow, Refusal
from appliance.table.moves import TABLE_MOVES
from tests.party import Party, Phone

_RARE = {
    "leave",
    "remove_player",
    "remove_away",
    "sit_out",
    "to_lobby",
    "withdraw",
    "pause",
    "stand_in",
    "take_seat",
    "start_fresh",
    "teach",
}
_TABLE_MOVES = set(TABLE_MOVES)
_STEPS = 500


def _weight(kind, calm):
    """On a calm evening the games get far enough to reach their later phases."""
    if kind in _TABLE_MOVES:
        return (0.12 if kind in _RARE else 1) * (
            0.1 if calm and kind not in ("start", "resume", "hand_to") else 1
        )
    return 20 if calm else 1


def _pick(moves, random, calm):
    kinds = sorted({move["type"] for move in moves})
    kind = random.choices(kinds, [_weight(kind, calm) for kind in kinds])[0]
    move = random.choice([move for move in moves if move["type"] == kind])
    options = {"turn_seconds": 20, "passes": 1, "strict": random.random() < 0.5, "bot_delay_ms": 0}
    return {**move, "text": "the words", "options": options}


def _happen(party, random, calm):
    roll = random.random()
    seated = [phone for phone in party.phones if phone.phone_view]
    if roll < 0.03 or not seated:
        if len(party.view["players"]) < 8:
            party.join("Sam")
    elif roll < 0.04:
        stranger = Phone(party)
        party.phones.append(stranger)
        try:
            party.table.claim(stranger.key, random.choice(party.view["players"])["id"])
        except NotNow:
            party.phones.pop()
    elif roll < 0.05:
        party.restart(returning=random.sample(party.phones, random.randint(0, len(party.phones))))
    elif roll < 0.12:
        party.ring()
    elif roll < 0.2:
        party.wait(random.choice((1, 3, 25, 70)))
    elif roll < 0.3:
        party.wait(min(party.bots.tick(), 1))
    else:
        wanted = [phone for phone in seated if calm and any(phone.phone_view.game_moves())]
        phone = random.choice(wanted if wanted and random.random() < 0.8 else seated)
        party.come_back([phone])
        crowded = len(party.view["players"]) >= 6
        moves = [
            m
            for m in phone.view["moves"]
            if m.get("level") != "hot" and not (crowded and "add_" in m["type"])
        ]
        try:
            phone.send(_pick(moves, random, calm))
        except Refusal as refusal:
            assert str(refusal).startswith(("Another team has that name", "That would end the game"))


def chaos(folder, seed, steps=_STEPS):
    random, party = Random(seed), Party(folder, seed)
    met, version = set(), 0
    party.seat(random.randint(1, 6))
    for step in range(steps):
        party.table.can_ring = lambda: seed % 2 == 0
        _happen(party, random, calm=seed % 4 > 1)
        moment, view = party.table.moment, party.view
        assert view["version"] >= version
        version = view["version"]
        on_phones = sorted(id for phone in moment.state.phones.values() for id in phone.players)
        assert on_phones == sorted(player["id"] for player in view["players"] if "bot" not in player)
        assert party.page(random.choice(party.phones))
        scene = (view["game"] or {}).get("phase"), view["paused"]
        if scene not in met or step % 100 == 0:
            assert still(party.public, (800, 480))
        met.add(scene)
    party.close()
    return met


@pytest.mark.parametrize("seed", range(4))
def test_every_listed_move_is_accepted_and_every_screen_draws(tmp_path, seed):
    assert len(chaos(tmp_path, seed)) >= 4
