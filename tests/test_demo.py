import os
import subprocess
import sys

from appliance.demo import Clock, Evening
from appliance.wiring.running import running


def test_the_demo_plays_both_games_to_the_end_in_about_a_minute(tmp_path):
    clock = Clock()
    with running(tmp_path, "127.0.0.1", 0, clock=clock, seed=11) as on:
        length = 0
        for seconds in Evening(on.table, clock, on.box.press_bell).script():
            clock.skipped += seconds
            length += seconds
        assert [result.game for result in on.table.moment.history.recent] == ["hot-words", "just-chillin"]
        assert on.table.moment.away == frozenset()
    assert 45 < length < 80


def test_the_demo_leaves_stored_results_alone_and_cleans_up(tmp_path):
    env = {
        **os.environ,
        "DINNERBELL_DATA": str(tmp_path / "data"),
        "TMPDIR": str(tmp_path),
        "SDL_VIDEODRIVER": "dummy",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "appliance", "demo"], env=env, stdout=subprocess.PIPE
    ) as demo:
        assert demo.stdout.readline() == b"Pepper joins the table.\n"
        demo.terminate()
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []
