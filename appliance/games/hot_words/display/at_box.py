"""The buttons of those who play Hot Words at the box."""

from appliance.games.hot_words.rules.state import HEAT_BONUS
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.games.hot_words.wording import HEAT_NAMES
from appliance.kit.display import Button, Pick, Showing, Typing
from appliance.kit.messages import _, ngettext, pgettext
from appliance.kit.palette import LEAF, TEAMS

_EXCUSING = "excusing"


def buttons(showing: Showing, game: Public) -> list[Button]:
    found = _of_the_phase(showing, game)
    # A "Got it!" that comes just too late must not land on the button that has taken its place.
    too_soon = showing.splash and showing.splash.kind == "time_up"
    return [button._replace(does=None) for button in found] if too_soon else found


def _of_the_phase(showing: Showing, game: Public) -> list[Button]:
    team = game.team(game.active_team)
    if showing.local.picked == _EXCUSING:
        return _excuses(showing)
    excusing = [Button(_("Excuse a child"), Pick(_EXCUSING))] if showing.move("excuse") else []
    match game.phase:
        case "heat":
            return [*_heats(showing, game), *excusing]
        case "ready" | "tie_ready":
            return [*_speakers(showing, game), *excusing]
        case "review" if team:
            return _in_review(showing, game, team)
        case "blame":
            return _blames(showing, game)
    return _with_a_word(showing, game) if speaking(showing, game) else _listening(showing)


def choosing(showing: Showing, game: Public) -> TeamView | None:
    """The team whose heat the box asks for."""
    choosers = {move["by"] for move in showing.moves("choose_heat")}
    return next((team for team in game.teams if choosers.intersection(team.players)), None)


def speaking(showing: Showing, game: Public) -> TeamView | None:
    """The team whose speaker is at the box."""
    return next((team for team in game.teams if team.speaker in showing.view.sharing), None)


def _heats(showing: Showing, game: Public) -> list[Button]:
    if (team := choosing(showing, game)) is None:
        return []
    open_to = {it["heat"]: it for it in showing.moves("choose_heat") if it["by"] in team.players}
    return [
        Button(
            HEAT_NAMES[heat],
            open_to.get(heat),
            heat == next(iter(open_to)),
            f"heat-{heat}",
            ngettext("+{count} space", "+{count} spaces", bonus),
        )
        for heat, bonus in HEAT_BONUS.items()
    ]


def _speakers(showing: Showing, game: Public) -> list[Button]:
    suggested = {team.suggested for team in game.teams}
    moves = sorted(showing.moves("speak"), key=lambda move: move["by"] not in suggested)
    return [
        Button(
            showing.name(move["by"]),
            {**move, "count_in": True, "in_turns": True},
            at == 0,
            aside=_("I’ll speak"),
        )
        for at, move in enumerate(moves)
    ]


def _excuses(showing: Showing) -> list[Button]:
    moves = {move["player"]: move for move in showing.moves("excuse")}
    names = (
        Button(showing.name(id), move)
        if move["excused"]
        else Button(showing.name(id), move, aside=_("excused"), colour=LEAF)
        for id, move in moves.items()
    )
    return [Button(_("Done"), Pick(None), forward=True), *names]


def _with_a_word(showing: Showing, game: Public) -> list[Button]:
    # Pass keeps its place once the passes are spent, or another button would slide under the finger.
    passing = [Button(pgettext("skip a word", "Pass"), showing.move("pass"))] if game.options.passes else []
    return [
        Button(_("Give up"), showing.move("give_up")),
        *passing,
        Button(_("Got it!"), showing.move("got_it"), forward=True),
    ]


def _listening(showing: Showing) -> list[Button]:
    """While someone speaks on a phone."""
    guess, give_up = showing.move("guess"), showing.move("give_up")
    found = [Button(_("Give up"), give_up)] if give_up else []
    if guess and showing.local.keyboard:
        found.append(Button(_("Type a guess"), Pick(Typing(guess, str(_("Type a guess"))))))
    return found


def _in_review(showing: Showing, game: Public, team: TeamView) -> list[Button]:
    spaces = len(team.scored) + team.bonus
    label = ngettext("Move {count} space", "Move {count} spaces", spaces)
    replays = (
        Button(game.review[move["card"]].word, move, aside=_("Hear it again"))
        for move in showing.moves("replay")
    )
    return [Button(label, showing.move("confirm"), forward=True), *replays]


def _blames(showing: Showing, game: Public) -> list[Button]:
    teams = (team for team in game.teams if team.team in game.tied)
    return [
        *(Button(it.title, showing.move("blame", team=it.team), colour=TEAMS[it.team]) for it in teams),
        Button(pgettext("which team", "Nobody"), showing.move("blame", team=None), forward=True),
    ]
