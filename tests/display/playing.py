"""A whole display at a table on loopback, worked by SDL's events and a clock that the test turns."""

import time

import pygame

from appliance.display.app import Display
from appliance.display.client.link import Link
from appliance.kit.display.controls import SETTLE_SECONDS
from tests.party import Phone

SIZE = (400, 240)
_PATIENCE_SECONDS = 15


class Box:
    def __init__(self, party, size=SIZE, keyboard=False):
        self.party, self.screen, self.now = party, pygame.Surface(size), 0.0
        self.link = Link(f"http://127.0.0.1:{party.port}", party.on.key_file, party.folder)
        self.display = Display(self.link, size, appliance=not keyboard, clock=lambda: self.now)
        self.projector, self.focus = self.display.projector, self.display.projector.focus
        self.display.follow()
        self.look()

    def close(self):
        self.link.hang_up()

    def until(self, condition):
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < give_up, "The display never caught up"
            self.display.listen(0.005)

    def look(self):
        """Once the table has answered, paint all that it has said."""
        director = self.projector.director

        def caught_up():
            self.link.wait_for_answers()
            view, moment = director.view, self.party.table.moment
            phone = self.as_a_phone.phone_view
            sharing = phone.phone.players if phone else ()
            return view and not director.lost and (view.version, view.sharing) == (moment.version, sharing)

        self.until(caught_up)
        self.frame()

    def frame(self):
        patches = self.display.frame(self.screen, self.now)
        while self.projector.behind:
            patches += self.display.frame(self.screen, self.now)
        assert not self.projector.faults
        return patches

    def settle(self):
        """Wait until what is on the screen takes a press."""
        self.look()
        while True:
            before = [control.key for control in self.focus.controls]
            self.now += SETTLE_SECONDS + 0.01
            self.frame()
            if before == [control.key for control in self.focus.controls]:
                return

    def lay_flat(self):
        self.party.on.box.change_settings({"layout": "flat"})
        self.until(lambda: self.view.box.layout == "flat")
        self.frame()

    def wait(self, seconds):
        self.party.wait(seconds)
        self.now += seconds
        self.look()

    @property
    def view(self):
        return self.projector.director.view

    @property
    def as_a_phone(self):
        return Phone(self.party, self.link._seat.cookie.partition("=")[2])

    @property
    def labels(self):
        return [control.label for control in self.focus.buttons]

    @property
    def texts(self):
        return [sprite.name for sprite in self.projector.scene.sprites if sprite.role == "text"]

    def control(self, label):
        assert label in self.labels, f"{label} is not among {self.labels}"
        return self.focus.buttons[self.labels.index(label)]

    def post(self, kind, **fields):
        self.display.console.handle(pygame.Event(kind, **fields), self.screen.size, self.now)

    def on_panel(self, control):
        """From 0 to 1 across the panel, which does not turn with the picture."""
        (x, y), rotation = control.rect.center, self.view.box.rotation
        wide, tall = self.screen.size[:: -1 if rotation % 180 else 1]
        x, y = x / wide, y / tall
        return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[rotation]

    def finger(self, control):
        x, y = self.on_panel(control)
        self.post(pygame.FINGERDOWN, x=x, y=y, touch_id=1)

    def touch(self, *labels):
        for label in labels:
            self.settle()
            self.finger(self.control(label))
            self.look()

    def key(self, key):
        self.post(pygame.KEYDOWN, key=key)
        self.look()

    def ring(self, by_touch=False):
        if by_touch:
            self.settle()
            self.finger(next(control for control in reversed(self.focus.controls) if control.is_bell))
        else:
            self.post(pygame.KEYDOWN, key=pygame.K_SPACE)
        self.until(lambda: "bell" in self.projector.director.cues(self.now))
        self.look()
