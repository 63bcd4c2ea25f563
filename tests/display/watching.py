"""A display that watches a real table, by a clock that the test turns."""

from itertools import combinations

import pygame

from appliance.display import scenes
from appliance.display.projector import Projector, still
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.pictures import Pictures

SIZE = (800, 480)
KEPT = Pictures(60_000_000)


def drawn(showing, size=(1280, 720)):
    canvas = Canvas(size, KEPT)
    scenes.draw(canvas, showing)
    return canvas


def laid_out(showing, size=(1280, 720)):
    return at_rest(drawn(showing, size))


def at_rest(canvas):
    return [sprite for sprite in canvas.sprites if not (sprite.motion and sprite.motion.fleeting)]


def ink(sprite):
    return sprite.image.get_bounding_rect(64).move(sprite.rect.topleft)


def faults(sprites, size):
    boxes = [(sprite, ink(sprite)) for sprite in sprites if sprite.role != "ground"]
    for sprite in sprites:
        box = sprite.rect if sprite.role == "ground" else ink(sprite)
        if box.left < 0 or box.top < 0 or box.right > size[0] or box.bottom > size[1]:
            yield f"{sprite.name!r} is off the screen"
        if sprite.block and sprite.block.size < min(size) / 36:
            yield f"{sprite.name!r} is too small"
    for (one, box), (other, other_box) in combinations(boxes, 2):
        if one.layer == other.layer and box.inflate(-1, -1).colliderect(other_box.inflate(-1, -1)):
            yield f"{one.name!r} overlaps {other.name!r}"


def control_faults(canvas):
    buttons = [control for control in canvas.controls if not control.is_bell]
    for button in buttons:
        if min(button.rect.size) < min(canvas.size) / 8:
            yield f"{button.label!r} is narrower than a fingertip"
    for one, other in combinations(buttons, 2):
        if one.rect.colliderect(other.rect):
            yield f"{one.label!r} lies on {other.label!r}"
        if one.forward and other.forward:
            yield f"{one.label!r} and {other.label!r} are both the way forward"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA" if surface.get_flags() & pygame.SRCALPHA else "RGB")


class Watcher:
    def __init__(self, party, size=SIZE, projector=None):
        self.party = party
        self.screen = pygame.Surface(size)
        self.projector = projector or Projector()
        self.director = self.projector.director
        self.now = 0.0
        self.heard = []
        self.look()

    def look(self, view=None):
        """Receive the table's view, and paint one frame."""
        self.projector.see(view or self.party.public, self.now)
        return self.wait(0)

    def wait(self, seconds):
        """Returns the parts of the screen that the last frame painted."""
        end = round(self.now + seconds, 3)
        while True:
            self.now = min(end, round(self.now + 0.1, 3))
            patches, cues = self.projector.frame(self.screen, self.now)
            self.heard += cues
            if self.now == end:
                return patches

    @property
    def showing(self):
        return self.director.showing(self.now)

    def shows_just_the_view(self):
        return pixels(self.screen) == pixels(still(self.director.view, self.screen.size))
