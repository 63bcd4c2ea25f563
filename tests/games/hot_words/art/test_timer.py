import pygame
import pytest

from appliance.games.hot_words.art.timer import sand_timer
from tests.kit.art.looking import beyond_pygame, drawn, size


def _sand(left):
    """Pixels of sand above and below the neck: all that is between orange and gold."""
    surface = drawn(sand_timer(left), 200, 300)
    bulbs = (surface.subsurface(30, top, 140, 112) for top in (38, 150))
    return [pygame.mask.from_threshold(bulb, (255, 152, 37), (8, 50, 16, 255)).count() for bulb in bulbs]


def test_the_sand_moves_from_top_to_bottom_at_an_even_pace():
    lefts = [n / 10 for n in range(10, -1, -1)]
    above, below = zip(*map(_sand, lefts), strict=True)
    assert below[0] == above[-1] == 0
    assert list(above) == sorted(set(above), reverse=True)
    assert [fallen / below[-1] for fallen in below] == pytest.approx([1 - left for left in lefts], abs=0.06)


@pytest.mark.parametrize("left", [1, 0.999, 0.5, 1e-9, 0])
def test_the_timer_is_two_by_three_and_within_what_pygame_draws(left):
    width, height = size(sand_timer(left))
    assert width * 3 == height * 2
    assert beyond_pygame(sand_timer(left)) == set()


def test_a_clock_that_overruns_shows_an_empty_or_a_full_timer():
    assert sand_timer(-0.2) == sand_timer(0)
    assert sand_timer(1.2) == sand_timer(1)
