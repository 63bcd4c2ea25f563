"""All that a scene is drawn from."""

from typing import NamedTuple

from appliance.games.just_chillin.display.beats import Beat
from appliance.kit.rules import Note, PlayerId
from appliance.table.view import PlayerView, View


class Showing(NamedTuple):
    view: View
    # The latest notes to arrive while we were watching. Only these set things moving.
    news: tuple[Note, ...] = ()
    # The step of a Just Chillin move that is being shown.
    beat: Beat | None = None
    # The note that is being shouted.
    splash: Note | None = None
    # What is left of the turn by our own clock.
    seconds: int = 0
    # What is wrong between us and the table.
    trouble: str | None = None

    def name(self, id: PlayerId | None) -> str:
        return self.view.names.get(id or "", "Someone")

    def player(self, id: PlayerId | None) -> PlayerView | None:
        return next((player for player in self.view.players if player.id == id), None)

    def latest(self, kind: str) -> Note | None:
        return next((note for note in reversed(self.news) if note.kind == kind), None)
