"""The lobby: the code to scan, who has come, what they could play, and how the night has gone."""

from typing import Any

from appliance.display.scenes import bars, guests, menus
from appliance.kit import catalog
from appliance.kit.display import buttons, joining, tallies
from appliance.kit.display.area import Area
from appliance.kit.display.buttons import SPACING, Button
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Listed, Pick
from appliance.kit.display.frame import GAP, Heading, draw_news, surround
from appliance.kit.display.showing import Showing
from appliance.kit.game import Game
from appliance.kit.messages import _, pgettext
from appliance.kit.palette import CREAM, GOLD, INK, MUTED
from appliance.kit.rules import PublicView, Seat

_MOST_GAMES = 6
_PLAY_HERE = 180
_NO_PHONE = _("No phone? Press “Play here”.")


def draw(canvas: Canvas, showing: Showing, area: Area, unfinished: PublicView | None) -> None:
    """`unfinished` is last time's game, if it waits for its players."""
    view, count = showing.view, len(guests.present(showing))
    # Last time's people at the box must say whether to carry on, like anyone else.
    choosing = showing.seated or (view.last_time and bool(view.sharing))
    size, whole = buttons.fingertip(canvas), area
    if canvas.flat:
        headline = _("Scan to play") if view.box.url else _("Who’s hungry?")
        surround(canvas, showing, Heading("phone", headline, ["" if choosing else _NO_PHONE], CREAM), area)
    else:
        foot, area = area.bottom(size if canvas.tall else 46, 8)
        _foot(canvas, showing, foot if choosing else foot.right(_PLAY_HERE, GAP)[1], choosing)
    crowd = count > 12
    if canvas.tall:
        door, room = area.top(area.h * (0.44 if crowd else 0.54), GAP)
    else:
        door, room = area.left(520 if view.box.hotspot else 490, GAP + 6)
    if not (canvas.flat or (canvas.tall and crowd)):
        logo, door = door.top(124, 8)
        canvas.art("logo", logo)
    joining.draw(canvas, view.box, door)
    lists = [(_("Tonight"), tallies.standings(view.memory)), (_("Records"), tallies.records(view.memory))]
    if choosing:
        shelf, room = room.bottom(size, SPACING)
        buttons.row(canvas, showing, _nights(showing) if view.last_time else _menus(showing), shelf)
    else:
        corner = whole.bottom(size)[0].right(_PLAY_HERE)[0]
        # With no code to scan, it is the only way in.
        buttons.draw(canvas, bars.PLAY_HERE if view.box.url else bars.PLAY_HERE._replace(colour=None), corner)
        room = room._replace(h=min(room.h, corner.y - 8 - room.y))
    if view.last_time:
        shelf, room = room.bottom(150, GAP)
        _last_time(canvas, shelf, unfinished, choosing)
    elif choosing:
        shelf, room = room.bottom(140, SPACING)
        starts = _starts(showing)
        buttons.grid(canvas, showing, starts, shelf, min(len(starts), 3))
    elif (lists := [it for it in lists if it[1]]) and not (canvas.flat and count > 8):
        shelf, room = room.bottom(136 if count > 8 or canvas.flat else 170, GAP)
        for (title, entries), cell in zip(lists, shelf.columns(len(lists), GAP), strict=True):
            tallies.draw(canvas, title, entries, cell)
    elif catalog.games() and count <= (4 if canvas.flat else 12):
        shelf, room = room.bottom(150, GAP)
        _games(canvas, shelf, bool(guests.line_up(showing)))
    guests.draw(canvas, showing, room)


def _foot(canvas: Canvas, showing: Showing, area: Area, choosing: bool) -> None:
    view = showing.view
    if view.question or showing.caption or view.talking_points or (view.notes and not view.last_time):
        draw_news(canvas, showing, area)
    elif not choosing:
        by_phone = view.box.url and not showing.local.touch
        line = _("Your phone is your hand. Nothing to install.") if by_phone else _NO_PHONE
        canvas.text(line, area, 34, face="bold")


def _menus(showing: Showing) -> list[Button]:
    return [
        Button(_("People and bots"), Pick(menus.PEOPLE)),
        Button(_("How to play"), Pick(menus.LESSONS) if showing.move("teach") else None),
        Button(pgettext("a menu", "More"), Pick(menus.MORE)),
    ]


def _nights(showing: Showing) -> list[Button]:
    view, fresh = showing.view, showing.move("start_fresh")
    resumes = fresh is None or not set(view.sharing).isdisjoint(view.playing)
    return [
        Button(_("Carry on"), showing.move("carry_on"), resumes),
        Button(_("Start fresh"), fresh, not resumes),
    ]


def _starts(showing: Showing) -> list[Button]:
    """A game for teams is the way forward if there are people for one, since it leaves nobody waiting."""
    playing = (it for it in guests.present(showing) if not it.sitting_out)
    seats = [Seat(it.id, bool(it.bot), it.team) for it in playing]
    starts = {game: _start(showing, game, seats) for game in catalog.games().values()}
    bots = any(seat.bot for seat in seats)
    first = min(starts, key=lambda game: (not starts[game], not (game.bots_fill if bots else game.has_teams)))
    return [
        Button(game.title, move, game is first, game.name, game.pitch_for(seats) if move else game.for_whom)
        for game, move in starts.items()
    ]


def _start(showing: Showing, game: Game[Any], seats: list[Seat]) -> Listed | None:
    if move := showing.move("start", game=game.name):
        return move
    fallback = game.fallback_start(seats)
    return showing.move(str(fallback.__struct_config__.tag)) if fallback else None


def _last_time(canvas: Canvas, area: Area, unfinished: PublicView | None, here: bool) -> None:
    canvas.panel(area, CREAM, 22, GOLD)
    picture, words = area.inset(14, 10).left(96, 14)
    canvas.art(unfinished.name if unfinished else "bell", picture, rings=False)
    top, rest = words.rows(2)
    if unfinished:
        title = _("An unfinished game of {game} is waiting", game=catalog.games()[unfinished.name].title)
    else:
        title = _("Is this a new night?")
    canvas.title(title, top, 38, INK, "left")
    if here:
        more = _("Starting fresh clears the standings, teams, bots and any secret words.")
    else:
        more = _("Choose on your phone: start fresh, or carry on from last time.")
    canvas.text(more, rest, 27, INK, "left", "bold")


def _games(canvas: Canvas, area: Area, teams: bool) -> None:
    games = list(catalog.games().values())[:_MOST_GAMES]
    for game, cell in zip(games, area.columns(len(games), GAP if len(games) <= 2 else 6), strict=True):
        canvas.panel(cell, radius=22)
        # Whoever wants a game touches its picture first.
        canvas.control(Pick(menus.HEADCOUNT), cell)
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
