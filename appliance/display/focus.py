"""The controls that are on the screen: which has the focus, and which would take a press."""

import math
from collections.abc import Sequence

import pygame

from appliance.kit.display.controls import SETTLE_SECONDS, Control, Face, Ring

_LIT_SECONDS = 0.18


class Focus:
    def __init__(self) -> None:
        self.controls: Sequence[Control] = ()
        # By key: the time from which each takes a press.
        self._ready_at: dict[str, float] = {}
        # The control that the focus has been moved to, and the way forward at the time.
        self._chosen: tuple[Control, Control | None] | None = None
        self._lit: tuple[pygame.Rect, float] | None = None

    def show(self, controls: Sequence[Control], now: float) -> None:
        self.controls = controls
        self._ready_at = {
            it.key: self._ready_at.get(it.key, now if it.quick else now + SETTLE_SECONDS) for it in controls
        }
        if self._chosen and (self._chosen[0] not in controls or self._chosen[1] != self._forward):
            self._chosen = None

    @property
    def buttons(self) -> list[Control]:
        """The bell has a key of its own, and only a hand at an edge can ask to be faced."""
        return [it for it in self.controls if it.label and not isinstance(it.does, Ring | Face)]

    @property
    def focused(self) -> Control | None:
        return self._chosen[0] if self._chosen else self._forward

    def marks(self, now: float) -> tuple[pygame.Rect | None, pygame.Rect | None]:
        """Where the focus is, if there is a choice, and what has just been pressed."""
        focused = self.focused if len(self.buttons) > 1 else None
        return focused and focused.rect, self._lit[0] if self._lit and now < self._lit[1] else None

    def at(self, point: tuple[float, float]) -> Control | None:
        hit = [control for control in reversed(self.controls) if control.rect.collidepoint(point)]
        return min(hit, key=lambda control: control.is_bell, default=None)

    def press(self, control: Control, now: float) -> bool:
        """Returns whether it takes the press. If so, the focus goes back to the way forward."""
        if now < self._ready_at[control.key]:
            return False
        self._lit = control.rect, now + _LIT_SECONDS
        if not control.is_bell:
            # It stays on the screen until the table answers, and a second press would only be refused.
            self._ready_at[control.key], self._chosen = now + SETTLE_SECONDS, None
        return True

    def step(self, by: int) -> None:
        """To the next button, or with -1 the one before."""
        if buttons := self.buttons:
            at = buttons.index(self.focused) + by if self.focused else 0
            self._chosen = buttons[at % len(buttons)], self._forward

    def move(self, right: int, down: int) -> None:
        """To the nearest button in that direction, or else round to the next."""
        origin = self.focused

        def distance(control: Control) -> float:
            assert origin is not None
            x, y = pygame.Vector2(control.rect.center) - origin.rect.center
            ahead, aside = x * right + y * down, abs(x * down + y * right)
            return ahead + 3 * aside if ahead > 1 else math.inf

        if origin and distance(nearest := min(self.buttons, key=distance)) < math.inf:
            self._chosen = nearest, self._forward
        else:
            self.step(right + down)

    @property
    def _forward(self) -> Control | None:
        return next((control for control in self.buttons if control.forward), None)
