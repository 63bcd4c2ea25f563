"""A turn for a speaker at the box: who must look away, and then the word."""

from appliance.games.hot_words.display import speaking
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE
from appliance.games.hot_words.rules.view import Private, Public, TeamView
from appliance.kit.display import GAP, Area, Canvas, Motion, Showing, pop
from appliance.kit.messages import Text, _, listed, ngettext
from appliance.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, TEAMS

_MOST_NAMED = 4


def draw_warning(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    """All of the screen, during the count-in or behind the curtain."""
    foot, area = area.bottom(area.h * 0.3, GAP)
    speaking.draw_bans(canvas, showing, game, team, foot)
    canvas.panel(area, TEAMS[team.team], 34)
    area = area.inset(26, 16)
    if game.count_in:
        figure, area = area.top(area.h * 0.4, GAP) if canvas.tall else area.right(area.w * 0.26, 20)
        speaking.draw_count(canvas, game.count_in, figure.fitted(1))
    turning, area = area.bottom(80 if canvas.tall else 44)
    who, order = area.top(area.h * 0.4)
    canvas.title(_guessers(showing, team), who, 84, INK)
    canvas.title(_("Look away!"), order, 170, INK)
    other_way = _("Or turn the box round, so that only {player} sees it.", player=showing.name(team.speaker))
    canvas.text(other_way, turning, 32, INK, face="bold")


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, own: Private, area: Area) -> None:
    side, area = area.top(170, GAP) if canvas.tall else area.right(170, GAP)
    timer, tally = side.left(side.w * 0.6, GAP) if canvas.tall else side.top(side.h - 130, GAP)
    if game.remaining_ms is None:
        tally = side
    else:
        speaking.draw_timer(canvas, showing.seconds, speaking.length_of(game), timer)
    _tally(canvas, game, team, tally)
    bans, card = area.bottom(area.h * (0.3 if len(team.jalapenos) < 3 else 0.42), GAP)
    with canvas.moving(Motion(("secret", own.word), card, pop())):
        canvas.panel(card, CREAM, 30)
        canvas.title(own.word or "", card.inset(24, 8), 200, INK)
    speaking.draw_bans(canvas, showing, game, team, bans)


def _tally(canvas: Canvas, game: Public, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL, 26)
    count = len(team.scored)
    label, figure = area.inset(10, 6).at_most(area.w, 130).bottom(28)
    canvas.title(f"{count}/{CARDS_TO_BREAK_A_TIE}" if game.tied else str(count), figure, 84, GOLD)
    canvas.text(ngettext("scored", "scored", count), label, 24, MUTED)


def _guessers(showing: Showing, team: TeamView) -> Text:
    ids = [id for id in (*team.players, team.borrowed) if id and id != team.speaker]
    return listed([showing.name(id) for id in ids]) if 0 < len(ids) <= _MOST_NAMED else team.title
