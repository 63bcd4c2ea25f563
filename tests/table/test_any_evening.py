"""Whatever happens, every listed move is accepted and every screen can be drawn."""

from random import Random

import pytest

from appliance.display.client.reading import read_view
from appliance.display.projector import still
from appliance.kit import codec
from tests.party import Party
from tests.table.chaos import happen

_STEPS = 500


def chaos(folder, seed, steps=_STEPS):
    random, party = Random(seed), Party(folder, seed)
    met, version = set(), 0
    party.seat(random.randint(1, 6))
    for step in range(steps):
        party.table.can_ring = lambda: seed % 2 == 0
        happen(party, random, calm=seed % 4 > 1)
        moment, view = party.table.moment, party.view
        assert view["version"] >= version
        version = view["version"]
        on_phones = sorted(id for phone in moment.state.phones.values() for id in phone.players)
        assert on_phones == sorted(player["id"] for player in view["players"] if "bot" not in player)
        assert len(on_phones) == len(set(on_phones))
        assert party.page(random.choice(party.phones))
        scene = (view["game"] or {}).get("phase"), view["paused"]
        if scene not in met or step % 100 == 0:
            assert still(read_view(codec.encode_in_words(party.public)), (800, 480))
        met.add(scene)
    party.close()
    return met


@pytest.mark.parametrize("seed", range(4))
def test_every_listed_move_is_accepted_and_every_screen_draws(tmp_path, seed):
    assert len(chaos(tmp_path, seed)) >= 4
