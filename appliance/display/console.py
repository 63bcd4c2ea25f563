"""Playing at the box: from touches and keys to presses, and from presses to requests of the table."""

import math
from collections.abc import Callable, Mapping

import pygame
from msgspec.structs import replace

from appliance.display.client.link import Link, LinkEvent
from appliance.display.client.pointing import pressed_at
from appliance.display.projector import Projector
from appliance.display.scenes import menus
from appliance.kit.display.controls import (
    Control,
    Face,
    Headcount,
    Listed,
    Page,
    Pick,
    Regular,
    Ring,
    Setting,
    Typing,
)
from appliance.kit.display.pictures import Size
from appliance.kit.display.showing import Showing
from appliance.kit.view import View

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
# A presenter has the last two.
_STEPS = {pygame.K_TAB: 1, pygame.K_PAGEDOWN: 1, pygame.K_PAGEUP: -1}
_LATE_RING_SECONDS = 2.5
_MOST_TYPED = 200
# A stray touch must not leave a menu over the lobby all evening.
_UNSEATED_MENU_SECONDS = 20


class Console:
    def __init__(self, link: Link, projector: Projector, tell: Callable[[LinkEvent], None]) -> None:
        self._link, self._projector, self._tell = link, projector, tell
        self._focus = projector.focus
        self._phase: object = None
        self._used_at = self._bell_free_at = 0.0
        # Whoever asked for a secret before this display came on may not be the one who is looking now.
        self._asked_here = False

    def note(self, **local: object) -> None:
        self._projector.local = self._projector.local._replace(**local)  # type: ignore[arg-type]

    def forget_who_asked(self) -> None:
        """The table or the monitor has gone, so a secret goes too, until it is asked for again."""
        self._asked_here = False
        if view := self._projector.director.view:
            self._projector.director.view = _without_secrets(view)

    def see(self, view: View, now: float) -> View:
        """Returns as much of it as may be shown."""
        showing, game = Showing(view), view.game
        phase = (game and (game.name, game.phase), view.paused, view.question, view.lesson, showing.seated)
        if phase != self._phase:
            self._phase = phase
            self.note(picked=None, page=0)
        in_use = showing.awaits_a_ring or showing.revealing
        self._bell_free_at = math.inf if in_use else min(self._bell_free_at, now + _LATE_RING_SECONDS)
        if not self._asked_here and (hide := showing.move("hand_to", player=None)):
            self._link.send(hide, lambda event: None)
            return _without_secrets(view)
        self._asked_here = True
        return view

    def tend(self, now: float) -> None:
        view, idle = self._projector.director.view, now - self._used_at > _UNSEATED_MENU_SECONDS
        if idle and self._projector.local.picked and view and not Showing(view).seated:
            self.note(picked=None, page=0)

    def handle(self, event: pygame.Event, screen: Size, now: float) -> bool:
        """Returns whether the event has been dealt with."""
        if point := pressed_at(event, screen, self._projector.box.rotation):
            if event.type == pygame.FINGERDOWN:
                self.note(touch=True)
            control = self._focus.at(point)
            if control and (self._projector.box.touch_bell or not control.is_bell):
                self._press(control, now)
            return True
        if isinstance(self._projector.local.picked, Typing) and self._type(event):
            return True
        return event.type == pygame.KEYDOWN and self._key(event, now)

    def enter(self, now: float) -> None:
        if control := self._focus.focused:
            self._press(control, now)

    def hear_bell(self, now: float) -> None:
        """Where the game has no use for a ring, it moves the focus: so the bell and one button can choose."""
        if control := next((it for it in self._focus.controls if it.on_bell), None):
            self._press(control, now)
        elif now > self._bell_free_at and len(self._focus.buttons) > 1:
            self._used_at = now
            self._focus.step(1)

    def _key(self, event: pygame.Event, now: float) -> bool:
        self._used_at = now
        if event.key == pygame.K_SPACE:
            self._link.ring(self._tell)
        elif event.key in _ENTER:
            self.enter(now)
        elif event.key in _ARROWS:
            self._focus.move(*_ARROWS[event.key])
        elif event.key in _STEPS:
            self._focus.step(-1 if getattr(event, "mod", 0) & pygame.KMOD_SHIFT else _STEPS[event.key])
        elif event.key == pygame.K_ESCAPE and self._projector.local.picked:
            self.note(picked=None, page=0)
        else:
            if pygame.K_a <= event.key <= pygame.K_z:
                self.note(keyboard=True)
            return False
        return True

    def _type(self, event: pygame.Event) -> bool:
        typed = self._projector.local.typed
        if event.type == pygame.TEXTINPUT:
            self.note(typed=(typed + event.text)[:_MOST_TYPED])
        elif event.type != pygame.KEYDOWN or event.key in (*_ENTER, *_ARROWS, *_STEPS, pygame.K_ESCAPE):
            return False
        elif event.key == pygame.K_BACKSPACE:
            self.note(typed=typed[:-1])
        return True

    def _press(self, control: Control, now: float) -> None:
        if not self._focus.press(control, now):
            return
        self._used_at = now
        match control.does:
            case Ring(team):
                self._link.ring(self._tell, team)
            case Face(edge):
                self.note(faced=edge)
            case Pick(what):
                self.note(picked=what, page=0, typed="")
                if what == menus.REGULARS:
                    self._link.fetch_regulars(self._tell)
            case Page(number):
                self.note(page=number)
            case Headcount(people):
                self._link.seat(people, self._tell)
            case Regular(id):
                self._link.seat_regular(id, self._tell)
            case Setting(name, value):
                self._link.change_setting(name, value, self._tell)
            case Mapping() as move:
                self._send(move)

    def _send(self, move: Listed) -> None:
        local = self._projector.local
        typing = isinstance(local.picked, Typing)
        self._link.send({**move, "text": local.typed} if typing else move, self._tell)
        # Its menu closes, so that a bot is seen to sit down.
        if typing or local.picked == menus.BOTS:
            self.note(picked=None, typed="")


def _without_secrets(view: View) -> View:
    return replace(view, private=None, beside={}, hint=None, hint_reason=None, practice_word=None, moves=())
