"""Surfaces: the art rasterised, plain panels, QR codes, and a cache that keeps them within a budget."""

import io
import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import pygame
import segno

from appliance.kit import pen
from appliance.kit.palette import CREAM, GROUND, INK, PANEL, blend

Size = tuple[int, int]

_RAYS = 14
_QUIET_MODULES = 2


class Pictures:
    """The surfaces used most lately, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        surface = self._kept[key] = make()
        self._room -= math.prod(surface.size)
        while self._room < 0:
            self._room += math.prod(self._kept.popitem(last=False)[1].size)
        return surface


def rasterised(svg: bytes, size: Size) -> pygame.Surface:
    # A fresh surface has the screen's byte order, which blits several times faster than the loader's.
    surface = pygame.Surface(size, pygame.SRCALPHA)
    loaded = pygame.image.load_sized_svg(io.BytesIO(svg), size)
    # Copied, since blending it onto nothing is slow.
    loaded.set_alpha(None)
    surface.blit(loaded)
    return surface


def two_headed(card: pygame.Surface, height: int) -> pygame.Surface:
    surface = pygame.Surface((card.width, height), pygame.SRCALPHA)
    surface.blit(pygame.transform.rotate(card, 180), (0, height - card.height))
    # All but the rounded foot.
    surface.blit(card, (0, 0), (0, 0, card.width, card.height * 0.97))
    return surface


def panel(size: Size, fill: str, radius: int, edge: str, thickness: int) -> pygame.Surface:
    """A rounded rectangle. Only its corners need the slow, smooth rasteriser, which makes them opaque."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    whole = surface.get_rect()
    surface.fill(edge)
    if fill != edge:
        surface.fill(fill, whole.inflate(-2 * thickness, -2 * thickness))
    if radius := min(radius, min(size) // 2):
        side, inner = 2 * radius, max(radius - thickness, 0)
        discs = (
            pen.flat(pen.oval(radius, radius, radius), edge),
            pen.flat(pen.oval(radius, radius, inner), fill),
        )
        disc = rasterised(pen.picture(side, side, *discs), (side, side))
        for right, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = pygame.Rect(right * (whole.w - radius), down * (whole.h - radius), radius, radius)
            surface.fill((0, 0, 0, 0), corner)
            surface.blit(disc, corner, (right * radius, down * radius, radius, radius))
    return surface


def ring(size: Size, colour: str, radius: int, thickness: int) -> pygame.Surface:
    """The outline of a rounded rectangle."""
    surface = panel(size, "#000000", radius, colour, thickness)
    inside = surface.get_rect().inflate(-2 * thickness - 2, -2 * thickness - 2)
    pygame.draw.rect(surface, (0, 0, 0, 0), inside, border_radius=max(0, radius - thickness - 1))
    return surface


@lru_cache(maxsize=4)
def _modules(text: str) -> Sequence[Sequence[int]]:
    return segno.make(text, error="l", micro=False).matrix


def code_side(text: str, room: int) -> int:
    """A QR code has whole pixels to the module, so that it is sharp, and a quiet edge."""
    across = len(_modules(text))
    return across * max(1, room // (across + 2 * _QUIET_MODULES))


def code(text: str, side: int) -> pygame.Surface:
    rows = _modules(text)
    module = side // len(rows)
    surface = pygame.Surface((len(rows) * module,) * 2)
    surface.fill(CREAM)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                surface.fill(INK, (x * module, y * module, module, module))
    return surface


def backdrop(size: Size) -> pygame.Surface:
    """A sauce label's sunburst, faint enough to read over."""
    surface = pygame.Surface(size)
    surface.fill(GROUND)
    centre, reach = pygame.Vector2(size) / 2, pygame.Vector2(sum(size), 0)
    for ray in range(_RAYS):
        tips = (centre + reach.rotate((ray + side) * 360 / _RAYS) for side in (-0.25, 0.25))
        pygame.draw.polygon(surface, blend(GROUND, PANEL, 0.3), [centre, *tips])
    return surface
