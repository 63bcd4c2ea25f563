"""Each scene lays one kind of moment out on a canvas. This picks the scene, and puts the overlays on it."""

from msgspec.structs import replace

from appliance.display.scenes import ending, lesson, lobby, overlays, splashes
from appliance.display.scenes.overlays import draw_waiting
from appliance.kit.display import frame
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Showing
from appliance.kit.view import View

__all__ = ["draw", "draw_failure", "draw_waiting"]

_MARGINS = (18, 14)


def draw(canvas: Canvas, showing: Showing) -> None:
    unfinished = showing.view.game if showing.view.playing else None
    if _is_left_over(showing.view):
        showing = showing._replace(
            view=replace(showing.view, game=None, ending=None, paused=False), beat=None
        )
    view = showing.view
    area = overlays.draw_notices(canvas, showing, canvas.area.inset(*_MARGINS))
    if view.lesson:
        lesson.draw(canvas, showing, view.lesson, area)
    # The last move is shown to its end first.
    elif view.ending and view.ending.stage != "score" and not showing.beat:
        ending.draw(canvas, showing, view.ending, area)
    elif view.game:
        scenes_of(view.game).draw(canvas, showing, view.game, area)
    else:
        lobby.draw(canvas, showing, area, unfinished)
    # In a game the join code and the last line stay lit: a held game may be waiting for either.
    overlays.draw_hold(canvas, showing, frame.bands(canvas, area)[1] if view.game or view.lesson else area)
    splashes.draw(canvas, showing)


def draw_failure(canvas: Canvas, showing: Showing) -> None:
    """In place of a scene that raised. It uses nothing of any game's."""
    area = overlays.draw_notices(canvas, showing, canvas.area.inset(*_MARGINS))
    body = overlays.draw_apology(canvas, showing, area)
    overlays.draw_question(canvas, showing, body)


def _is_left_over(view: View) -> bool:
    """Last time's game is shown only if it is unfinished and one of its players has come back."""
    back = (it for it in view.players if it.id in view.playing and not (it.bot or it.absent))
    return view.last_time and not any(back)
