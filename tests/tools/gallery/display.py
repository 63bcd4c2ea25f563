"""Every scene of the display at every size.

The ordinary 1280x720 pictures go in the folder itself, and the rest in a folder for each size.
"""

from pathlib import Path

import pygame
from msgspec.structs import replace

from appliance.display import scenes
from appliance.display.focus import Focus
from appliance.display.stage import Stage
from tests.tools.gallery import at_the_box, evening, tables, wordy

SIZES = ((800, 480), (1280, 720), (1920, 1080), (480, 800), (720, 1280), (1080, 1920))


def moments():
    return tables.moments() | evening.moments() | at_the_box.moments()


def lying_flat(showing):
    return showing._replace(view=replace(showing.view, box=replace(showing.view.box, layout="flat")))


def flat_moments():
    """Every moment again. Their names begin with `flat-`."""
    return {f"flat-{name}": lying_flat(showing) for name, showing in moments().items()}


def render(folder, wanted=lambda name: True, sizes=SIZES, language="en"):
    for size in sizes:
        screen = pygame.Surface(size)
        stage = Stage(screen)
        for name, showing in (moments() | flat_moments()).items():
            if not wanted(name):
                continue
            canvas = stage.canvas()
            with wordy.reading_in(language):
                scenes.draw(canvas, showing)
            stage.show(canvas, 0, calm=True)
            focus = Focus()
            focus.show(canvas.controls, 0)
            stage.mark(*focus.marks(0))
            stage.paint(0)
            front = size == (1280, 720) and not name.endswith("-worst")
            path = Path(folder, "" if front else "{}x{}".format(*size), f"{name}.png")
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(screen, path)
