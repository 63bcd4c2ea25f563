import math

import pygame
import pytest

from appliance.games.hot_words.art.board import board, middle, space_size, spaces, tasting_board
from appliance.kit.palette import CREAM, MUTED, TEAMS
from tests.kit.art.looking import beyond_pygame, coloured, contrast, drawn

BOXES = [(240, 480), (333, 517), (400, 400), (800, 480), (1280, 720), (1000, 250)]


@pytest.mark.parametrize("box", BOXES)
def test_forty_spaces_run_clockwise_evenly_and_apart(box):
    centres, across = spaces(*box), space_size(*box)
    steps = list(zip(centres, centres[1:] + centres[:1], strict=True))
    assert len(centres) == 40
    assert all(across < math.dist(*step) < across * 1.25 for step in steps)
    assert sum(x * y2 - x2 * y for (x, y), (x2, y2) in steps) > 0
    assert min(centres, key=sum) == centres[0]
    for centre in centres:
        assert all(across / 2 <= at <= side - across / 2 for at, side in zip(centre, box, strict=True))


@pytest.mark.parametrize("box", BOXES)
def test_the_loop_fills_its_box_and_leaves_the_middle_free(box):
    assert beyond_pygame(board(*box)) == set()
    surface = drawn(board(*box), *box)
    assert surface.get_bounding_rect().size == pytest.approx(box, abs=2)
    inside = surface.subsurface(middle(*box))
    assert pygame.mask.from_surface(inside, 0).count() == 0
    assert inside.width * inside.height > 0.35 * box[0] * box[1]


@pytest.mark.parametrize("box", BOXES)
def test_spaces_are_drawn_where_they_are_said_to_be_with_every_fifth_dark(box):
    surface, reach = drawn(board(*box), *box), space_size(*box) * 0.36
    cream = [contrast(surface.get_at((int(x), int(y - reach))), CREAM) < 1.5 for x, y in spaces(*box)]
    assert cream == [n % 5 != 0 for n in range(40)]


@pytest.mark.parametrize("team", range(4))
@pytest.mark.parametrize("box", [(400, 200), (600, 40), (120, 300), (24, 24)])
def test_a_tasting_board_has_its_team_s_trim_and_takes_light_text(team, box):
    assert beyond_pygame(tasting_board(team, *box)) == set()
    surface = drawn(tasting_board(team, *box), *box)
    assert coloured(surface, TEAMS[team]).count() > sum(box) / 2
    column = [surface.get_at((box[0] // 2, y)) for y in range(box[1] // 4, box[1] * 3 // 4)]
    assert all(pixel.a > 250 and contrast(pixel, MUTED) >= 4.5 for pixel in column)
