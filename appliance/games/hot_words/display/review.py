"""After a turn: each card with its fate, and the sum that will move the bottle."""

import math

from appliance.games.hot_words.display import track
from appliance.games.hot_words.rules.view import Public, ReviewCard, TeamView
from appliance.games.hot_words.wording import FATES
from appliance.kit.display import GAP, Area, Button, Canvas, Motion, Showing, buttons, edges, pop
from appliance.kit.messages import ngettext, pgettext
from appliance.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, PANEL, TEAMS, blend

_MOST_CARDS = 24


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    if showing.move("overrule"):
        return _to_press(canvas, showing, game, team, area)
    foot, area = area.bottom(150, GAP)
    board, foot = foot.right(230 if canvas.tall else 300, GAP)
    track.draw_small(canvas, game.teams, board)
    canvas.panel(foot, PANEL, 22)
    draw_sum(canvas, team.team, len(team.scored), team.bonus, foot.inset(16, 10))
    cards = game.review if len(game.review) <= _MOST_CARDS else game.review[1 - _MOST_CARDS :]
    hidden = len(game.review) - len(cards)
    cells = area.packed(len(cards) + bool(hidden), 2 if len(cards) <= 15 else 2.4, 8, 330)
    if hidden:
        more = ngettext(
            "{count} earlier card is on the phones", "{count} earlier cards are on the phones", hidden
        )
        canvas.text(more, cells.pop(0), 22, MUTED)
    for at, (card, cell) in enumerate(zip(cards, cells, strict=True)):
        with canvas.moving(Motion(("review", at, card.scored), cell, pop())):
            _card(canvas, card, cell)
    return None


def _to_press(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    """At the box each card is a button, so those that do not fit at that size are on further pages."""
    foot, area = area.bottom(92, GAP)
    canvas.panel(foot, PANEL, 22)
    draw_sum(canvas, team.team, len(team.scored), team.bonus, foot.inset(16, 4))
    step = buttons.fingertip(canvas) + buttons.SPACING
    rows, across = max(1, int((area.h + buttons.SPACING) / step)), int(area.w / 220)
    cards, more = buttons.paged(showing, list(enumerate(game.review)), rows * across)
    count = len(cards) + len(more)
    cells = area.grid(count, max(min(count, 3), math.ceil(count / rows)), buttons.SPACING, 170)
    for (at, card), cell in zip(cards, cells, strict=False):
        with buttons.pressable(canvas, Button(card.word, showing.move("overrule", card=at)), cell):
            _card(canvas, card, cell)
    for button in more:
        buttons.draw(canvas, button, cells[-1])


def draw_sum(canvas: Canvas, team: int, cards: int, bonus: int, area: Area) -> None:
    heat = pgettext("under the bonus", "heat") if bonus else pgettext("under the bonus", "heat needs 2")
    terms = (
        (cards, ngettext("card", "cards", cards), CREAM, "+"),
        (bonus, heat, GOLD, "="),
        (cards + bonus, ngettext("space", "spaces", cards + bonus), TEAMS[team], ""),
    )
    cells = area.at_most(620, area.h).columns(len(terms), 30)
    for (number, label, colour, sign), cell in zip(terms, cells, strict=True):
        foot, figure = cell.bottom(max(25, cell.h * 0.26))
        canvas.title(str(number), figure, 90, colour)
        canvas.text(label, foot.inset(-22 if label == heat else 0, 0), 28, MUTED)
        canvas.title(sign, figure._replace(x=figure.x + figure.w, w=30), 44, MUTED)


def _card(canvas: Canvas, card: ReviewCard, area: Area) -> None:
    canvas.panel(area, CREAM if card.scored else PANEL, 14, LEAF if card.scored else blend(PANEL, CREAM, 0.2))
    foot, word = area.bottom(max(26, area.h * 0.25))
    if card.scored:
        canvas.panel(foot, LEAF, 13)
    word = word.inset(10, 2)
    for half in edges.both_ways(canvas, word, 0) if word.h >= 56 else [word]:
        canvas.title(card.word, half, 54, INK if card.scored else MUTED)
    fate = f"✓ {FATES[card.fate]}" if card.scored else FATES[card.fate]
    canvas.text(fate, foot.moved(0, -2), 26, INK if card.scored else GOLD, face="bold")
