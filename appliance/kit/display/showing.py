"""All that a scene is drawn from."""

from typing import Any, NamedTuple

from appliance.kit.display.controls import Listed, Regular
from appliance.kit.messages import _
from appliance.kit.rules import Note, PlayerId
from appliance.kit.view import PlayerView, View


class Beat(NamedTuple):
    """One step of a move that is several events, with the game's public view before and after it."""

    note: Note
    before: Any
    after: Any
    seconds: float


class Local(NamedTuple):
    """What this display knows and the table does not."""

    # The `what` of the last `Pick`: a lifted card, or an open menu.
    picked: Any = None
    page: int = 0
    typed: str = ""
    keyboard: bool = False
    touch: bool = False
    # Lying flat: the edge that last asked to be faced.
    faced: int = 0
    regulars: tuple[Regular, ...] = ()


class Showing(NamedTuple):
    view: View
    # The latest notes to arrive while we were watching. Only these set things moving.
    news: tuple[Note, ...] = ()
    # The step of a move that is being shown.
    beat: Beat | None = None
    # The note that is being shouted.
    splash: Note | None = None
    # What is left of the turn by our own clock.
    seconds: int = 0
    # What is wrong between us and the table.
    trouble: str | None = None
    # What the host is saying.
    caption: str | None = None
    local: Local = Local()

    @property
    def seated(self) -> bool:
        """People play at the box, so it has buttons. Last time's count only while their game waits."""
        view = self.view
        own = (it for it in view.players if it.id in view.sharing)
        return any(not it.absent or it.id in view.playing for it in own)

    @property
    def awaits_a_ring(self) -> bool:
        """The game, a question or a practice word has a use for the bell."""
        view = self.view
        asked = view.question is not None and view.question.needs == "ring"
        return view.bell_is_live or asked or (view.lesson is not None and view.lesson.practice)

    @property
    def revealing(self) -> bool:
        return self.view.ending is not None and self.view.ending.stage == "reveal"

    def moves(self, kind: str, **fields: object) -> list[Listed]:
        """The moves of this type that are listed for the people at the box."""
        of_kind = (move for move in self.view.moves if move["type"] == kind)
        return [move for move in of_kind if all(move.get(name) == it for name, it in fields.items())]

    def move(self, kind: str, **fields: object) -> Listed | None:
        return next(iter(self.moves(kind, **fields)), None)

    def name(self, id: PlayerId | None) -> str:
        return str(self.view.names.get(id or "", _("Someone")))

    def player(self, id: PlayerId | None) -> PlayerView | None:
        return next((player for player in self.view.players if player.id == id), None)

    def latest(self, kind: str) -> Note | None:
        return next((note for note in reversed(self.news) if note.kind == kind), None)
