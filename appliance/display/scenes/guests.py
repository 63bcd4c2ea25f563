"""The people in the lobby, and their teams."""

import math

from appliance.kit import catalog
from appliance.kit.display import edges, people
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.motion import Motion, drop
from appliance.kit.display.showing import Showing
from appliance.kit.display.typeset import Align
from appliance.kit.messages import Text, _, ngettext, pgettext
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
from appliance.kit.teams import team_name, team_title
from appliance.kit.view import PlayerView

_LEAST_TILE, _LEAST_PEPPER = 135, 60
# Fewer people than this would not play in teams of their own.
_FEWEST_FOR_TEAMS = 4
_TINTS = (POOL, FLAME, HEATS["ghost"], LEAF, GOLD)


def present(showing: Showing) -> list[PlayerView]:
    """Last time's bots wait with its absent people, until the table chooses to carry on."""
    view = showing.view
    return [player for player in view.players if not (player.absent or (player.bot and view.last_time))]


def line_up(showing: Showing) -> dict[PlayerId, int]:
    """Each person's team if a game started now."""
    teams = {id: team for team, ids in showing.view.line_up.items() for id in ids}
    wanted = len(teams) >= _FEWEST_FOR_TEAMS and any(game.has_teams for game in catalog.games().values())
    return teams if wanted else {}


def draw(canvas: Canvas, showing: Showing, area: Area) -> None:
    players, teams = present(showing), line_up(showing)
    canvas.panel(area, blend(GROUND, PANEL, 0.6), 26)
    if not players:
        return _nobody(canvas, showing, area.inset(14, 8))
    top, area = area.inset(14, 8).top(46, 0)
    count = ngettext("{count} player", "{count} players", len(players))
    left, hint = top.left(min(canvas.width(count, 34, "title"), top.w * 0.4), 16)
    canvas.title(count, left, 34, GOLD, "left")
    if not showing.view.last_time:
        canvas.text(_next_step(showing, players), hint, 26, FLAME, "right", "bold")
    if showing.view.team_names.keys() & teams.values():
        key, area = area.bottom(48, 2)
        _team_names(canvas, showing, key)
    if not (canvas.flat and teams):
        return _tiles(canvas, showing, players, area)
    # Each team's names face the edge at which it will sit.
    seats = {team: edges.edge_of(at) for at, team in enumerate(sorted(showing.view.line_up))}
    far = [it for it in players if it.id in teams and seats[teams[it.id]] == edges.FAR]
    near = [it for it in players if it not in far]
    rows = [math.ceil(len(here) / _across(canvas, len(here))) for here in (far, near)]
    halves = area.top(area.h * rows[0] / sum(rows))
    with edges.facing(canvas, area, edges.NEAR):
        for edge, here, half in zip((edges.FAR, edges.NEAR), (far, near), halves, strict=True):
            with edges.facing(canvas, half, edge):
                _tiles(canvas, showing, here, half)
    return None


def _next_step(showing: Showing, players: list[PlayerView]) -> Text:
    if not showing.seated:
        return _("All here? Pick a game on any phone.")
    peppers = sum(player.unnamed for player in players)
    return _("Decide who is who, then pick a game.") if peppers > 1 else _("Pick a game.")


def _across(canvas: Canvas, count: int) -> int:
    return 2 if count <= (4 if canvas.flat else 12) else 3


def _tiles(canvas: Canvas, showing: Showing, players: list[PlayerView], area: Area) -> None:
    teams = line_up(showing)
    across = _across(canvas, len(players))
    gap = 10 if math.ceil(len(players) / across) * 60 < area.h else 3
    tiles = area.inset(0, 4).packed(len(players), 1.1, 10, 230)
    cells = (
        tiles
        if tiles and tiles[0].h >= _LEAST_TILE
        else area.inset(0, 2).grid(len(players), across, gap, 104)
    )
    for player, cell in zip(players, cells, strict=True):
        with canvas.moving(Motion(("guest", player.id), cell, drop(), glides=True)):
            _guest(canvas, showing, player, teams.get(player.id), cell)


def _has_phones(showing: Showing) -> bool:
    return any(not it.bot and it.id not in showing.view.sharing for it in present(showing))


def _nobody(canvas: Canvas, showing: Showing, area: Area) -> None:
    title, area = area.top(12)[1].top(66, 8)
    canvas.title(_("Who’s hungry?"), title, 56, GOLD)
    words, area = area.inset(20, 10).bottom(70)
    if showing.view.box.url and not showing.seated:
        canvas.text(_("Point your phone’s camera at the code, and type your name."), words, 30)
    if area.h < _LEAST_PEPPER:
        return
    for at, (colour, cell) in enumerate(zip(SUITS, area.packed(4, 1, 6), strict=True)):
        with canvas.moving(Motion(("pepper", colour), cell, drop(at * 0.1))):
            canvas.art(f"pepper-{colour}", cell)


def _team_names(canvas: Canvas, showing: Showing, area: Area) -> None:
    teams = showing.view.line_up
    for team, cell in zip(teams, area.columns(len(teams), 8), strict=True):
        bottle, name = cell.left(22, 6)
        canvas.art(f"bottle-{team}", bottle)
        canvas.title(team_name(team, showing.view.team_names.get(team)), name, 30, TEAMS[team], "left")


def _guest(canvas: Canvas, showing: Showing, player: PlayerView, lined_up: int | None, area: Area) -> None:
    team = None if player.sitting_out or player.bot else player.team
    away = player.id in showing.view.away
    remarks = (
        (player.sitting_out, _("sitting out")),
        (away, _("phone away")),
        (team is not None, team_title(team_name(team or 0, showing.view.team_names.get(team or 0)))),
        (player.id in showing.view.sharing and _has_phones(showing), _("plays here")),
        (player.guest and player.id not in showing.view.sharing, _("shares a phone")),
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
    if pictured and lined_up is not None:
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
        out = pgettext("very short for “sitting out”", "out")
        end, words = words.right(canvas.width(out, 20), 4)
        canvas.text(out, end, 20, MUTED)
    canvas.title(showing.name(player.id), words, 40, MUTED if player.sitting_out else CREAM, align)
