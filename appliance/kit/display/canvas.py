"""What a scene draws on. It paints nothing: it lists sprites, which the stage paints and tests measure."""

import math
import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame

from appliance.kit.art import pieces
from appliance.kit.display import pictures, typeset
from appliance.kit.display.area import Area
from appliance.kit.display.controls import Action, Control, Ring
from appliance.kit.display.motion import Motion
from appliance.kit.display.pictures import Pictures, Size
from appliance.kit.display.typefaces import Face
from appliance.kit.display.typeset import Align, Block
from appliance.kit.messages import Text
from appliance.kit.palette import CREAM, PANEL

if TYPE_CHECKING:
    from appliance.kit.display.frame import Heading

# Text and pieces keep clear of one another. Either may lie on ground.
Role = Literal["text", "piece", "ground"]

_SHORT_SIDE, _LONG_SIDE = 720, 1200
_ASPECTS = {"card": 5 / 7, "bottle": 0.5, "logo": 3.0}
_BELLS = ("bell", "logo")
_NARROWINGS = (0.88, 0.78, 0.68)
# In the Latin, Greek or Cyrillic alphabet.
_WORD = re.compile("[A-Za-z\u00c0-\u052f]+")
_UNMADE = pygame.Surface((0, 0))

_Make = Callable[[], pygame.Surface]


class Sprite(NamedTuple):
    image: pygame.Surface
    rect: pygame.Rect
    role: Role
    # Overlays lie on higher layers.
    layer: int
    motion: Motion | None
    # The picture's name, or the whole of the text.
    name: str
    block: Block | None = None


class Interrupted(BaseException):
    """Lay the scene out again in the next frame. The text fitted so far is remembered, so it gets further."""


