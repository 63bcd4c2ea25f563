"""The lobby: the code to scan, who has come, what they could play, and how the night has gone."""

import math

from appliance import catalog
from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.motion import Motion, drop
from appliance.display.scenes import joining, people, tallies
from appliance.display.scenes.frame import GAP, draw_news
from appliance.display.showing import Showing
from appliance.display.typeset import Align
from appliance.kit.palette import (
    CREAM,
    FLAME,
    GOLD,
    GROUND,
    HEATS,
    LEAF,
    MUTED,
    PANEL,
    POOL,
    SUITS,
    TEAMS,
    blend,
)
from appliance.kit.rules import PlayerId
from appliance.kit.teams import team_name
from appliance.kit.text import counted
from appliance.table.view import PlayerView

_LEAST_TILE = 135
# Fewer people than this would not play in teams of their own.
_FEWEST_FOR_TEAMS = 4
_TINTS = (POOL, FLAME, HEATS["ghost"], LEAF, GOLD)


def draw(canvas: Canvas, showing: Showing, area: Area) -> None:
    view = showing.view
    foot, area = area.bottom(60 if canvas.tall else 46, 8)
    if view.notes:
        draw_news(canvas, showing, foot)
    else:
        canvas.text("Your phone is your hand. Nothing to install.", foot, 34, face="bold")
    crowd = len(view.players) > 12
    if canvas.tall:
        door, room = area.top(area.h * (0.44 if crowd else 0.54), GAP)
    else:
        door, room = area.left(520 if view.box.hotspot else 490, GAP + 6)
    if not (canvas.tall and crowd):
        logo, door = door.top(124, 8)
        canvas.art("logo", logo)
    joining.draw(canvas, view.box, door)
    lists = [("Tonight", tallies.standings(view.memory)), ("Records", tallies.records(view.memory))]
    if lists := [(title, entries) for title, entries in lists if entries]:
        shelf, room = room.bottom(136 if len(view.players) > 8 else 170, GAP)
        for (title, entries), cell in zip(lists, shelf.columns(len(lists), GAP), strict=True):
            tallies.draw(canvas, title, entries, cell)
    elif not crowd:
        shelf, room = room.bottom(150, GAP)
        _games(canvas, shelf, bool(_line_up(showing)))
    _guests(canvas, showing, room)


def _line_up(showing: Showing) -> dict[PlayerId, int]:
    """Each person's team if a game started now."""
    teams = {id: team for team, ids in showing.view.line_up.items() for id in ids}
    return teams if len(teams) >= _FEWEST_FOR_TEAMS else {}


def _games(canvas: Canvas, area: Area, teams: bool) -> None:
    games = list(catalog.games().values())[:2]
    for game, cell in zip(games, area.columns(2, GAP), strict=False):
        name, title, pitch, players = game.name, game.title, game.pitch, game.for_whom
        canvas.panel(cell, radius=22)
        picture, words = cell.inset(12).left(cell.w * 0.32, 10)
        canvas.art(name, picture)
        top, middle, foot = words.inset(0, 6).rows(3)
        canvas.title(title, top, 34, GOLD, "left")
        canvas.text(pitch, middle, 25, CREAM, "left")
        canvas.text("Bottles show teams" if teams and game.has_teams else players, foot, 23, MUTED, "left")


def _guests(canvas: Canvas, showing: Showing, area: Area) -> None:
    players = showing.view.players
    canvas.panel(area, blend(GROUND, PANEL, 0.6), 26)
    top, area = area.inset(14, 8).top(42, 4)
    if not players:
        canvas.title("Who’s hungry?", top.moved(0, 20).inset(0, -12), 56, GOLD)
        words, area = area.inset(20).top(20)[1].bottom(70)
        if showing.view.box.url:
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
    tiles = area.inset(0, 4).packed(len(players), 1.1, 10, 230)
    cells = tiles if tiles[0].h >= _LEAST_TILE else area.inset(0, 2).grid(len(players), across, gap, 104)
    for player, cell in zip(players, cells, strict=True):
        with canvas.moving(Motion(("guest", player.id), cell, drop(), glides=True)):
            _guest(canvas, showing, player, cell)


def _guest(canvas: Canvas, showing: Showing, player: PlayerView, area: Area) -> None:
    team = None if player.sitting_out or player.bot else player.team
    away = player.id in showing.view.away
    remarks = (
        (player.sitting_out, "sitting out"),
        (away, "phone away"),
        (team is not None, str(team_name(team or 0))),
        (player.guest, "shares a phone"),
    )
    remark = next((text for applies, text in remarks if applies), "")
    tint = _TINTS[people.number(player.id) % len(_TINTS)] if team is None else TEAMS[team]
    fill = GROUND if player.sitting_out else blend(PANEL, tint, 0.3)
    canvas.panel(area, fill, min(24, area.h / 3), None if team is None else tint, 4 if area.h > 50 else 2)
    inside = area.inset(8, min(8, area.h * 0.06))
    tile = area.h >= _LEAST_TILE
    align: Align = "centre" if tile else "left"
    if tile:
        words, picture = inside.bottom(46 + 24 * bool(remark))
    else:
        picture, words = inside.left(min(inside.h, 76), 6)
    pictured = team is None or away
    if pictured and (lined_up := _line_up(showing).get(player.id)) is not None:
        if tile:
            bottle, picture = picture.at_most(picture.h * 1.4, picture.h).right(picture.h * 0.32)
            bottle = bottle.bottom(bottle.w * 2)[0]
        else:
            bottle, words = words.right(min(words.h / 2, 26), 4)
        canvas.art(f"bottle-{lined_up}", bottle)
    canvas.art(people.portrait(showing, player.id) if pictured else f"bottle-{team}", picture)
    if remark and words.h >= 50 and canvas.width(remark, 20) < words.w:
        foot, words = words.bottom(24)
        canvas.text(remark, foot, 21, CREAM, align)
    elif player.sitting_out:
        end, words = words.right(canvas.width("out", 20), 4)
        canvas.text("out", end, 20, MUTED)
    canvas.title(showing.name(player.id), words, 40, MUTED if player.sitting_out else CREAM, align)
