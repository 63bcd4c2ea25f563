"""Each scene lays one kind of moment out on a canvas. This picks the scene, and puts the overlays on it."""

from appliance.display.canvas import Canvas
from appliance.display.scenes import frame, lobby, overlays, splashes
from appliance.display.scenes.overlays import draw_waiting
from appliance.display.showing import Showing
from appliance.games.hot_words.display import scene as hot_words
from appliance.games.hot_words.rules.view import Public as HotWords
from appliance.games.just_chillin.display import scene as just_chillin
from appliance.games.just_chillin.rules.view import Public as JustChillin

__all__ = ["draw", "draw_waiting"]


def draw(canvas: Canvas, showing: Showing) -> None:
    area = overlays.draw_notices(canvas, showing, canvas.area.inset(18, 14))
    match showing.view.game:
        case JustChillin() as game:
            just_chillin.draw(canvas, showing, game, area)
        case HotWords() as meal:
            hot_words.draw(canvas, showing, meal, area)
        case None:
            lobby.draw(canvas, showing, area)
    # In a game the join code and the last line stay lit: a held game may be waiting for either.
    overlays.draw_hold(canvas, showing, frame.bands(canvas, area)[1] if showing.view.game else area)
    splashes.draw(canvas, showing)
