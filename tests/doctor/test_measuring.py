import re
from contextlib import closing

import pytest

from appliance.doctor import run
from appliance.doctor.scratch import Child
from appliance.doctor.table import TableTrouble


def test_measuring_prints_every_figure_and_leaves_the_data_folder_alone(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("DINNERBELL_DATA", str(tmp_path))
    monkeypatch.setattr("appliance.doctor.measuring._MOVES", 8)
    (tmp_path / "settings.toml").write_text('size = "800x480"\nmute = true\n')
    before = tmp_path.stat().st_mtime_ns
    assert run(tmp_path, None, measure=True) == 0
    said = capsys.readouterr().out
    figures = re.findall(r"^(?:ok|warn) +(\S+) .*\d (?:ms|s|MB)\b", said, re.MULTILINE)
    assert figures == ["Disk", "Start-up", "Move", "Memory", "Bell", "Frame"]
    assert said.count("at 800x480") == 2
    assert re.search(r"Memory +Table \d+ MB", said)
    assert tmp_path.stat().st_mtime_ns == before


def test_a_trial_that_dies_is_reported_with_its_last_words(tmp_path):
    with closing(Child(tmp_path, "no_such_program")) as child, pytest.raises(TableTrouble) as caught:
        child.wait_until(lambda: False)
    assert re.fullmatch("The trial stopped: .*No module named no_such_program", str(caught.value))
