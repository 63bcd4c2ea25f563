"""The housing compiles to closed solids that fit together. That is all: nobody has printed it."""

import re
import shutil
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import pytest

import hardware

SOURCE = Path(hardware.__file__).with_name("housing.scad")

pytestmark = pytest.mark.skipif(not shutil.which("openscad"), reason="needs openscad")


def compiled(folder, source, *settings):
    # Fewer facets are quicker, and the same shape.
    defined = [f"-D{setting}" for setting in ("$fn=24", *settings)]
    command = ["openscad", "--hardwarnings", *defined, "-o", folder / "part.stl", source]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def pieces(edges):
    neighbours = defaultdict(set)
    for start, end in edges:
        neighbours[start].add(end)
    count = 0
    while neighbours:
        count, reached = count + 1, [next(iter(neighbours))]
        while reached:
            reached += neighbours.pop(reached.pop(), ())
    return count


@pytest.mark.parametrize("part", ["shell", "base"])
def test_each_part_is_one_closed_solid_that_stands_on_the_bed(tmp_path, part):
    done = compiled(tmp_path, SOURCE, f'part="{part}"', "peg_spacing=44")
    assert done.returncode == 0, done.stderr
    corners = re.findall(r"vertex (\S+) (\S+) (\S+)", (tmp_path / "part.stl").read_text())
    corners = [tuple(map(float, corner)) for corner in corners]
    edges = Counter((corners[at], corners[at + (1 if at % 3 < 2 else -2)]) for at in range(len(corners)))
    # Closed: every edge is shared by two faces, which run along it in opposite directions.
    assert all(times == edges[end, start] == 1 for (start, end), times in edges.items())
    assert pieces(edges) == 1
    assert min(z for _, _, z in corners) == pytest.approx(0, abs=0.001)


def test_nothing_on_the_base_is_in_the_shells_way(tmp_path):
    closed = tmp_path / "closed.scad"
    closed.write_text(f"use <{SOURCE}>\nintersection() {{ shell(); translate([0, 0, -3.05]) base(); }}")
    assert "top level object is empty" in compiled(tmp_path, closed).stderr


def test_a_buzzer_that_would_not_fit_is_refused(tmp_path):
    assert "add flare" in compiled(tmp_path, SOURCE, "flare=0").stderr
