"""The lobby: the code to scan, who has come, what they could play, and how the night has gone."""

import math

from appliance.art.palette import CREAM, FLAME, GOLD, GROUND, MUTED, PANEL, SUITS, TEAMS, blend
from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.motion import Motion, drop
from appliance.display.scenes import joining, people, tallies
from appliance.display.scenes.frame import GAP, draw_news
from appliance.display.showing import Showing
from appliance.games.hot_words.state import TEAM_NAMES
from appliance.games.just_chillin.state import MOST_PLAYERS
from appliance.table.view import PlayerView
from appliance.text import counted

_GAMES = (
    ("just-chillin", "Just Chillin", f"Dodge the chilies. 1 to {MOST_PLAYERS} players, bots welcome."),
    ("hot-words", "Hot Words", "Describe it, but mind the bell. Teams, or 2 to 3 together."),
)
_SEAT = blend(PANEL, CREAM, 0.08)


def draw(canvas: Canvas, showing: Showing, area: Area) -> None:
    view = showing.view
    foot, area = area.bottom(60 if canvas.tall else 46, 8)
    if view.notes:
        draw_news(canvas, showing, foot)
    else:
        canvas.text("Your phone is your hand. Nothing to install.", foot, 34, face="bold")
    crowd = len(view.players) > 12
    if canvas.tall:
        door, room = area.top(area.h * (0.42 if crowd else 0.52), GAP)
    else:
        door, room = area.left(520 if view.box.hotspot else 480, GAP + 6)
    logo, door = door.top(84 if canvas.tall and crowd else 124, 8)
    canvas.art("logo", logo)
    joining.draw(canvas, view.box, door)
    lists = [("Tonight", tallies.standings(view.memory)), ("Records", tallies.records(view.memory))]
    if lists := [(title, entries) for title, entries in lists if entries]:
        shelf, room = room.bottom(136 if crowd else 190, GAP)
        for (title, entries), cell in zip(lists, shelf.columns(len(lists), GAP), strict=True):
            tallies.draw(canvas, title, entries, cell)
    elif not crowd:
        shelf, room = room.bottom(150, GAP)
        _games(canvas, shelf)
    _guests(canvas, showing, room)


def _games(canvas: Canvas, area: Area) -> None:
    for (name, title, pitch), cell in zip(_GAMES, area.columns(2, GAP), strict=True):
        canvas.panel(cell, radius=22)
        picture, words = cell.inset(12).left(112, 10)
        canvas.art(name, picture)
        top, words = words.top(44)
        canvas.title(title, top, 32, GOLD, "left")
        canvas.text(pitch, words, 22, CREAM, "left")


def _guests(canvas: Canvas, showing: Showing, area: Area) -> None:
    players = showing.view.players
    canvas.panel(area, blend(GROUND, PANEL, 0.6), 26)
    top, area = area.inset(14, 8).top(42, 4)
    if not players:
        canvas.title("Who’s hungry?", top.moved(0, 20), 40, GOLD)
        words, area = area.inset(20).bottom(70)
        canvas.text("Point your phone’s camera at the code, and type your name.", words, 30)
        for at, (colour, cell) in enumerate(zip(SUITS, area.packed(4, 1, 6), strict=True)):
            with canvas.moving(Motion(("pepper", colour), cell, drop(at * 0.1))):
                canvas.art(f"pepper-{colour}", cell)
        return
    count, hint = top.left(top.w * 0.36)
    canvas.title(counted(len(players), "player"), count, 34, GOLD, "left")
    canvas.text("All here? Pick a game on any phone.", hint, 26, FLAME, "right", "bold")
    across = 2 if len(players) <= 12 else 3
    gap = 10 if math.ceil(len(players) / across) * 60 < area.h else 3
    for player, cell in zip(players, area.inset(0, 2).grid(len(players), across, gap, 104), strict=True):
        with canvas.moving(Motion(("guest", player.id), cell, drop(), glides=True)):
            _guest(canvas, showing, player, cell)


def _guest(canvas: Canvas, showing: Showing, player: PlayerView, area: Area) -> None:
    team = None if player.sitting_out or player.bot else player.team
    away = player.id in showing.view.away
    remarks = [
        "sitting out" if player.sitting_out else "",
        "phone away" if away else "",
        "" if team is None else TEAM_NAMES[team],
        f"{player.bot} bot" if player.bot else "",
        "shares a phone" if player.guest else "",
    ]
    remark = " · ".join(filter(None, remarks))
    fill = GROUND if player.sitting_out else _SEAT
    canvas.panel(
        area, fill, min(20, area.h / 3), _SEAT if team is None else TEAMS[team], 3 if area.h > 50 else 2
    )
    inside = area.inset(8, min(8, area.h * 0.06))
    picture, words = inside.left(min(inside.h, 76), 6)
    canvas.art(people.portrait(showing, player.id) if team is None or away else f"bottle-{team}", picture)
    if remark and words.h >= 50:
        foot, words = words.bottom(26)
        canvas.text(remark, foot, 22, MUTED if team is None else TEAMS[team], "left")
    elif player.sitting_out:
        end, words = words.right(canvas.width("out", 20), 4)
        canvas.text("out", end, 20, MUTED)
    canvas.title(showing.name(player.id), words, 42, MUTED if player.sitting_out else CREAM, "left")
