"""tests/saved/example-game is the example as released. Never edit it: it stands for people’s games."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def conformance(tmp_path, *options, added_to_the_game=""):
    folder = shutil.copytree(CHECKOUT / "tests/saved/example-game", tmp_path / "game")
    with (folder / "what_am_i/game.py").open("a") as game:
        game.write(added_to_the_game)
    info = folder / "what_am_i-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: what-am-i\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[dinnerbell.games]\nwhat-am-i = what_am_i.game:WhatAmI\n")
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (CHECKOUT, folder)))}
    command = [sys.executable, "-m", "pytest", "-q", *options]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_a_game_written_for_the_last_release_still_conforms(tmp_path):
    ran = conformance(tmp_path, added_to_the_game="\nWhatAmI.drawn_once = True\n")
    assert ran.returncode == 0, ran.stdout


def test_conformance_finds_a_role_that_would_show_one_players_screen_to_another(tmp_path):
    ran = conformance(tmp_path, "-k", "role", added_to_the_game="\nWhatAmI.role = lambda *_: 'player'\n")
    assert "would be shown the screen of" in ran.stdout
    assert ran.returncode == 1
