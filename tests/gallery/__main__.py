"""Pictures of every display scene and phone screen, worst cases included.

python -m tests.gallery FOLDER     all of them, with an index.html
python -m tests.gallery --readme   the README's, into docs/pictures
"""

import html
import sys
import tempfile
from pathlib import Path

import pygame

from appliance.kit.palette import PANEL
from tests.browser.phones import USUAL
from tests.gallery import display, phone

_PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
_README_SCENES = ("lobby", "just-chillin", "hot-words-speaking", "hot-words-board")
_README_PHONES = ("lobby", "just-chillin", "speaker", "guesser", "review")
_GAP = 24


def _everything(folder):
    display.render(folder / "display")
    phone.render(folder / "phone")
    names = sorted(html.escape(str(path.relative_to(folder))) for path in folder.rglob("*.png"))
    figure = (
        '<figure style="display:inline-block"><img src="{0}" height="360" loading="lazy"><br>{0}</figure>'
    )
    (folder / "index.html").write_text("<!doctype html>" + "\n".join(map(figure.format, names)))
    print(f"{len(names)} pictures: {folder / 'index.html'}")


def _side_by_side(paths, size, across, name):
    step = (size[0] + _GAP, size[1] + _GAP)
    sheet = pygame.Surface((across * step[0] + _GAP, len(paths) // across * step[1] + _GAP))
    sheet.fill(PANEL)
    for at, path in enumerate(paths):
        picture = pygame.transform.smoothscale(pygame.image.load(path), size)
        sheet.blit(picture, (_GAP + at % across * step[0], _GAP + at // across * step[1]))
    pygame.image.save(sheet, _PICTURES / name)


def _for_the_readme(scratch):
    _PICTURES.mkdir(exist_ok=True)
    display.render(scratch)
    phone.render(scratch, sizes=[USUAL])
    _side_by_side([scratch / f"{name}.png" for name in _README_SCENES], (880, 495), 2, "display.png")
    _side_by_side(
        [scratch / f"phone-{USUAL[0]}-{name}.png" for name in _README_PHONES], USUAL, 5, "phones.png"
    )


if sys.argv[1:] == ["--readme"]:
    with tempfile.TemporaryDirectory() as temporary:
        _for_the_readme(Path(temporary))
elif len(sys.argv) == 2:
    _everything(Path(sys.argv[1]))
else:
    sys.exit(__doc__)
