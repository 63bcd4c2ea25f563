"""The screen itself: a window on a laptop, the whole monitor on the appliance."""

import os
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import touch

from appliance.display.trouble import DisplayTrouble
from appliance.kit.art import pieces
from appliance.kit.display import pictures
from appliance.kit.display.pictures import Size

_WINDOW = (1280, 720)
# Each flip uploads every pixel, so a small computer draws no more than this and the GPU enlarges it.
_MODEST_SHORT_SIDE = 800
_UNSEEN = ("offscreen", "dummy", "evdev")
_CONNECTORS = Path("/sys/class/drm")


class Window:
    """Raises DisplayTrouble if there is no screen."""

    def __init__(self, appliance: bool) -> None:
        self._appliance = self._full = appliance
        self._wanted: Size | None = None
        self._open = self._mode_tried = False
        if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
            # There can be no Wayland, and its library would print an error of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "dinnerbell")
        # Otherwise 720 lines are enlarged to 1080 by doubling every other one, and text comes out uneven.
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        try:
            pygame.display.init()
        except pygame.error as fault:
            raise DisplayTrouble(f"There is no screen to show the display on ({fault}).") from None
        driver = pygame.display.get_driver()
        if driver in _UNSEEN and driver != os.environ.get("SDL_VIDEODRIVER"):
            pygame.display.quit()
            raise DisplayTrouble("There is no screen to show the display on.")
        if driver == "x11":
            # X takes plain pixels. Going through OpenGL would cost more memory than all the rest.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._desktop = pygame.display.get_desktop_sizes()[0]

    def surface(self, wanted: Size | None) -> pygame.Surface:
        """What to draw on: never larger than the screen, and a size that suits it if SDL refuses this one.

        A window keeps the size that it was dragged to until another is wanted.
        """
        surface = pygame.display.get_surface()
        if surface and self._open and wanted == self._wanted:
            return surface
        self._wanted, self._open = wanted, True
        # pygame warns when a window manager picks another size, and any size will do.
        with warnings.catch_warnings(action="ignore"):
            if wanted:
                with suppress(pygame.error):
                    return self._set_mode(
                        (min(wanted[0], self._desktop[0]), min(wanted[1], self._desktop[1]))
                    )
            try:
                return self._set_mode(None)
            except pygame.error as fault:
                raise DisplayTrouble(f"The screen cannot be opened ({fault}).") from None

    @property
    def has_touch(self) -> bool:
        """Elsewhere a trackpad would count, so a touch screen is known by its first touch."""
        return self._appliance and touch.get_num_devices() > 0

    def present(self, patches: list[pygame.Rect]) -> None:
        if self._appliance:
            pygame.display.flip()
        else:
            pygame.display.update(patches)

    def fill_screen(self, full: bool | None = None) -> None:
        """Go to full screen or back; with no argument, to the other of the two."""
        if not self._appliance and full != self._full:
            self._full, self._open = not self._full, False

    def _set_mode(self, wanted: Size | None) -> pygame.Surface:
        if self._mode_tried:
            # Changing a mode in place fails for a scaled one, and leaves some windows the wrong size.
            pygame.display.quit()
            pygame.display.init()
        self._mode_tried = True
        pygame.display.set_caption("Dinner Bell")
        pygame.display.set_icon(pictures.rasterised(pieces.svg("icon"), (128, 128)))
        if self._appliance:
            size = wanted or modest(self._desktop)
            surface = pygame.display.set_mode(size, pygame.SCALED | pygame.FULLSCREEN, vsync=1)
        elif self._full:
            surface = pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        else:
            shrink = min(1, self._desktop[0] / _WINDOW[0], self._desktop[1] / _WINDOW[1])
            size = wanted or (round(_WINDOW[0] * shrink), round(_WINDOW[1] * shrink))
            surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.mouse.set_visible(not self._full)
        return surface


def modest(screen: Size) -> Size:
    """The screen's own size if it is small, else its shape at 720 lines."""
    shrink = 1 if min(screen) <= _MODEST_SHORT_SIDE else 720 / min(screen)
    return round(screen[0] * shrink), round(screen[1] * shrink)


def monitors(connectors: Path = _CONNECTORS) -> list[tuple[str, str]]:
    """Each monitor that is plugged in, and its best mode. SDL does not notice when this changes."""
    found = []
    for connector in sorted(connectors.glob("card*-*")):
        with suppress(OSError):
            if (connector / "status").read_text().strip() == "connected":
                found.append((connector.name, (connector / "modes").read_text().partition("\n")[0]))
    return found
