from tests.tools.benchmarks.kills import kill_and_check


def test_no_acknowledged_move_is_lost_to_kill_9(tmp_path):
    phases, harms = kill_and_check(tmp_path, kills_a_game=3)
    assert {phase.split()[0] for phase in phases} == {"just-chillin", "hot-words"}
    assert harms.total() == 2
