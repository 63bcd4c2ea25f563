"""A team's tasting board: who they are, how far they have come, and the Jalapeños that they hold."""

from appliance.games.hot_words.art.board import tasting_board
from appliance.games.hot_words.display import jalapenos, track
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import Area, Canvas, Motion, Showing, edges, people, slide
from appliance.kit.messages import Text, _, ngettext
from appliance.kit.palette import CREAM, GOLD, MUTED, TEAMS


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    """Every team's board. All show their rules if all can, and otherwise all show titles."""
    seated = [(team, edges.edge_of(at)) for at, team in enumerate(game.teams)]
    if canvas.flat:
        seated.sort(key=lambda seat: seat[1] == edges.NEAR)
    shelves = []
    for (team, edge), cell in zip(seated, area.rows(len(seated), 6), strict=True):
        with edges.facing(canvas, cell, edge):
            shelves.append((team, edge, cell, _board(canvas, showing, game, team, cell)))
    rules = all(jalapenos.rules_fit(canvas, team.jalapenos, shelf) for team, *_place, shelf in shelves)
    for team, edge, cell, shelf in shelves:
        with edges.facing(canvas, cell, edge):
            with canvas.moving(Motion(("held", team.team, len(team.jalapenos)), shelf, slide())):
                jalapenos.draw_lines(canvas, team.jalapenos, shelf, rules)
            if not team.jalapenos:
                canvas.text(_("No Jalapeño yet"), shelf.top(min(shelf.h, 40))[0], 24, CREAM, "left")


def _board(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> Area:
    """Returns the room that is left for the Jalapeños."""
    canvas.drawing(("tasting", team.team), area, lambda w, h: tasting_board(team.team, w, h))
    roomy = area.h > 190
    area = area.right(min(area.w * 0.07, area.h * 0.3))[1].inset(
        18, 12 if roomy else 10 if area.h > 150 else 6
    )
    side, area = area.left(66, 8)
    figure, bottle = side.top(min(side.h, 170))[0].bottom(max(36, min(side.h * 0.3, 52)))
    canvas.art(f"bottle-{team.team}", bottle)
    canvas.title(str(team.position), figure, 46)
    top, area = area.top(42 if roomy else 34 if area.h > 130 else 27)
    doing = _("choosing…") if team.choosing else _("up now") if team.team == game.active_team else ""
    remarks = " · ".join(map(str, filter(None, (doing, track.lap(team)))))
    state, name = top.right(min(canvas.width(remarks, 24, "bold"), top.w * 0.6), 6)
    fits = canvas.width(team.title, 24, "bold") <= name.w
    canvas.title(team.title if fits else team.name, name, 36, TEAMS[team.team], "left")
    canvas.text(remarks, state, 24, GOLD, "right", "bold")
    # Where four teams share what the box's buttons leave, the Jalapeños matter more than the names.
    if area.h < 64 and (canvas.flat or len(team.jalapenos) > 2):
        return area
    members, area = area.top(30 if roomy else 23)
    canvas.text(members_of(canvas, showing, team, members.w), members, 22, MUTED, "left")
    return area


def members_of(canvas: Canvas, showing: Showing, team: TeamView, room: float) -> Text:
    """As many names as there is room for, and a count of the rest."""
    names = people.roll_call(showing, team.players)
    for shown in range(len(names), 0, -1):
        text = ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        if canvas.width(text, 20) <= room:
            return text
    return ngettext("{count} player", "{count} players", len(names))
