"""What can be pressed on the display, and what a press does."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pygame

# A control that has just appeared, or changed its meaning, takes no press for this long.
SETTLE_SECONDS = 0.75

# One of the view's `moves`.
Listed = Mapping[str, Any]


class Pick(NamedTuple):
    """Only the screen changes: `what` becomes `Showing.local.picked`, until the phase is another."""

    what: Any


class Page(NamedTuple):
    number: int


class Typing(NamedTuple):
    """Picked, it takes the keyboard's text for this move."""

    move: Listed
    title: str


class Ring(NamedTuple):
    """The table's bell, or a team's own."""

    team: int | None = None


class Face(NamedTuple):
    """Lying flat, the middle of the screen turns to this edge."""

    edge: int


class Headcount(NamedTuple):
    """People are seated at the box, or leave it, until there are this many."""

    people: int


class Regular(NamedTuple):
    """Someone whom the table remembers, to be seated at the box."""

    id: str
    name: str


class Setting(NamedTuple):
    name: str
    value: Any


Action = Listed | Pick | Page | Ring | Face | Headcount | Regular | Setting


class Control(NamedTuple):
    does: Action
    # In pixels of the upright picture.
    rect: pygame.Rect
    # With none, it takes a touch but never the focus.
    label: str = ""
    # The focus starts here.
    forward: bool = False
    # It takes a press as soon as it appears.
    quick: bool = False
    # The bell presses it too.
    on_bell: bool = False

    @property
    def key(self) -> str:
        """Another meaning or another place makes it another control."""
        return repr((self.does, self.label, tuple(self.rect)))

    @property
    def is_bell(self) -> bool:
        return isinstance(self.does, Ring)
