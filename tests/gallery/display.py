"""Every scene of the display at every size: `python -m tests.gallery.display OUTDIR [PART OF A NAME]`.

The ordinary 1280x720 pictures go in OUTDIR itself, and the rest in a folder for each size.
"""

import sys
from pathlib import Path

from appliance.display import scenes
from appliance.display.stage import Stage
from tests.gallery.tables import moments

SIZES = ((800, 480), (1280, 720), (1920, 1080), (480, 800), (720, 1280), (1080, 1920))


def render(outdir, only=""):
    """Returns the files written."""
    import pygame

    written = []
    for size in SIZES:
        screen = pygame.Surface(size)
        stage = Stage(screen)
        for name, showing in moments().items():
            if only not in name:
                continue
            canvas = stage.canvas()
            scenes.draw(canvas, showing)
            stage.show(canvas, 0, calm=True)
            stage.paint(0)
            front = size == (1280, 720) and not name.endswith("-worst")
            path = Path(outdir, "" if front else "{}x{}".format(*size), f"{name}.png")
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(screen, path)
            written.append(path)
    return written


if __name__ == "__main__":
    print(f"{len(render(*sys.argv[1:3]))} pictures are in {sys.argv[1]}.")
