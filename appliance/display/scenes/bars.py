"""The bar of buttons wherever the table fills it, and not a game: lessons, endings and the bell."""

from appliance.display.scenes import menus
from appliance.kit.display import buttons
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Pick
from appliance.kit.display.game_scenes import scenes_of
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _
from appliance.kit.palette import PANEL

PLAY_HERE = Button(_("Play here"), Pick(menus.HEADCOUNT), forward=True, colour=PANEL)


def of_the_table(showing: Showing) -> list[Button] | None:
    """None if there is no bar, or the game draws its own."""
    view = showing.view
    if not showing.seated:
        if view.game and _is_deserted(showing):
            return [PLAY_HERE]
        touched = showing.local.touch and view.box.touch_bell and view.box.layout == "upright"
        return [] if view.bell_is_live and touched else None
    if view.lesson and view.lesson.practice:
        tried = view.practice_word is not None
        return [
            Button(_("Another word") if tried else _("I’ll try"), showing.move("practise"), not tried),
            Button(_("Finish the lesson"), showing.move("skip_lesson"), tried),
        ]
    if view.lesson:
        return [
            Button(_("Skip the lesson"), showing.move("skip_lesson")),
            Button(_("Next"), showing.move("next_slide"), forward=True),
        ]
    if skip := showing.move("skip_reveal"):
        return [Button(_("Just tell us!"), skip, forward=True)]
    if view.ending:
        again = scenes_of(view.game).again(showing, view.game)
        lobby = Button(_("Lobby"), showing.move("to_lobby"), forward=not again)
        return [lobby, Button(_("Play again"), again, forward=True)]
    return None


def draw(canvas: Canvas, showing: Showing, bar: list[Button], area: Area) -> Area:
    """Returns the room above it."""
    view = showing.view
    if bar and not showing.seated:
        foot, area = area.bottom(buttons.fingertip(canvas), buttons.SPACING)
        buttons.row(canvas, showing, bar, foot.at_most(300, foot.h))
        return area
    rings = view.lesson.practice if view.lesson else view.ending is not None and not showing.revealing
    return buttons.bar(canvas, showing, bar, area, bell=rings)


def way_out(showing: Showing) -> list[Button]:
    """From a finished game whose scene cannot be drawn."""
    return [Button(_("Lobby"), showing.move("to_lobby"), forward=True)] if showing.view.ending else []


def _is_deserted(showing: Showing) -> bool:
    """With every phone gone, nobody else could clear the game away."""
    view = showing.view
    return all(it.bot or it.absent or it.id in view.away for it in view.players)
