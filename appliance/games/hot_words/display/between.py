"""Between turns and at the end: the board, with what comes next in its middle, and the teams beside it."""

from appliance.games.hot_words.display import jalapenos, review, tasting, track
from appliance.games.hot_words.rules import coop
from appliance.games.hot_words.rules.state import HEAT_BONUS, TurnSum
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.games.hot_words.wording import HEAT_NAMES
from appliance.kit.display import GAP, Area, Canvas, Entry, Motion, Showing, edges, people, pop, tallies
from appliance.kit.messages import _, ngettext, pgettext
from appliance.kit.palette import CREAM, GOLD, HEATS, MUTED, PANEL, TEAMS

_THE_GAME = _("One describes, the team guesses, and a Jalapeño bans words.")


def draw(canvas: Canvas, showing: Showing, game: Public, up: TeamView | None, area: Area) -> None:
    """Lying flat, the board stays put whoever is up, until there is only the result to read."""
    with edges.facing(canvas, area, None if game.phase == "over" else edges.NEAR):
        _draw(canvas, showing, game, up, area)


def _draw(canvas: Canvas, showing: Showing, game: Public, up: TeamView | None, area: Area) -> None:
    # On its side, four tasting boards need more than half of the screen.
    board, side = (
        area.top(area.h - max(area.h * 0.46, 114 * len(game.teams) + 6), GAP)
        if canvas.tall
        else area.left(area.w * 0.55, GAP)
    )
    ghost = game.ghost(showing.view.memory)
    middle = track.draw(canvas, game.teams, board, showing.latest("advance"), ghost)
    if game.phase == "over":
        _champions(canvas, showing, game, middle)
        _results(canvas, showing, game, side)
        return
    if middle.h > 150 and not canvas.flat and game.last_turn and (mover := game.team(game.last_turn.team)):
        foot, middle = middle.bottom(100 if game.last_turn.got_away else 74, 4)
        _last_turn(canvas, game.last_turn, mover, foot)
    if up is None and game.course == 1 and not canvas.flat:
        top, middle = middle.top(min(middle.h * 0.36, 96), 2)
        canvas.text(_THE_GAME, top.inset(10, 0), 32, face="bold")
    for half in edges.both_ways(canvas, middle):
        if up:
            _up_next(canvas, showing, up, up.suggested in game.options.excused, half)
        else:
            _heats(canvas, half)
    if game.options.coop:
        shelf, side = side.bottom(130, GAP)
        _to_beat(canvas, game.teams[0].position, ghost, shelf)
    tasting.draw(canvas, showing, game, side)


def _to_beat(canvas: Canvas, position: int, ghost: coop.Ghost | None, area: Area) -> None:
    aims = [Entry(rank.name, str(rank.spaces))] if (rank := coop.next_rank(position)) else []
    if ghost:
        aims.append(Entry(_("Best run, after this course"), str(ghost.position)))
    tallies.draw(canvas, _("To beat"), aims, area)


def _heats(canvas: Canvas, area: Area) -> None:
    if area.h > 200:
        foot, area = area.at_most(area.w, 300).bottom(34)
        canvas.text(_("Hotter is harder, and pays more every turn"), foot, 26, MUTED)
    for (heat, bonus), cell in zip(HEAT_BONUS.items(), area.columns(len(HEAT_BONUS), 10), strict=True):
        words, picture = cell.bottom(min(84, cell.h * 0.6))
        canvas.art(f"heat-{heat}", picture)
        name, pay = words.rows(2)
        canvas.title(HEAT_NAMES[heat], name, 38, HEATS[heat])
        canvas.text(ngettext("+{count} space", "+{count} spaces", bonus), pay, 30, CREAM, face="bold")


def _up_next(canvas: Canvas, showing: Showing, team: TeamView, excused: bool, area: Area) -> None:
    top, area = area.top(46 if area.h > 200 else 30, 2)
    suggested = people.roll_call(showing, (team.suggested,))[0]
    asks = _("{player} to speak, excused?") if excused else _("{player} to speak?")
    canvas.title(asks.filled(player=suggested), top, 40, TEAMS[team.team])
    held = team.jalapenos
    if area.h / max(len(held), 1) >= 78:
        jalapenos.draw_cards(canvas, held, area)
    else:
        jalapenos.draw_lines(canvas, held, area, jalapenos.rules_fit(canvas, held, area))


def _last_turn(canvas: Canvas, turn: TurnSum, team: TeamView, area: Area) -> None:
    canvas.panel(area, PANEL)
    area = area.inset(12, 4)
    if turn.got_away:
        foot, area = area.bottom(28)
        canvas.text(_("Got away with: {words}", words=turn.got_away), foot, 26, GOLD, face="bold")
    whose, area = area.left(area.w * 0.33, 4)
    label, name = whose.at_most(whose.w, 58).top(26)
    canvas.text(pgettext("the one just played", "Last turn"), label, 22, MUTED, "left")
    canvas.title(team.title, name, 28, TEAMS[turn.team], "left")
    review.draw_sum(canvas, turn.team, turn.cards, turn.bonus, area)


def _champions(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    team = next(team for team in game.teams if team.team in game.winners)
    if game.last_turn and game.last_turn.got_away and not game.tied:
        foot, area = area.bottom(28)
        canvas.text(_("Got away with: {words}", words=game.last_turn.got_away), foot, 24, GOLD)
    names, area = area.bottom(60)
    title, area = area.bottom(58)
    left, trophy, right = area.inset(area.w * 0.12, 4).columns(3)
    with canvas.moving(Motion("trophy", trophy, pop(0.2))):
        canvas.art("trophy", trophy.inset(-30, 0))
    for flank in (left.left(left.w * 0.7)[0], right.right(right.w * 0.7)[0]):
        canvas.art(f"bottle-{team.team}", flank.inset(0, flank.h * 0.12))
    canvas.title(
        _("Well served!") if game.options.coop else _("Hot Words Champions"), title, 48, TEAMS[team.team]
    )
    canvas.text(tasting.members_of(canvas, showing, team, names.w * 1.5), names, 32, face="bold")


def _results(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    top, rest = area.top(min(76 * len(game.teams) + 12, area.h * 0.62), GAP)
    canvas.panel(top, PANEL)
    for team, row in zip(game.ranked, top.inset(14, 6).rows(len(game.teams)), strict=True):
        _place(canvas, team, row)
    memory = showing.view.memory
    if game.options.coop:
        tallies.draw(canvas, _("Best meals"), tallies.records(memory, "hot-words"), rest)
    else:
        tallies.draw(canvas, _("Tonight"), tallies.standings(memory), rest)


def _place(canvas: Canvas, team: TeamView, area: Area) -> None:
    bottle, area = area.left(min(area.h / 2, 36), 8)
    canvas.art(f"bottle-{team.team}", bottle.inset(0, 3))
    figure, area = area.right(80, 6)
    canvas.title(str(team.position), figure, 46, TEAMS[team.team], "right")
    if team.guessed is not None:
        working, area = area.bottom(area.h * 0.45)
        bonus = team.position - team.guessed
        text = ngettext(
            "{count} card + {bonus} for heat", "{count} cards + {bonus} for heat", team.guessed, bonus=bonus
        )
        canvas.text(text, working, 24, MUTED, "left")
    canvas.title(
        " · ".join(map(str, filter(None, (team.title, track.lap(team))))), area, 32, TEAMS[team.team], "left"
    )
