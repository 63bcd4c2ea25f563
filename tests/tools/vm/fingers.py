"""Where to touch the guest's panel. The display's own code lays out what the guest is showing."""

import json

import pygame

from appliance.display import scenes
from appliance.display.client.reading import read_view
from appliance.display.stage import Stage
from appliance.kit.display.showing import Local, Showing

_PANEL = (800, 480)


def controls(view, picked=None):
    """Of this public view, in the upright picture."""
    pygame.font.init()
    canvas = Stage(pygame.Surface(_PANEL), view["box"]["rotation"]).canvas()
    scenes.draw(canvas, Showing(read_view(json.dumps(view).encode()), local=Local(picked, touch=True)))
    return canvas.controls


def touch(machine, point, rotation):
    """A point of the upright picture, which the display has turned clockwise."""
    wide, tall = _PANEL[::-1] if rotation % 180 else _PANEL
    x, y = point[0] / wide, point[1] / tall
    x, y = {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[rotation]
    machine.must(f"echo {x} {y} >/run/finger")


def bare_spot(controls):
    """A point of the upright picture, whichever way it is turned, that is well clear of every control."""
    spots = (pygame.Rect(x, y, 40, 40) for y in range(0, 440, 40) for x in range(0, 440, 40))
    return next(spot.center for spot in spots if spot.collidelist([one.rect for one in controls]) < 0)
