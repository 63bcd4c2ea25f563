"""A turn: the sand timer and the Jalapeños, which are what the other teams listen for."""

import math

from msgspec.structs import replace

from appliance.games.hot_words.art.timer import sand_timer
from appliance.games.hot_words.display import jalapenos, talk, track
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import GAP, Area, Canvas, Motion, Pose, Showing, pop
from appliance.kit.messages import _, ngettext
from appliance.kit.palette import CREAM, FLAME, GOLD, INK, LEAF, MUTED, PANEL

_HURRY_SECONDS = 10


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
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
    if game.count_in:
        draw_count(canvas, game.count_in, timer)
    else:
        draw_timer(canvas, showing.seconds, length_of(game), timer)
    draw_bans(canvas, showing, game, team, cards)
    if game.lines:
        talk.draw(canvas, game.lines, typed)
    # Until the first word, `scored` is still the team's last turn.
    _scored(canvas, replace(team, scored=(), discarded=0) if game.count_in else team, words)
    track.draw_small(canvas, game.teams, board, game.ghost(showing.view.memory))


def length_of(game: Public) -> int:
    """Of the turn, in seconds."""
    return math.ceil(game.to_beat_ms / 1000) if game.to_beat_ms else game.options.turn_seconds


def draw_bans(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    if team.speaker in game.options.excused:
        _excused(canvas, showing.name(team.speaker), area)
    else:
        jalapenos.draw_cards(canvas, team.jalapenos, area)


def draw_count(canvas: Canvas, count: int, area: Area) -> None:
    canvas.panel(area, PANEL, 26)
    with canvas.moving(Motion(("count", count), area, pop())):
        canvas.title(str(count), area.inset(10), 260, GOLD)


def _excused(canvas: Canvas, speaker: str, area: Area) -> None:
    canvas.panel(area, PANEL, 26, LEAF)
    foot, area = area.inset(24, 14).bottom(area.h * 0.3)
    canvas.title(_("{player} is excused from the Jalapeños.", player=speaker), area, 64, LEAF)
    canvas.text(_("Still no gestures, no noises and no part of the answer"), foot, 32, MUTED)


def draw_timer(canvas: Canvas, seconds: int, length: int, area: Area) -> None:
    hurry = seconds <= _HURRY_SECONDS
    canvas.panel(area, PANEL, 26, FLAME if hurry else None, 6)
    area = area.inset(14)
    figure, glass = area.right(area.w * 0.54, 8) if canvas.tall else area.bottom(min(150, area.w * 0.75))
    left = min(seconds / length, 1)
    canvas.drawing(("sand", left), glass.fitted(2 / 3), lambda *_size: sand_timer(left), "piece")
    throb = (Pose(0, scale=1.15), Pose(0.25)) if hurry else ()
    with canvas.moving(Motion(("seconds", seconds), figure, throb)):
        # One size for every number of the turn, or it would jump as the digits change.
        size = min(140, figure.w / (0.66 * max(2, len(str(length)))))
        canvas.title(str(seconds), figure, size, FLAME if hurry else CREAM)


def _scored(canvas: Canvas, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL)
    tally, area = area.inset(10, 6).left(110 if area.w > 400 else 80, 6)
    lost = team.discarded if area.h > 120 else 0
    label, figure = tally.bottom(52 if lost else 26)
    canvas.title(str(len(team.scored)), figure, 96, GOLD)
    if lost:
        label, below = label.rows(2)
        canvas.text(ngettext("{count} lost", "{count} lost", lost), below, 22, MUTED)
    canvas.text(ngettext("scored", "scored", len(team.scored)), label, 22, MUTED)
    if not team.scored:
        canvas.text(_("Score 2 words to earn the heat bonus"), area, 28, MUTED)
    rows = area.rows(3 if area.h > 120 and len(team.scored) > 6 else 2, 5)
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
