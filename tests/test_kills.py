import pytest

from tests.benchmarks.kills import kill_and_check


@pytest.mark.parametrize("game", ["just-chillin", "hot-words"])
def test_no_acknowledged_move_is_lost_to_kill_9(tmp_path, game):
    phases = kill_and_check(tmp_path, kills=3, first_game=game)
    assert any(phase.startswith(game) for phase in phases)
