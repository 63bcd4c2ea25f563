"""An upgrade, and the way back from it, with the power cut before each command in turn."""

import itertools
import subprocess
from pathlib import Path

COMMON = Path(__file__).parents[2] / "systemd/installer/common.sh"
IN_A_FOLDER = """
    home=$2 data=$2/data data_before=$2/before on_trial=$2/on-trial left=$3
    placed=([table.service]=$2/table.service) helpers=()
    sync() { :; }
    systemctl() { :; }
    for tool in cp install ln mv rm; do
        eval "$tool() { ((left--)) || exit 9; command $tool \\"\\$@\\"; }"
    done
"""
UNTIL_THE_CHECK = 'begin_trial "$home/old" "$home/new"; point_at "$home/new"; echo new >"$data/games"'


def ran_whole(home, commands, cut_after=-1):
    shell = ["bash", "-euc", f'source "$1"; {IN_A_FOLDER} {commands}', "-", COMMON, home, str(cut_after)]
    status = subprocess.run(shell, timeout=30).returncode
    assert status in (0, 9)
    return status == 0


def installed(home):
    for version in ("old", "new"):
        (home / version / "systemd").mkdir(parents=True)
        (home / version / "systemd/table.service").write_text(version)
    (home / "data").mkdir()
    (home / "data/games").write_text("old")
    assert ran_whole(home, 'point_at "$home/old"')
    return home


def after_a_boot(home):
    """Whose program, unit and data the box has."""
    assert ran_whole(home, "roll_back")
    return {
        (home / "current").resolve().name,
        *((home / f).read_text().strip() for f in ("table.service", "data/games")),
    }


def test_an_upgrade_is_undone_unless_it_was_seen_to_run(tmp_path):
    found = []
    for cut in itertools.count():
        home = installed(tmp_path / str(cut))
        whole = ran_whole(home, f"{UNTIL_THE_CHECK}; end_trial", cut)
        found.append(after_a_boot(home))
        if whole:
            break
    assert len(found) > 6
    assert found == [{"old"}] * (len(found) - 2) + [{"new"}] * 2


def test_the_way_back_can_be_cut_short_too(tmp_path):
    for cut in itertools.count():
        home = installed(tmp_path / str(cut))
        assert ran_whole(home, UNTIL_THE_CHECK)
        whole = ran_whole(home, "roll_back", cut)
        assert after_a_boot(home) == {"old"}
        if whole:
            break
