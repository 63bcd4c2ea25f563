"""From views to pixels: lays the scene out when what is showing changes, and has the stage paint it."""

import logging

import pygame

from appliance import languages
from appliance.display import scenes
from appliance.display.canvas import Canvas
from appliance.display.director import Director
from appliance.display.scenes import replay
from appliance.display.showing import Showing
from appliance.display.stage import Stage
from appliance.table.view import BoxView, View

_log = logging.getLogger(__name__)


class Projector:
    def __init__(self, live: bool = False) -> None:
        """A `live` one has a room watching, so it outlasts a game whose scene raises."""
        self._live = live
        self._faults: set[str] = set()
        self.director = Director()
        self._stage: Stage | None = None
        self._aimed: tuple[pygame.Surface, tuple[int, int], int] | None = None
        self._shown: tuple[Showing | None, str | None, replay.Hearing, str] | None = None
        self._settled = True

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
        box = self.box
        aim = (screen, screen.size, box.rotation if box.rotation in (90, 180, 270) else 0)
        if self._stage is None or aim != self._aimed:
            # The old stage's pictures go before the new one's come.
            self._stage = None
            self._stage, self._aimed, self._shown, self._settled = Stage(screen, aim[2]), aim, None, True
        shown = (self.director.showing(now), self.director.lost, hearing, languages.current())
        if shown != self._shown:
            canvas = self._laid_out(self._stage, shown[0], hearing)
            self._stage.show(canvas, now, box.calm, self._settled)
            self._shown, self._settled = shown, False
        cues = self.director.cues(now)
        if "bell" in cues and not box.calm:
            self._stage.jolt(now)
        return self._stage.paint(now), cues

    def _laid_out(self, stage: Stage, showing: Showing | None, hearing: replay.Hearing) -> Canvas:
        canvas = stage.canvas()
        replay.draw_sign(canvas, hearing)
        if showing is None:
            scenes.draw_waiting(canvas, self.director.lost)
        else:
            try:
                scenes.draw(canvas, showing)
            except Exception as fault:
                self._outlast(fault)
                canvas = stage.canvas()
                replay.draw_sign(canvas, hearing)
                scenes.draw_failure(canvas, showing)
        replay.draw_playback(canvas, hearing)
        return canvas

    def _outlast(self, fault: Exception) -> None:
        if not self._live:
            raise fault
        # Each kind once, since it comes again with every view.
        if type(fault).__name__ not in self._faults:
            self._faults.add(type(fault).__name__)
            _log.error("A scene cannot be drawn.", exc_info=fault)


def still(view: View, size: tuple[int, int]) -> pygame.Surface:
    """One settled frame."""
    screen, projector = pygame.Surface(size), Projector()
    projector.see(view, 0)
    projector.frame(screen, 0)
    return screen
