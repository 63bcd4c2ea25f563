"""Each scene lays one kind of moment out on a canvas. This picks the scene, and puts the overlays on it."""

from appliance.display.canvas import Canvas
from appliance.display.game_scenes import scenes_of
from appliance.display.scenes import ending, frame, lobby, overlays, splashes
from appliance.display.scenes.overlays import draw_waiting
from appliance.display.showing import Showing

__all__ = ["draw", "draw_waiting"]


def draw(canvas: Canvas, showing: Showing) -> None:
    area = overlays.draw_notices(canvas, showing, canvas.area.inset(18, 14))
    shown = showing.view.ending
    # The last move is shown to its end first.
    if shown and shown.stage != "score" and not showing.beat:
        ending.draw(canvas, showing, shown, area)
    elif game := showing.view.game:
        scenes_of(game).draw(canvas, showing, game, area)
    else:
        lobby.draw(canvas, showing, area)
    # In a game the join code and the last line stay lit: a held game may be waiting for either.
    overlays.draw_hold(canvas, showing, frame.bands(canvas, area)[1] if showing.view.game else area)
    splashes.draw(canvas, showing)
