"""A turn: the sand timer and the Jalapeños, which are what the other teams listen for."""

import math

from msgspec.structs import replace

from appliance.games.hot_words.art.timer import sand_timer
from appliance.games.hot_words.display import jalapenos, talk, track
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import GAP, Area, Canvas, Motion, Pose, Showing, edges, pop
from appliance.kit.messages import _, ngettext
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, LEAF, MUTED, PANEL

_HURRY_SECONDS = 10


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    if canvas.flat:
        return _draw_flat(canvas, showing, game, team, area)
    if canvas.tall:
        top, area = area.top(200 if game.lines else 270, GAP)
        timer, board = top.columns(2, GAP)
        shelf, cards = area.bottom(290 if game.lines else 170, GAP)
        words, typed = shelf.bottom(90, 6) if game.lines else (shelf, shelf)
    else:
        timer, area = area.left(230, GAP)
        shelf, cards = area.bottom(area.h * 0.47 if game.lines else 160, GAP)
        side, typed = shelf.right(290, GAP)
        words, board = side.top(84, 4) if game.lines else (typed, side)
    draw_clock(canvas, showing, game, timer)
    draw_bans(canvas, showing, game, team, cards)
    if game.lines:
        talk.draw(canvas, game.lines, typed)
    _scored(canvas, _so_far(game, team), words)
    return track.draw_small(canvas, game.teams, board, game.ghost(showing.view.memory))


def _draw_flat(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    """The bell pads say how far each team has come, so the board is left out."""
    with edges.facing(canvas, area, edges.NEAR):
        timer, area = area.left(180, GAP)
        draw_clock(canvas, showing, game, timer)
        for half in edges.both_ways(canvas, area, GAP):
            side, cards = half.right(400 if game.lines else 270, GAP)
            draw_bans(canvas, showing, game, team, cards)
            if game.lines:
                talk.draw(canvas, game.lines, side)
            else:
                _scored(canvas, _so_far(game, team), side)


def _so_far(game: Public, team: TeamView) -> TeamView:
    """Until the first word, `scored` is still the team's last turn."""
    return replace(team, scored=(), discarded=0) if game.count_in else team


def draw_clock(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    if game.count_in:
        _count(canvas, game.count_in, area)
    else:
        length = math.ceil(game.to_beat_ms / 1000) if game.to_beat_ms else game.options.turn_seconds
        _timer(canvas, showing.seconds, length, area)


def draw_bans(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    if team.speaker in game.options.excused:
        _excused(canvas, showing.name(team.speaker), area)
    else:
        jalapenos.draw_cards(canvas, team.jalapenos, area)


def _count(canvas: Canvas, count: int, area: Area) -> None:
    canvas.panel(area, PANEL, 26)
    for half in edges.both_ways(canvas, area, 0):
        with canvas.moving(Motion(("count", count), half, pop())):
            canvas.title(str(count), half.inset(10), 260, GOLD)


def _excused(canvas: Canvas, speaker: str, area: Area) -> None:
    canvas.panel(area, PANEL, 26, LEAF)
    foot, area = area.inset(24, min(14, area.h * 0.08)).bottom(max(26, area.h * 0.3))
    canvas.title(_("{player} is excused from the Jalapeños.", player=speaker), area, 64, LEAF)
    canvas.text(_("Still no gestures, no noises and no part of the answer"), foot, 32, MUTED)


def _timer(canvas: Canvas, seconds: int, length: int, area: Area) -> None:
    hurry = seconds <= _HURRY_SECONDS
    canvas.panel(area, PANEL, 26, FLAME if hurry else None, 6)
    area = area.inset(14)
    if canvas.tall:
        figure, glass = area.right(area.w * 0.54, 8)
        figures = iter([figure])
    else:
        height = min(area.h * 0.34 if canvas.flat else 150, area.w * 0.75)
        figures, glass = edges.at_both_edges(canvas, area, height, 0)
    left = min(seconds / length, 1)
    canvas.drawing(("sand", left), glass.fitted(2 / 3), lambda *_size: sand_timer(left), "piece")
    throb = (Pose(0, scale=1.15), Pose(0.25)) if hurry else ()
    for figure in figures:
        with canvas.moving(Motion(("seconds", seconds), figure, throb)):
            # One size for every number of the turn, or it would jump as the digits change.
            size = min(140, figure.w / (0.66 * max(2, len(str(length)))))
            canvas.title(str(seconds), figure, size, FLAME if hurry else CREAM)


def _scored(canvas: Canvas, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL)
    tally, area = area.inset(10, 6).left(110 if area.w > 400 else 80, 6)
    lost = team.discarded if area.h > 120 else 0
    label, figure = tally.at_most(tally.w, 160).bottom(52 if lost else 26)
    canvas.title(str(len(team.scored)), figure, 96, GOLD)
    if lost:
        label, below = label.rows(2)
        canvas.text(ngettext("{count} lost", "{count} lost", lost), below, 22, MUTED)
    canvas.text(ngettext("scored", "scored", len(team.scored)), label, 22, MUTED)
    if not team.scored:
        canvas.text(_("Score 2 words to earn the heat bonus"), area, 28, MUTED)
    crowded = area.h > 120 and len(team.scored) > 6
    rows = area.rows(4 if canvas.flat else 3 if crowded else 2, 5)
    if sum(canvas.width(word, 38, "bold") + 30 for word in team.scored) < area.w:
        rows = [area.at_most(area.w, rows[0].h)]
    # The newest first, since the oldest drop off the end.
    for at, word in reversed(list(enumerate(team.scored))):
        size = min(38, rows[0].h * 0.7)
        wide = min(canvas.width(word, size, "bold") + 24, area.w)
        if wide > rows[0].w and not (rows := rows[1:]):
            break
        chip, rows[0] = rows[0].left(wide, 6)
        with canvas.moving(Motion(("word", at, word), chip, pop(), glides=True)):
            canvas.panel(chip, LEAF if at == len(team.scored) - 1 else CREAM, 12)
            canvas.text(word, chip.inset(10, 0), size, INK, face="bold")