class Canvas:
    def __init__(self, size: Size, kept: Pictures, out_of_time: Callable[[], bool] | None = None) -> None:
        """With `out_of_time`, drawing may raise Interrupted, and new pictures are left for `finish`."""
        self.unit = min(min(size) / _SHORT_SIDE, max(size) / _LONG_SIDE)
        self.area = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.size, self.tall = size, size[1] > size[0]
        # The screen lies on the table. The heading is then kept, to be drawn along both edges.
        self.flat = False
        self.heading: Heading | None = None
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self._kept, self._out_of_time = kept, out_of_time
        self._unmade: deque[tuple[int, Hashable, _Make]] = deque()
        # Readable from two metres.
        self._least = math.ceil(round(self.unit * _SHORT_SIDE / 36, 3))
        self._layer = 0
        self._motion: Motion | None = None
        # Quarter turns clockwise about the origin, and the shift that follows them.
        self._quarters, self._shift = 0, (0.0, 0.0)

    @property
    def upside_down(self) -> bool:
        return self._quarters >= 2

    def finish(self, out_of_time: Callable[[], bool]) -> bool:
        """Make the pictures that were left for later. Returns whether there is time left to show them."""
        while not out_of_time():
            if not self._unmade:
                return True
            at, key, make = self._unmade.popleft()
            self.sprites[at] = self.sprites[at]._replace(image=self._kept.get(key, make))
        return False

    def raise_layer(self) -> None:
        self._layer += 1

    def cover(self, area: Area | None = None) -> None:
        """What is drawn from now on lies over this area, or over all, which can no longer be pressed."""
        self.raise_layer()
        covered = area and self._pixels(self._turn(area))
        self.controls = [it for it in self.controls if covered and not it.rect.colliderect(covered)]

    def control(
        self,
        does: Action,
        area: Area,
        label: str = "",
        forward: bool = False,
        quick: bool = False,
        on_bell: bool = False,
    ) -> Control:
        """This area takes a press. It draws nothing: `buttons` does both."""
        self.controls.append(Control(does, self._pixels(self._turn(area)), label, forward, quick, on_bell))
        return self.controls[-1]

    @contextmanager
    def turned(self, area: Area, degrees: int) -> Iterator[Area]:
        """Gives an upright area to draw in, which lands on `area` turned clockwise. These nest.

        90 is for a reader at the left edge, 180 at the top and 270 at the right.
        """
        outer, (x, y) = (self._quarters, self._shift), self._turn(area).centre
        self._quarters = (self._quarters + degrees // 90) % 4
        turned_x, turned_y = _quartered(*area.centre, self._quarters)
        self._shift = x - turned_x, y - turned_y
        yield area.middle(area.h, area.w) if degrees % 180 else area
        self._quarters, self._shift = outer

    @contextmanager
    def moving(self, motion: Motion) -> Iterator[None]:
        """All that is drawn inside moves as one thing."""
        if self._quarters or any(self._shift):
            steps = ((pose, *_quartered(pose.x, pose.y, self._quarters)) for pose in motion.poses)
            poses = tuple(pose._replace(x=x, y=y) for pose, x, y in steps)
            motion = motion._replace(place=self._turn(motion.place), poses=poses)
        if self._quarters:
            # Its twin for the other edge moves by itself.
            motion = motion._replace(key=(motion.key, self._quarters))
        outer, self._motion = self._motion, motion
        yield
        self._motion = outer

    def panel(
        self, area: Area, fill: str = PANEL, radius: float = 18, edge: str | None = None, thickness: float = 4
    ) -> None:
        rect = self._pixels(area)
        look = (
            rect.size,
            fill,
            round(radius * self.unit),
            edge or fill,
            max(1, round(thickness * self.unit)),
        )
        self._add(look, lambda: pictures.panel(*look), rect, "ground", "panel")

    def art(self, name: str, area: Area, role: Role = "piece", rings: bool = True) -> Area:
        """One of the fixed pictures, as large as fits. Returns where it went. Upright, a bell can be rung."""
        area = area.fitted(_ASPECTS.get(name.partition("-")[0], 1))
        if rings and name in _BELLS and not self.flat:
            self.control(Ring(), area.fitted(1)._replace(x=area.x))
        self.drawing(name, area, lambda *_: pieces.svg(name), role)
        return area

    def two_headed(self, name: str, area: Area) -> None:
        """A card whose top strip is repeated upside down, in the height that the area has to spare."""
        rect = self._pixels(area)
        size = rect.w, round(rect.w / _ASPECTS["card"])

        def make() -> pygame.Surface:
            return pictures.two_headed(pictures.rasterised(pieces.svg(name), size), rect.h)

        self._add(("two-headed", name, rect.size), make, rect, "piece", name)

    def drawing(
        self, key: Hashable, area: Area, svg: Callable[[int, int], bytes], role: Role = "ground"
    ) -> None:
        """A picture that is composed for its size in pixels."""
        rect = self._pixels(area)
        self._add(
            (key, rect.size), lambda: pictures.rasterised(svg(*rect.size), rect.size), rect, role, str(key)
        )

    def code(self, text: str, area: Area) -> None:
        area = area.fitted(1)
        self.panel(area, CREAM, area.w / 24)
        room = self._pixels(area)
        side = pictures.code_side(text, room.w)
        room = room.inflate(side - room.w, side - room.h)
        self._add(("code", text, side), lambda: pictures.code(text, side), room, "piece", text)

    def text(
        self,
        text: Text,
        area: Area,
        size: float,
        colour: str = CREAM,
        align: Align = "centre",
        face: Face = "text",
    ) -> None:
        """Text in the middle of the area's height: of this size if it fits, else smaller, else narrowed."""
        room, text = self._pixels(area), str(text)
        block, share = self._narrowed(text, face, round(size * self.unit), room)
        if not block.width:
            return
        rect = pygame.Rect(0, 0, max(1, int(block.width * share)), block.height)
        rect.x, rect.centery = room.x + typeset.indent(room.w - rect.w, align), room.centery

        def make() -> pygame.Surface:
            image = typeset.render(block, colour, align)
            return image if share == 1 else pygame.transform.smoothscale(image, rect.size)

        self._add((block, colour, align, share), make, rect, "text", text, block)

    def title(
        self, text: Text, area: Area, size: float, colour: str = CREAM, align: Align = "centre"
    ) -> None:
        self.text(text, area, size, colour, align, "title")

    def fits(self, text: Text, area: Area) -> bool:
        """Whether this could be read there in full."""
        return not self._fit(str(text), "text", self._least, self._least, self._pixels(area).size).cut

    def width(self, text: Text, size: float, face: Face = "text") -> float:
        """How wide an area must be to hold this on one line."""
        pixels = max(round(size * self.unit), self._least)
        return (self._fit(str(text), face, pixels, pixels, (100_000, 2 * pixels)).width + 2) / self.unit

    def _narrowed(self, text: str, face: Face, size: int, room: pygame.Rect) -> tuple[Block, float]:
        """The text, and the share of its width to draw it at. Narrow letters say more than cut words."""
        best, narrowed = self._fit(text, face, size, self._least, room.size), 1.0
        for share in _NARROWINGS:
            if not (harm := _harm(text, best)):
                break
            block = self._fit(text, face, self._least, self._least, (int(room.w / share), room.h))
            if _harm(text, block) < harm:
                best, narrowed = block, share
        return best, narrowed

    def _fit(self, text: str, face: Face, size: int, least: int, room: Size) -> Block:
        misses = typeset.fit.cache_info().misses
        block = typeset.fit(text, face, size, least, room)
        if self._out_of_time and typeset.fit.cache_info().misses > misses and self._out_of_time():
            raise Interrupted
        return block

    def _turn(self, area: Area) -> Area:
        if not (self._quarters or any(self._shift)):
            return area
        x, y = _quartered(*area.centre, self._quarters)
        size = (area.h, area.w) if self._quarters % 2 else (area.w, area.h)
        return Area(x, y, 0, 0).moved(*self._shift).middle(*size)

    def _pixels(self, area: Area) -> pygame.Rect:
        x, y, w, h = (round(length * self.unit) for length in area)
        return pygame.Rect(x, y, max(w, 1), max(h, 1))

    def _add(
        self, key: Hashable, make: _Make, rect: pygame.Rect, role: Role, name: str, block: Block | None = None
    ) -> None:
        if self._quarters or any(self._shift):
            rect = self._pixels(self._turn(Area(*(length / self.unit for length in rect))))
        # A panel is the same upside down.
        if quarters := self._quarters % (2 if name == "panel" and not block else 4):
            key, make = (key, quarters), partial(self._rotated, key, make, quarters)
        if self._out_of_time and key not in self._kept:
            self._unmade.append((len(self.sprites), key, make))
            image = _UNMADE
        else:
            image = self._kept.get(key, make)
        self.sprites.append(Sprite(image, rect, role, self._layer, self._motion, name, block))

    def _rotated(self, key: Hashable, make: _Make, quarters: int) -> pygame.Surface:
        """From its upright twin, if there is one: turning costs far less than drawing."""
        return pygame.transform.rotate(
            self._kept.get(key, make) if key in self._kept else make(), -90 * quarters
        )


def _quartered(x: float, y: float, quarters: int) -> tuple[float, float]:
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters]


def _harm(text: str, block: Block) -> int:
    """2 if the text is cut short, 1 if a word is split between lines, else 0."""
    if block.cut or len(block.lines) == 1:
        return 2 * block.cut
    return any(word not in "\n".join(block.lines) for word in _WORD.findall(text))
