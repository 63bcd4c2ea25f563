"""Puts a scene's sprites on the screen, moves them, and repaints only what has changed."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import pygame

from appliance.kit.display import pictures
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas, Sprite
from appliance.kit.display.motion import Motion, Pose, Poses, over, pose_at
from appliance.kit.display.pictures import Pictures
from appliance.kit.palette import CREAM, GROUND, WHITE

_GLIDE_SECONDS = 0.3
_JOLT_SECONDS = 0.3
# Three jolts a second at most, however the bell is hammered.
_JOLT_REST = 0.4
_JOLT_UNITS = 14
# A scene's pictures cover the screen about twice, and some are kept from the scenes before.
_SPARE_PIXELS = 1_200_000
_RING_UNITS = 9
_MOST_PATCHES = 80
_AT_REST = Pose(0)

# The picture, its rectangle and its opacity out of 255.
_Placed = tuple[pygame.Surface, tuple[int, int, int, int], int]


class _Run(NamedTuple):
    start: float
    poses: Poses
    place: Area

    @property
    def end(self) -> float:
        return self.start + self.poses[-1].at if self.poses else -math.inf


class Stage:
    def __init__(self, screen: pygame.Surface, rotation: int = 0) -> None:
        self._screen = screen
        self._rotation = rotation
        size = (screen.height, screen.width) if rotation % 180 else screen.size
        self._upright = pygame.Surface(size) if rotation else screen
        self._backdrop = pictures.backdrop(size)
        self._pictures = Pictures(2 * math.prod(size) + _SPARE_PIXELS)
        self.scene = self.canvas()
        self._runs: dict[Hashable, _Run] = {}
        self._painted: list[_Placed] = []
        self._jolted = -math.inf
        # Nothing changes after this time, until there is another scene.
        self._busy_until = -math.inf
        self._stale = self._blank = True
        # How far down a jolt has pushed all that is on the screen.
        self._shift = 0
        self._marks: tuple[pygame.Rect | None, pygame.Rect | None] = None, None

    def canvas(self, out_of_time: Callable[[], bool] | None = None) -> Canvas:
        return Canvas(self._upright.size, self._pictures, out_of_time)

    def show(self, scene: Canvas, now: float, calm: bool = False, settled: bool = False) -> None:
        """`settled` skips the motions that would start now: nobody saw this scene come about."""
        self.scene, self._stale = scene, True
        motions = {sprite.motion.key: sprite.motion for sprite in scene.sprites if sprite.motion}
        self._runs = {
            key: _Run(now, (), motion.place) if calm else self._run(motion, now, settled)
            for key, motion in motions.items()
        }
        self._busy_until = max((run.end for run in self._runs.values()), default=-math.inf)

    def mark(self, focused: pygame.Rect | None, pressed: pygame.Rect | None) -> None:
        """These lie over the scene, so a press shows without its being laid out again."""
        if (focused, pressed) != self._marks:
            self._marks, self._stale = (focused, pressed), True

    def jolt(self, now: float) -> None:
        if now - self._jolted >= _JOLT_REST:
            self._jolted, self._stale = now, True

    @property
    def moving(self) -> bool:
        """Whether `paint` may have something to do."""
        return self._stale

    def paint(self, now: float) -> list[pygame.Rect]:
        """Bring the screen up to date, and return the parts of it that changed."""
        if not self._stale:
            return []
        self._stale = now < max(self._busy_until, self._jolted + _JOLT_SECONDS)
        placed, whole = self._placed(now), self._upright.get_rect()
        uncovered = self._shake(now)
        changes = _changes(self._painted, placed)
        patches = (
            [whole]
            if self._blank
            else _merged([*(r.move(0, self._shift) for r in changes), uncovered], whole)
        )
        self._painted, self._blank = placed, False
        self._repaint(patches)
        patches = [whole] if uncovered else patches
        return [self._turn(patch) for patch in patches] if self._rotation else patches

    def _shake(self, now: float) -> pygame.Rect:
        """Scrolling is far cheaper than repainting. Returns the strip that it leaves bare."""
        left = max(0, 1 - (now - self._jolted) / _JOLT_SECONDS)
        shift = round(_JOLT_UNITS * self.scene.unit * left * math.cos((1 - left) * 9))
        step, self._shift = shift - self._shift, shift
        self._upright.scroll(0, step)
        return pygame.Rect(0, 0 if step > 0 else self._upright.height + step, self._upright.width, abs(step))

    def _repaint(self, patches: list[pygame.Rect]) -> None:
        rects = [pygame.Rect(x, y + self._shift, w, h) for _, (x, y, w, h), _ in self._painted]
        for patch in patches:
            self._upright.set_clip(patch)
            if self._shift:
                self._upright.fill(GROUND)
            self._upright.blit(self._backdrop, (0, self._shift))
            for at in patch.collidelistall(rects):
                image, _, opacity = self._painted[at]
                if image.size != rects[at].size:
                    image = pygame.transform.scale(image, rects[at].size)
                image.set_alpha(opacity)
                self._upright.blit(image, rects[at])
        self._upright.set_clip(None)

    def _run(self, motion: Motion, now: float, settled: bool) -> _Run:
        before = self._runs.get(motion.key)
        if before is None:
            return _Run(now, () if settled else motion.poses, motion.place)
        if not motion.glides or before.place == motion.place:
            return before
        pose = pose_at(before.poses, now - before.start) if now < before.end else _AT_REST
        seen = before.place.middle(before.place.w * pose.scale, 0).moved(pose.x, pose.y)
        return _Run(now, (over(0, seen, motion.place), Pose(_GLIDE_SECONDS)), motion.place)

    def _placed(self, now: float) -> list[_Placed]:
        poses = {key: pose_at(run.poses, now - run.start) for key, run in self._runs.items() if now < run.end}
        placed: list[_Placed] = []
        for sprite in self.scene.sprites:
            motion, rect = sprite.motion, sprite.rect
            if motion and (pose := poses.get(motion.key)):
                if pose.opacity > 0:
                    placed.append(self._posed(sprite, motion, pose))
            elif not (motion and motion.fleeting):
                placed.append((sprite.image, (rect.x, rect.y, rect.w, rect.h), 255))
        return [*placed, *self._placed_marks()]

    def _placed_marks(self) -> Iterator[_Placed]:
        (focused, pressed), unit = self._marks, self.scene.unit
        radius, thickness = round(24 * unit), max(2, round(_RING_UNITS * unit))
        if pressed:
            look = (pressed.size, WHITE, radius, WHITE, 1)
            yield (
                self._pictures.get(look, lambda: pictures.panel(*look)),
                (*pressed.topleft, *pressed.size),
                130,
            )
        if focused:
            # A dark line parts it from a button of any colour.
            around = focused.inflate(2 * thickness + 4, 2 * thickness + 4)
            ring = (around.size, CREAM, radius + thickness, thickness)
            yield self._pictures.get(ring, lambda: pictures.ring(*ring)), (*around.topleft, *around.size), 255

    def _posed(self, sprite: Sprite, motion: Motion, pose: Pose) -> _Placed:
        unit, rect = self.scene.unit, sprite.rect
        x, y = (length * unit for length in motion.place.centre)
        across, down = pose.scale * pose.turned, pose.scale
        left, top = x + (rect.x - x) * across + pose.x * unit, y + (rect.y - y) * down + pose.y * unit
        box = round(left), round(top), round(rect.w * across), round(rect.h * down)
        return sprite.image, box, round(pose.opacity * 255)

    def _turn(self, patch: pygame.Rect) -> pygame.Rect:
        wide, tall = self._upright.size
        corner = {
            90: (tall - patch.bottom, patch.left),
            180: (wide - patch.right, tall - patch.bottom),
            270: (patch.top, wide - patch.right),
        }[self._rotation]
        return self._screen.blit(
            pygame.transform.rotate(self._upright.subsurface(patch), -self._rotation), corner
        )


def _changes(before: list[_Placed], after: list[_Placed]) -> list[pygame.Rect]:
    """Where something came, went, or changed its place in the pile."""
    # Counted, since a picture may lie on its own twin, hiding what is between them.
    changed = {one for one, _ in Counter(before).items() ^ Counter(after).items()}
    stayed = ([one for one in placed if one not in changed] for placed in (before, after))
    changed.update(new for old, new in zip(*stayed, strict=False) if old != new)
    return [pygame.Rect(rect) for _, rect, _ in changed]


def _merged(changes: list[pygame.Rect], whole: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that do not overlap and cover every change."""
    patches: list[pygame.Rect] = []
    for change in changes:
        patch = whole.clip(change)
        while (at := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(at))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [whole]
