"""From views to pixels: lays the scene out when what is showing changes, and has the stage paint it."""

import gc
import logging
import math
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pygame

from appliance.display import scenes
from appliance.display.director import Director
from appliance.display.focus import Focus
from appliance.display.scenes import replay
from appliance.display.stage import Stage
from appliance.kit import languages
from appliance.kit.display import game_scenes
from appliance.kit.display.canvas import Canvas, Interrupted
from appliance.kit.display.showing import Local, Showing
from appliance.kit.view import BoxView, View

# A live display gives a new scene this much of each frame, while the old one moves on.
_SHARE_SECONDS = 0.003
# Then it finishes the scene in one go, so that a slow computer is never far behind the table.
_MOST_BEHIND = 0.12

_log = logging.getLogger(__name__)


class _Wanted(NamedTuple):
    """The scene is laid out again when any of this changes."""

    showing: Showing | None
    lost: str | None
    hearing: replay.Hearing
    language: str


class Projector:
    def __init__(self, live: bool = False, clock: Callable[[], float] = time.perf_counter) -> None:
        """A `live` one has a room watching: it keeps its frames short, and outlasts a scene that raises."""
        self.director = Director()
        self.focus, self.local = Focus(), Local()
        # The kinds of exception that it has outlasted.
        self.faults: set[type[Exception]] = set()
        self._live, self._clock = live, clock
        self._stage: Stage | None = None
        self._aimed: tuple[pygame.Surface, tuple[int, int], int] | None = None
        self._wanted: _Wanted | None = None
        # What is wanted is not on the screen yet. Once laid out, it is `_coming` while its pictures are made.
        self.behind = False
        self._coming: Canvas | None = None
        self._behind_since = 0.0
        self._settled = True
        if live:
            game_scenes.load_all()
            # A full collection that went through all the loaded code would take longer than a frame.
            gc.freeze()

    @property
    def box(self) -> BoxView:
        return self.director.view.box if self.director.view else BoxView()

    @property
    def moving(self) -> bool:
        return self._stage is not None and self._stage.moving

    @property
    def scene(self) -> Canvas | None:
        """What is on the screen."""
        return self._stage.scene if self._stage else None

    def see(self, view: View, now: float) -> None:
        try:
            self._settled |= not self.director.see(view, now)
        except Exception as fault:
            self._outlast(fault)

    def showing(self, now: float) -> Showing | None:
        showing = self.director.showing(now)
        return showing and showing._replace(local=self.local)

    def start_afresh(self) -> None:
        """What was on the screen is lost."""
        self._stage = None

    def frame(
        self, screen: pygame.Surface, now: float, hearing: replay.Hearing = replay.NOTHING
    ) -> tuple[list[pygame.Rect], list[str]]:
        """Paint this moment. Returns the parts of the screen that changed, and the cues to sound."""
        box = self.box
        aim = (screen, screen.size, box.rotation if box.rotation in (90, 180, 270) else 0)
        if self._stage is None or aim != self._aimed:
            # The old stage's pictures go before the new one's come.
            self._stage = self._coming = self._wanted = None
            self._stage, self._aimed, self._settled, self.behind = Stage(screen, aim[2]), aim, True, False
        if not self.behind:
            # With nothing on the screen yet, there is nothing to keep moving.
            self._behind_since = now if self._wanted else -math.inf
        wanted = _Wanted(self.showing(now), self.director.lost, hearing, languages.current())
        if wanted != self._wanted:
            self._wanted, self._coming, self.behind = wanted, None, True
        spread = self._live and now - self._behind_since < _MOST_BEHIND
        if self.behind and (
            scene := self._work_on(self._stage, wanted, _SHARE_SECONDS if spread else math.inf)
        ):
            self._stage.show(scene, now, box.calm, self._settled)
            self.focus.show(scene.controls, now)
            self._coming, self._settled, self.behind = None, False, False
        self._stage.mark(*self.focus.marks(now))
        cues = self.director.cues(now)
        if "bell" in cues and not box.calm:
            self._stage.jolt(now)
        return self._stage.paint(now), cues

    def _work_on(self, stage: Stage, wanted: _Wanted, share: float) -> Canvas | None:
        """Returns the scene once it is ready."""
        start = self._clock()
        # Counted from the first new text, since each try begins by going over the old.
        new_text = cache(self._clock)
        try:
            if self._coming is None:
                canvas = stage.canvas(lambda: new_text() + share < self._clock())
                self._coming = _laid_out(canvas, wanted, scenes.draw)
            return self._coming if self._coming.finish(lambda: start + share < self._clock()) else None
        except Interrupted:
            return None
        except Exception as fault:
            self._outlast(fault)
            return _laid_out(stage.canvas(), wanted, scenes.draw_failure)

    def _outlast(self, fault: Exception) -> None:
        if not self._live:
            raise fault
        # Each kind is logged once, since it comes again with every view.
        if type(fault) not in self.faults:
            self.faults.add(type(fault))
            _log.error("A scene cannot be drawn.", exc_info=fault)


def _laid_out(canvas: Canvas, wanted: _Wanted, draw: Callable[[Canvas, Showing], None]) -> Canvas:
    replay.draw_sign(canvas, wanted.hearing)
    if wanted.showing:
        draw(canvas, wanted.showing._replace(caption=wanted.hearing.caption))
    else:
        scenes.draw_waiting(canvas, wanted.lost)
    replay.draw_playback(canvas, wanted.hearing)
    return canvas


def still(view: View, size: tuple[int, int], caption: str | None = None) -> pygame.Surface:
    """One settled frame."""
    screen, projector = pygame.Surface(size), Projector()
    projector.see(view, 0)
    projector.frame(screen, 0, replay.NOTHING._replace(caption=caption))
    return screen
