import subprocess
import sys
from itertools import combinations

import pygame
import pytest

from appliance.kit.art.pieces import names, svg
from appliance.kit.palette import CREAM, GROUND, SUITS, TEAMS
from tests.kit.art.looking import beyond_pygame, coloured, contrast, drawn, size

NAMES = tuple(names())

FACES = [name for name in NAMES if name.startswith("card-") and name != "card-back"]
SHAPES = {"card-": (5, 7), "jalapeno-": (3, 1), "logo": (3, 1), "bottle-": (1, 2), "word-card": (2, 1)}


def test_there_is_a_face_for_every_kind_of_card():
    kinds = ["fork", "trash", *(f"{n}{spicy}" for n in "1234" for spicy in ("", "-spicy"))]
    suited = {f"card-{colour}-{kind}" for colour in ("yellow", "red", "green", "black") for kind in kinds}
    assert set(FACES) == suited | {"card-pickled", "card-hot-sauce", "card-multi-trash"}


@pytest.mark.parametrize("name", ["", "card-red-5", "bottle-4", "../bell", "Bell"])
def test_an_unknown_name_is_a_key_error(name):
    with pytest.raises(KeyError):
        svg(name)


@pytest.mark.parametrize("name", NAMES)
def test_a_piece_is_small_in_shape_and_shows_on_the_ground(name):
    assert beyond_pygame(svg(name)) == set()
    assert len(svg(name)) < 7000
    across, down = next((shape for start, shape in SHAPES.items() if name.startswith(start)), (1, 1))
    width, height = size(svg(name))
    assert width * down == height * across
    surface = drawn(svg(name), 42 * across // down, 42)
    pixels = [surface.get_at((x, y)) for x in range(surface.width) for y in range(surface.height)]
    assert sum(pixel.a > 200 and contrast(pixel, GROUND) > 3 for pixel in pixels) > len(pixels) / 12


@pytest.mark.parametrize("name", NAMES)
def test_no_piece_is_cut_off_by_its_own_box(name):
    width, height = (int(side) for side in svg(name).split(b'"')[3].split()[2:])
    roomy = svg(name).replace(b'viewBox="0 0', b'viewBox="-10 -10')
    roomy = roomy.replace(f' {width} {height}"'.encode(), f' {width + 20} {height + 20}"'.encode(), 1)
    across, down = size(svg(name))
    roomy = roomy.replace(f' width="{across}" height="{down}"'.encode(), b"")
    painted = drawn(roomy, width + 20, height + 20).get_bounding_rect(128)
    assert pygame.Rect(10, 10, width, height).contains(painted)


@pytest.mark.parametrize(
    "names",
    [[f"{kind}-{colour}" for colour in SUITS] for kind in ("pepper", "mark")]
    + [[f"bottle-{team}" for team in range(4)], [f"heat-{h}" for h in ("mild", "medium", "hot", "ghost")]],
)
def test_suits_bottles_and_heats_differ_in_silhouette(names):
    outlines = {name: pygame.mask.from_surface(drawn(svg(name), 64, 64)) for name in names}
    for one, other in combinations(names, 2):
        both = outlines[one].overlap_area(outlines[other], (0, 0))
        either = outlines[one].count() + outlines[other].count() - both
        assert both / either < 0.82, (one, other)


def test_the_top_strips_of_tiny_grey_cards_all_differ():
    def strip(name):
        grey = pygame.transform.grayscale(drawn(svg(name), 40, 56).subsurface(0, 0, 40, 16))
        return pygame.image.tobytes(grey, "RGB")[::3]

    strips = {name: strip(name) for name in FACES}
    for one, other in combinations(FACES, 2):
        unlike = sum(abs(a - b) > 48 for a, b in zip(strips[one], strips[other], strict=True))
        assert unlike >= 15, (one, other)


@pytest.mark.parametrize("team", range(4))
def test_a_bottle_holds_its_team_s_colour(team):
    surface = drawn(svg(f"bottle-{team}"), 100, 200)
    assert max(TEAMS, key=lambda colour: coloured(surface, colour).count()) == TEAMS[team]


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("jalapeno-")])
def test_a_jalapeno_leaves_plain_cream_for_its_rule(name):
    room = drawn(svg(name), 300, 100).subsurface(80, 10, 210, 80)
    assert coloured(room, CREAM).count() == 210 * 80


def test_the_web_server_can_draw_without_loading_pygame():
    code = "import sys; from appliance.kit.art import fonts, pieces; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
