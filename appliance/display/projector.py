"""From views to pixels: lays the scene out when what is showing changes, and has the stage paint it."""

import logging
import math
import time
from collections.abc import Callable
from typing import NamedTuple

import pygame

from appliance import languages
from appliance.display import game_scenes, scenes
from appliance.display.canvas import Canvas
from appliance.display.director import Director
from appliance.display.scenes import replay
from appliance.display.showing import Showing
from appliance.display.stage import Stage
from appliance.table.view import BoxView, View

# A live display gives a new scene this much of each frame, while the old one moves on.
_SHARE_SECONDS = 0.003
# Then it finishes the scene in one go, so that a slow computer is never far behind the table.
_MOST_BEHIND = 0.12

_log = logging.getLogger(__name__)


class _Shown(NamedTuple):
    """The scene is laid out again when any of this changes."""

    showing: Showing | None
    lost: str | None
    hearing: replay.Hearing
    language: str


class Projector:
    def __init__(self, live: bool = False, clock: Callable[[], float] = time.perf_counter) -> None:
        """A `live` one has a room watching: it keeps its frames short, and outlasts a scene that raises."""
        self.director = Director()
        # The kinds of exception that it has outlasted.
        self.faults: set[type[Exception]] = set()
        self._live, self._clock = live, clock
        self._stage: Stage | None = None
        self._aimed: tuple[pygame.Surface, tuple[int, int], int] | None = None
        self._shown: _Shown | None = None
        # The scene whose pictures are being made, and when we fell behind.
        self._coming: Canvas | None = None
        self._behind_since = 0.0
        self._settled = True
        if live:
            game_scenes.load_all()

    @property
    def behind(self) -> bool:
        return self._coming is not None

    @property
    def box(self) -> BoxView:
        return self.director.view.box if self.director.view else BoxView()

    @property
    def moving(self) -> bool:
        return self._stage is not None and self._stage.moving

    def see(self, view: View, now: float) -> None:
        try:
            self._settled |= not self.director.see(view, now)
        except Exception as fault:
            self._outlast(fault)

    def start_afresh(self) -> None:
        """What was on the screen is lost."""
        self._stage = None

    def frame(
        self, screen: pygame.Surface, now: float, hearing: replay.Hearing = replay.NOTHING
    ) -> tuple[list[pygame.Rect], list[str]]:
        """Paint this moment. Returns the parts of the screen that changed, and the cues to sound."""
        box, share_ends = self.box, self._clock() + _SHARE_SECONDS
        aim = (screen, screen.size, box.rotation if box.rotation in (90, 180, 270) else 0)
        if self._stage is None or aim != self._aimed:
            # The old stage's pictures go before the new one's come.
            self._stage = self._coming = None
            self._stage, self._aimed, self._shown, self._settled = Stage(screen, aim[2]), aim, None, True
        shown = _Shown(self.director.showing(now), self.director.lost, hearing, languages.current())
        if not self.behind:
            # With nothing on the screen yet, there is nothing to keep moving.
            self._behind_since = now if self._shown else -math.inf
        spread = self._live and now - self._behind_since < _MOST_BEHIND
        try:
            if shown != self._shown:
                self._shown, self._coming = (
                    shown,
                    _laid_out(self._stage.canvas(later=True), shown, scenes.draw),
                )
            ready = self._coming and self._coming.finish(lambda: spread and self._clock() > share_ends)
        except Exception as fault:
            self._outlast(fault)
            self._shown, self._coming, ready = (
                shown,
                _laid_out(self._stage.canvas(), shown, scenes.draw_failure),
                True,
            )
        if self._coming and ready:
            self._stage.show(self._coming, now, box.calm, self._settled)
            self._coming, self._settled = None, False
        cues = self.director.cues(now)
        if "bell" in cues and not box.calm:
            self._stage.jolt(now)
        return self._stage.paint(now), cues

    def _outlast(self, fault: Exception) -> None:
        if not self._live:
            raise fault
        # Each kind is logged once, since it comes again with every view.
        if type(fault) not in self.faults:
            self.faults.add(type(fault))
            _log.error("A scene cannot be drawn.", exc_info=fault)


def _laid_out(canvas: Canvas, shown: _Shown, draw: Callable[[Canvas, Showing], None]) -> Canvas:
    replay.draw_sign(canvas, shown.hearing)
    if shown.showing:
        draw(canvas, shown.showing)
    else:
        scenes.draw_waiting(canvas, shown.lost)
    replay.draw_playback(canvas, shown.hearing)
    return canvas


def still(view: View, size: tuple[int, int]) -> pygame.Surface:
    """One settled frame."""
    screen, projector = pygame.Surface(size), Projector()
    projector.see(view, 0)
    projector.frame(screen, 0)
    return screen
