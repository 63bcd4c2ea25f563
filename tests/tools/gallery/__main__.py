"""Pictures of every display scene and phone screen, worst cases included, with an index.html."""

import argparse
import html
import tempfile
from fnmatch import fnmatch
from pathlib import Path

import pygame

from appliance.config import parse_size
from appliance.kit import languages
from appliance.kit.palette import PANEL
from tests.browser.phones import USUAL
from tests.tools.gallery import controls, display, phone, wordy

_PICTURES = Path(__file__).parents[3] / "docs" / "pictures"
_README_SCENES = ("lobby", "just-chillin", "hot-words-speaking", "hot-words-board")
_README_PHONES = ("lobby", "just-chillin", "speaker", "guesser", "review")
_STORIES = {story.__name__.strip("_").replace("_", "-"): story for story in phone.STORIES}
_GAP = 24


def _wanted(asked):
    return lambda name: any(fnmatch(name, pattern) for pattern in asked.only)


def _draw(asked):
    wanted = _wanted(asked)
    folder, sizes = asked.folder, {"sizes": asked.size} if asked.size else {}
    folder.mkdir(parents=True, exist_ok=True)
    if asked.on != "phone":
        display.render(folder / "display", wanted, language=asked.language, **sizes)
    if asked.on != "display" and asked.language != wordy.CODE:
        stories = [_STORIES[name] for name in asked.story]
        phone.render(folder / "phone", wanted, language=asked.language, stories=stories, **sizes)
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
    display.render(scratch, _README_SCENES.__contains__, [(1280, 720)])
    phone.render(scratch, _README_PHONES.__contains__, [USUAL])
    _side_by_side([scratch / f"{name}.png" for name in _README_SCENES], (880, 495), 2, "display.png")
    _side_by_side(
        [scratch / f"phone-{USUAL[0]}-{name}.png" for name in _README_PHONES], USUAL, 5, "phones.png"
    )


def _asked():
    parser = argparse.ArgumentParser("python -m tests.tools.gallery", description=__doc__)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("folder", nargs="?", type=Path)
    where.add_argument("--readme", action="store_true", help="remake the README's, in docs/pictures")
    where.add_argument("--count", action="store_true", help="count each phone screen's controls instead")
    parser.add_argument(
        "--language",
        default="en",
        choices=[*languages.available(), wordy.CODE],
        help=f"{wordy.CODE} is English made 40%% longer, on the display only",
    )
    parser.add_argument("--only", nargs="+", default=["*"], metavar="NAME", help="such as 'lesson-*'")
    parser.add_argument("--on", choices=["display", "phone"], help="leave the other out")
    parser.add_argument("--size", nargs="+", type=parse_size, help="such as 800x480")
    parser.add_argument("--story", nargs="+", default=_STORIES, choices=_STORIES, help="the phones' to play")
    return parser.parse_args()


if (asked := _asked()).readme:
    with tempfile.TemporaryDirectory() as temporary:
        _for_the_readme(Path(temporary))
elif asked.count:
    controls.count(_wanted(asked), [_STORIES[name] for name in asked.story])
else:
    _draw(asked)
