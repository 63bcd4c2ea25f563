"""Each scene lays one kind of moment out on a canvas. This picks the scene, and puts the overlays on it."""

from msgspec.structs import replace

from appliance.display.scenes import bars, ending, lesson, lobby, menus, overlays, rim, splashes
from appliance.display.scenes.overlays import draw_waiting
from appliance.kit.display import buttons, edges, frame, plain_play
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Showing
from appliance.kit.rules import PublicView
from appliance.kit.view import View

__all__ = ["draw", "draw_failure", "draw_waiting"]

_MARGINS = (18, 14)


def draw(canvas: Canvas, showing: Showing) -> None:
    unfinished = showing.view.game if showing.view.playing else None
    if _is_left_over(showing.view):
        showing = showing._replace(
            view=replace(showing.view, game=None, ending=None, paused=False), beat=None
        )
    with rim.lying_flat(canvas, showing):
        around = rim.lay_out(
            canvas, showing, overlays.draw_notices(canvas, showing, canvas.area.inset(*_MARGINS))
        )
        with edges.facing(canvas, around.middle, around.faced) as area:
            body = _scene(canvas, showing, area, unfinished)
        ribbons = rim.draw(canvas, showing, around)
        body = around.middle if canvas.flat else body
        if not overlays.draw_question(canvas, showing, body, around.faced):
            with edges.facing(canvas, canvas.area, around.faced):
                in_a_menu = menus.draw(canvas, showing)
            if not in_a_menu:
                overlays.draw_pause(canvas, showing, body)
        splashes.draw(canvas, showing, zip(around.strips, ribbons, strict=True), body)


def _scene(canvas: Canvas, showing: Showing, area: Area, unfinished: PublicView | None) -> Area:
    """Returns the part of it that a pause or a question covers."""
    view = showing.view
    own_bar = bars.of_the_table(showing)
    if own_bar is not None:
        area = bars.draw(canvas, showing, own_bar, area)
    if view.lesson:
        lesson.draw(canvas, showing, view.lesson, area)
    # The last move is shown to its end first.
    elif view.ending and view.ending.stage != "score" and not showing.beat:
        ending.draw(canvas, showing, view.ending, area)
    elif view.game and showing.seated and own_bar is None:
        scenes_of(view.game).draw_at_box(canvas, showing, view.game, area)
    elif view.game:
        scenes_of(view.game).draw(canvas, showing, view.game, area)
    else:
        lobby.draw(canvas, showing, area, unfinished)
    # In a game the join code and the last line stay lit: a held game may be waiting for either.
    return frame.bands(canvas, area)[1] if view.game or view.lesson else area


def draw_failure(canvas: Canvas, showing: Showing) -> None:
    """In place of a scene that raised. It uses nothing of any game's."""
    area = overlays.draw_notices(canvas, showing, canvas.area.inset(*_MARGINS))
    if showing.seated and showing.view.game:
        offered = plain_play.curtain(showing) or plain_play.buttons(showing) or bars.way_out(showing)
        area = buttons.bar(canvas, showing, offered, area)
    body = overlays.draw_apology(canvas, showing, area)
    if not overlays.draw_question(canvas, showing, body):
        menus.draw(canvas, showing)


def _is_left_over(view: View) -> bool:
    """Last time's game is shown only if it is unfinished and one of its players has come back."""
    back = (it for it in view.players if it.id in view.playing and not (it.bot or it.absent))
    return view.last_time and not any(back)
