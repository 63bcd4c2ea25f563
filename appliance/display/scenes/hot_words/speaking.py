"""A turn: the sand timer and the Jalapeños, which are what the other teams listen for."""

from appliance.art.palette import CREAM, FLAME, GOLD, INK, LEAF, MUTED, PANEL
from appliance.art.timer import sand_timer
from appliance.display.area import Area
from appliance.display.canvas import Canvas
from appliance.display.motion import Motion, Pose, pop
from appliance.display.scenes.frame import GAP
from appliance.display.scenes.hot_words import jalapenos, talk, track
from appliance.display.showing import Showing
from appliance.games.hot_words.view import Public, TeamView
from appliance.text import counted

_HURRY_SECONDS = 10
_CHIP = 36


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    if canvas.tall:
        top, area = area.top(280, GAP)
        timer, board = top.columns(2, GAP)
        shelf, cards = area.bottom(330 if game.lines else 170, GAP)
        words, typed = shelf.bottom(110, GAP) if game.lines else (shelf, shelf)
    else:
        timer, area = area.left(230, GAP)
        shelf, cards = area.bottom(area.h * 0.47 if game.lines else 176, GAP)
        side, typed = shelf.right(290, GAP)
        words, board = side.top(84, 4) if game.lines else (typed, side)
    _timer(canvas, showing.seconds, game.options.turn_seconds, timer)
    jalapenos.draw_cards(canvas, team.jalapenos, cards)
    if game.lines:
        talk.draw(canvas, game.lines, typed)
    _scored(canvas, team, words)
    track.draw_small(canvas, game.teams, board)


def _timer(canvas: Canvas, seconds: int, length: int, area: Area) -> None:
    hurry = seconds <= _HURRY_SECONDS
    canvas.panel(area, PANEL, 26, FLAME if hurry else None, 6)
    area = area.inset(14)
    figure, glass = area.right(area.w * 0.52) if canvas.tall else area.bottom(150)
    left = min(seconds / length, 1)
    canvas.drawing(("sand", left), glass.fitted(2 / 3), lambda *_: sand_timer(left), "piece")
    throb = (Pose(0, scale=1.15), Pose(0.25)) if hurry else ()
    with canvas.moving(Motion(("seconds", seconds), figure, throb)):
        # One size for every number of the turn, or it would jump as the digits change.
        size = min(140, figure.w / (0.66 * max(2, len(str(length)))))
        canvas.title(str(seconds), figure, size, FLAME if hurry else CREAM)


def _scored(canvas: Canvas, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL)
    tally, area = area.inset(10, 6).left(110 if area.w > 400 else 80, 6)
    label, figure = tally.bottom(26 if area.h < 120 else 52)
    canvas.title(str(len(team.scored)), figure, 96, GOLD)
    for text, row in zip(
        ("scored", f"{team.discarded} lost" if team.discarded else ""),
        label.rows(round(label.h / 26)),
        strict=False,
    ):
        canvas.text(text, row, 22, MUTED)
    if not team.scored:
        canvas.text(f"Score {counted(2, 'word')} to earn the heat bonus", area, 28, MUTED)
    rows = area.rows(max(1, int(area.h / _CHIP) - (area.h > 140)), 5)
    # The newest first, since the oldest drop off the end.
    for at, word in reversed(list(enumerate(team.scored))):
        size = min(32, rows[0].h * 0.7)
        wide = min(canvas.width(word, size, "bold") + 24, area.w)
        if wide > rows[0].w and not (rows := rows[1:]):
            break
        chip, rows[0] = rows[0].left(wide, 6)
        with canvas.moving(Motion(("word", at, word), chip, pop(), glides=True)):
            canvas.panel(chip, LEAF if at == len(team.scored) - 1 else CREAM, 12)
            canvas.text(word, chip.inset(10, 0), size, INK, face="bold")
