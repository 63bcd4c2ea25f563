"""All that a scene is drawn from."""

from typing import Any, NamedTuple

from appliance.kit.messages import _
from appliance.kit.rules import Note, PlayerId
from appliance.kit.view import PlayerView, View


class Beat(NamedTuple):
    """One step of a move that is several events, with the game's public view before and after it."""

    note: Note
    before: Any
    after: Any
    seconds: float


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

    def name(self, id: PlayerId | None) -> str:
        return str(self.view.names.get(id or "", _("Someone")))

    def player(self, id: PlayerId | None) -> PlayerView | None:
        return next((player for player in self.view.players if player.id == id), None)

    def latest(self, kind: str) -> Note | None:
        return next((note for note in reversed(self.news) if note.kind == kind), None)
