"""What the display needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar, NamedTuple

from appliance.kit import catalog
from appliance.kit.display import buttons, plain_play
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Listed
from appliance.kit.display.edges import Side
from appliance.kit.display.showing import Beat, Showing
from appliance.kit.messages import Text
from appliance.kit.rules import Note, PublicView


class Splash(NamedTuple):
    """How a kind of note is shouted over the scene."""

    picture: str
    colour: str
    # Large, above the note's own text.
    shout: Text = ""


class Scenes(ABC):
    splashes: ClassVar[Mapping[str, Splash]] = {}
    # The kinds of note that take a splash off the screen at once.
    ends_splashes: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def draw(self, canvas: Canvas, showing: Showing, game: Any, area: Area) -> None:
        """Lay out the game's public view in this area."""

    def beats(self, before: Any, notes: Sequence[Note], now: Any) -> list[Beat] | None:
        """The steps between two public views, to be shown in turn. None lets those under way go on."""
        return None

    def shows_the_bell(self, game: Any) -> bool:
        """The scene itself says that the bell rang, so no splash need."""
        return False

    # For a screen that lies flat.

    def sides(self, game: Any) -> Sequence[Side]:
        """The teams. Each has a bell pad, at the edge that `edges.edge_of` gives for its place here."""
        return ()

    def faces(self, showing: Showing, game: Any) -> int | None:
        """The edge that the scene and its buttons are turned to. With None, the players turn it."""
        return None

    # For people who play at the box. `showing.view` then has their `moves` and `private`.

    def buttons(self, showing: Showing, game: Any) -> list[Button]:
        """Unless a game knows better, each listed move is labelled with its type and its fields."""
        return plain_play.buttons(showing)

    def draw_at_box(self, canvas: Canvas, showing: Showing, game: Any, area: Area) -> None:
        """In place of `draw` while the game is on: the scene with their buttons and their secret."""
        area = buttons.bar(canvas, showing, plain_play.curtain(showing) or self.buttons(showing, game), area)
        self.draw(canvas, showing, game, plain_play.draw_secret(canvas, showing, area))

    def other_starts(self, showing: Showing, name: str) -> list[Button]:
        """For the lobby's menu: ways to start the game of this name other than as printed."""
        kinds = (str(kind.__struct_config__.tag) for kind in catalog.games()[name].quick_starts)
        return [Button(plain_play.name_of(kind), showing.move(kind)) for kind in kinds]

    def again(self, showing: Showing, game: Any) -> Listed | None:
        """The move that Play again sends."""
        return showing.move("start", game=game.name)


def scenes_of(game: PublicView) -> Scenes:
    return scenes_named(game.name)


def load_all() -> None:
    """Import each game's scenes now, so that starting one does not stall a frame."""
    for name in catalog.games():
        # A game's fault is met again, and dealt with, when its scene is wanted.
        with suppress(Exception):
            scenes_named(name)


@cache
def scenes_named(name: str) -> Scenes:
    return catalog.games()[name].scenes()
