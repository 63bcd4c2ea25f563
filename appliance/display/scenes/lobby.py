"""The lobby: the code to scan, who has come, what they could play, and how the night has gone."""

from appliance.display.scenes import guests
from appliance.kit import catalog
from appliance.kit.display import joining, tallies
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.frame import GAP, draw_news
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _
from appliance.kit.palette import CREAM, GOLD, INK, MUTED
from appliance.kit.rules import PublicView

_MOST_GAMES = 6


def draw(canvas: Canvas, showing: Showing, area: Area, unfinished: PublicView | None) -> None:
    """`unfinished` is last time's game, if it waits for its players."""
    view, count = showing.view, len(guests.present(showing))
    foot, area = area.bottom(76 if canvas.tall else 46, 8)
    if view.question or showing.caption or (view.notes and not view.last_time):
        draw_news(canvas, showing, foot)
    else:
        canvas.text(_("Your phone is your hand. Nothing to install."), foot, 34, face="bold")
    crowd = count > 12
    if canvas.tall:
        door, room = area.top(area.h * (0.44 if crowd else 0.54), GAP)
    else:
        door, room = area.left(520 if view.box.hotspot else 490, GAP + 6)
    if not (canvas.tall and crowd):
        logo, door = door.top(124, 8)
        canvas.art("logo", logo)
    joining.draw(canvas, view.box, door)
    lists = [(_("Tonight"), tallies.standings(view.memory)), (_("Records"), tallies.records(view.memory))]
    if view.last_time:
        shelf, room = room.bottom(150, GAP)
        _last_time(canvas, shelf, unfinished)
    elif lists := [(title, entries) for title, entries in lists if entries]:
        shelf, room = room.bottom(136 if count > 8 else 170, GAP)
        for (title, entries), cell in zip(lists, shelf.columns(len(lists), GAP), strict=True):
            tallies.draw(canvas, title, entries, cell)
    elif catalog.games() and not crowd:
        shelf, room = room.bottom(150, GAP)
        _games(canvas, shelf, bool(guests.line_up(showing)))
    guests.draw(canvas, showing, room)


def _last_time(canvas: Canvas, area: Area, unfinished: PublicView | None) -> None:
    canvas.panel(area, CREAM, 22, GOLD)
    picture, words = area.inset(14, 10).left(96, 14)
    canvas.art(unfinished.name if unfinished else "bell", picture)
    top, rest = words.rows(2)
    if unfinished:
        title = _("An unfinished game of {game} is waiting", game=catalog.games()[unfinished.name].title)
    else:
        title = _("Is this a new night?")
    canvas.title(title, top, 38, INK, "left")
    canvas.text(
        _("Choose on your phone: start fresh, or carry on from last time."), rest, 27, INK, "left", "bold"
    )


def _games(canvas: Canvas, area: Area, teams: bool) -> None:
    games = list(catalog.games().values())[:_MOST_GAMES]
    for game, cell in zip(games, area.columns(len(games), GAP if len(games) <= 2 else 6), strict=True):
        canvas.panel(cell, radius=22)
        if len(games) > 2:
            title, picture = cell.inset(4, 6).bottom(54, 2)
            canvas.art(game.name, picture)
            canvas.title(game.title, title, 24, GOLD)
            continue
        picture, words = cell.inset(10).left(min(cell.w * 0.27, cell.h), 10)
        canvas.art(game.name, picture)
        top, words = words.top(36)
        foot, middle = words.bottom(26)
        canvas.title(game.title, top, 32, GOLD, "left")
        canvas.text(game.pitch, middle, 25, CREAM, "left")
        for_whom = _("Bottles show teams") if teams and game.has_teams else game.for_whom
        canvas.text(for_whom, foot, 23, MUTED, "left")
