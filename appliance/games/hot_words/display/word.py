"""A turn for a speaker at the box: who must look away, and then the word."""

from appliance.games.hot_words.display import speaking
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE
from appliance.games.hot_words.rules.view import Private, Public, TeamView
from appliance.kit.display import GAP, Area, Canvas, Motion, Showing, edges, pop
from appliance.kit.messages import Text, _, listed, ngettext
from appliance.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, TEAMS

_MOST_NAMED = 4


def draw_warning(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area) -> None:
    """All of the screen, during the count-in or behind the curtain."""
    if not canvas.flat:
        area = _bans(canvas, showing, game, team, area, 0.3)
    canvas.panel(area, TEAMS[team.team], 34)
    area = area.inset(26, 16)
    # Behind the curtain the turn is running out, which the speaker must know.
    if game.count_in or game.remaining_ms is not None:
        clock, area = area.top(area.h * 0.4, GAP) if canvas.tall else area.right(area.w * 0.22, 20)
        speaking.draw_clock(canvas, showing, game, clock)
    turning, area = area.bottom(80 if canvas.tall else 0 if canvas.flat else 44)
    # Lying flat, a guesser may be sitting anywhere.
    for half in edges.both_ways(canvas, area, 20):
        who, order = half.top(half.h * 0.4)
        canvas.title(_guessers(showing, team), who, 84, INK)
        canvas.title(_("Look away!"), order, 170, INK)
    if not canvas.flat:
        speaker = showing.name(team.speaker)
        other_way = _("Or turn the box round, so that only {player} sees it.", player=speaker)
        canvas.text(other_way, turning, 32, INK, face="bold")


def draw(canvas: Canvas, showing: Showing, game: Public, team: TeamView, own: Private, area: Area) -> None:
    side, area = area.top(170, GAP) if canvas.tall else area.right(170, GAP)
    below = 96 if canvas.flat else 130
    timer, tally = side.left(side.w * 0.6, GAP) if canvas.tall else side.top(side.h - below, GAP)
    if game.remaining_ms is None:
        tally = side
    else:
        speaking.draw_clock(canvas, showing, game, timer)
    _tally(canvas, game, team, tally)
    card = _bans(canvas, showing, game, team, area, 0.3 if len(team.jalapenos) < 3 else 0.42)
    with canvas.moving(Motion(("secret", own.word), card, pop())):
        canvas.panel(card, CREAM, 30)
        canvas.title(own.word or "", card.inset(24, 8), 200, INK)


def _bans(canvas: Canvas, showing: Showing, game: Public, team: TeamView, area: Area, share: float) -> Area:
    """Returns the room that is left. Lying flat, the rivals have a copy."""
    height = (76 if len(team.jalapenos) < 3 else 104) if canvas.flat else area.h * share
    strips, area = edges.at_both_edges(canvas, area, height, 8 if canvas.flat else GAP)
    for strip in strips:
        speaking.draw_bans(canvas, showing, game, team, strip)
    return area


def _tally(canvas: Canvas, game: Public, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL, 26)
    count = len(team.scored)
    label, figure = area.inset(10, 6).at_most(area.w, 130).bottom(28)
    canvas.title(f"{count}/{CARDS_TO_BREAK_A_TIE}" if game.tied else str(count), figure, 84, GOLD)
    canvas.text(ngettext("scored", "scored", count), label, 24, MUTED)


def _guessers(showing: Showing, team: TeamView) -> Text:
    ids = [id for id in (*team.players, team.borrowed) if id and id != team.speaker]
    return listed([showing.name(id) for id in ids]) if 0 < len(ids) <= _MOST_NAMED else team.title
