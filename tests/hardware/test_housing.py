"""The housings are closed solids whose parts fit together. That is all: nobody has printed them."""

import shutil
import struct
from collections import Counter, defaultdict

import pytest
from pygame import Vector3

from tests.tools.housings import FOLDER, PARTS, compiled, header

# Fewer facets are quicker, and nearly the same shape.
COARSE = "$fn=24"
needs_openscad = pytest.mark.skipif(not shutil.which("openscad"), reason="needs openscad")
each_part = pytest.mark.parametrize(("design", "part"), PARTS)


def faces(stl):
    return [(n[3:6], n[6:9], n[9:12]) for n in struct.iter_unpack("<12fH", stl.read_bytes()[84:])]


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


def volume(stl):
    return sum(Vector3(a).dot(Vector3(b).cross(c)) for a, b, c in faces(stl)) / 6


def extents(stl):
    axes = zip(*(corner for face in faces(stl) for corner in face), strict=True)
    return [(min(axis), max(axis)) for axis in axes]


@each_part
def test_each_stl_is_one_watertight_solid_that_stands_on_a_220_mm_bed(design, part):
    stl = FOLDER / f"{design}-{part}.stl"
    edges = Counter(edge for a, b, c in faces(stl) for edge in ((a, b), (b, c), (c, a)))
    # Every edge is shared by two faces, which run along it in opposite directions.
    assert all(times == edges[end, start] == 1 for (start, end), times in edges.items())
    assert pieces(edges) == 1
    assert volume(stl) > 0
    assert extents(stl)[2][0] == pytest.approx(0, abs=0.001)
    assert all(high - low < 220 for low, high in extents(stl))


@each_part
def test_each_stl_was_made_from_todays_source(design, part):
    stl = FOLDER / f"{design}-{part}.stl"
    assert stl.read_bytes()[:80] == header(design), "Run: python -m tests.tools.housings"


@needs_openscad
@each_part
def test_each_stl_has_the_shape_that_its_source_gives(tmp_path, design, part):
    stl, fresh = FOLDER / f"{design}-{part}.stl", tmp_path / "part.stl"
    compiled(FOLDER / f"{design}.scad", fresh, f'part="{part}"', COARSE).check_returncode()
    assert volume(fresh) == pytest.approx(volume(stl), rel=0.02)
    assert sum(extents(fresh), ()) == pytest.approx(sum(extents(stl), ()), abs=0.5)


@needs_openscad
@pytest.mark.parametrize(
    ("design", "one", "other"),
    [
        ("housing", "shell();", "translate([0, 0, -3.05]) base();"),
        ("console", "shell(); on_the_top();", "translate([0, 0, -3.05]) base(); on_the_base();"),
    ],
)
def test_nothing_on_the_base_is_in_the_shells_way(tmp_path, design, one, other):
    closed = tmp_path / "closed.scad"
    closed.write_text(
        f"use <{FOLDER / design}.scad>\nintersection($fn=12) {{ union() {{ {one} }} union() {{ {other} }} }}"
    )
    assert "top level object is empty" in compiled(closed, tmp_path / "part.stl", COARSE).stderr


@needs_openscad
@pytest.mark.parametrize(
    ("design", "setting", "cure"),
    [("housing", "flare=0", "add flare"), ("console", "bell_depth=90", "add front_height")],
)
def test_a_part_that_would_not_fit_is_refused(tmp_path, design, setting, cure):
    assert cure in compiled(FOLDER / f"{design}.scad", tmp_path / "part.stl", setting).stderr
