"""The Ghost Pepper: the tied teams, at once or in turns, each racing to three words."""

from appliance.games.hot_words.display import jalapenos, speaking, talk
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE
from appliance.games.hot_words.rules.tie_break import seconds
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import GAP, Area, Canvas, Motion, Showing, edges, people, pop
from appliance.kit.messages import _
from appliance.kit.palette import CREAM, GOLD, GROUND, INK, MUTED, PANEL, TEAMS


def draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    teams = [team for team in game.teams if team.team in game.tied]
    if game.count_in or game.remaining_ms is not None:
        clock, area = area.top(200, GAP) if canvas.tall else area.left(200, GAP)
        speaking.draw_clock(canvas, showing, game, clock)
    top, area = area.top(100 if game.lines or area.h < 460 or canvas.flat else 160, GAP)
    for half in edges.both_ways(canvas, top, GAP, beside=True):
        if game.phase == "blame":
            sign = half.at_most(820, half.h)
            canvas.panel(sign, GOLD, 26)
            canvas.title(
                _("Ding! Play is held until someone says whose card goes."), sign.inset(24, 8), 48, INK
            )
        elif teams:
            jalapenos.draw_cards(canvas, teams[0].jalapenos, half)
    across = min(len(teams), 2) if canvas.tall else len(teams)
    for team, cell in zip(teams, area.grid(len(teams), max(across, 1), GAP, 480), strict=True):
        with edges.facing(canvas, cell, edges.edge_of(game.teams.index(team))):
            _lane(canvas, showing, game, team, cell)


def _lane(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL, 22, TEAMS[team.team])
    top, area = area.inset(12, 10).top(72, 6)
    bottle, top = top.left(40, 8)
    canvas.art(f"bottle-{team.team}", bottle)
    name, speaker = top.top(42)
    canvas.title(team.title, name, 38, TEAMS[team.team], "left")
    if team.speaker:
        player = people.roll_call(showing, (team.speaker,))[0]
        if team.speaker in game.options.excused:
            speaks = _("{player} speaks, excused", player=player)
        else:
            speaks = _("{player} speaks", player=player)
        canvas.text(speaks, speaker, 26, CREAM, "left")
    elif team.raced:
        took = _("{seconds} s", seconds=seconds(team.took_ms)) if team.took_ms else _("Too slow")
        canvas.text(took, speaker, 26, GOLD, "left", "bold")
    elif game.active_team in (None, team.team):
        canvas.text(_("Needs a speaker"), speaker, 26, GOLD, "left", "bold")
    if lines := [line for line in game.lines if line.team == team.team]:
        area, typed = area.top(40, 6)
        talk.draw(canvas, lines, typed)
    slots = area.columns if lines else area.rows
    for at, slot in enumerate(slots(CARDS_TO_BREAK_A_TIE, 5)):
        if at >= len(team.scored):
            canvas.panel(slot, GROUND, 12)
            canvas.title(str(at + 1), slot, 34, MUTED)
            continue
        with canvas.moving(Motion(("won", team.team, team.scored[at]), slot, pop())):
            canvas.panel(slot, CREAM, 12)
            canvas.title(team.scored[at] if slot.w > 160 else "✓", slot.inset(8, 0), 46, INK)
