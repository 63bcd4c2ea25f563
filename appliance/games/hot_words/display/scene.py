"""Picks the scene for each phase, and its heading."""

from appliance.games.hot_words.display import at_box, between, review, speaking, tie_break, word
from appliance.games.hot_words.rules.house_rules import again_options
from appliance.games.hot_words.rules.state import COURSES
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import (
    Area,
    Button,
    Canvas,
    Heading,
    Listed,
    Scenes,
    Showing,
    Splash,
    buttons,
    confetti,
    edges,
    people,
    plain_play,
    surround,
)
from appliance.kit.messages import Message, _, listed, ngettext
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, HEATS, LEAF, TEAMS

_PASSES = 2


class HotWordsScenes(Scenes):
    splashes = {
        "ring": Splash("bell-ringing", GOLD),
        "referee": Splash("bell-ringing", GOLD),
        "give_up": Splash("bell-ringing", GOLD),
        "score": Splash("flame", LEAF),
        "time_up": Splash("bell", CHILI, _("Time is up!")),
        "tie": Splash("heat-ghost", CREAM, _("It’s a tie!")),
    }
    ends_splashes = ("speak", "count_in", "advance", "blame")

    def draw(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        team = game.team(game.active_team)
        heading = _turn(showing, game, team) if team else _between_turns(showing, game)
        area = surround(canvas, showing, heading, area)
        if game.house_rules:
            strip, area = area.moved(0, -8)._replace(h=area.h + 8).top(50 if canvas.tall else 26, 4)
            canvas.text(_("House rules: {rules}", rules=game.house_rules), strip, 21, GOLD, face="bold")
        own, speaker = showing.view.private, at_box.speaking(showing, game)
        if speaker and own and own.word:
            word.draw(canvas, showing, game, speaker, own, area)
        elif game.phase in ("tie_ready", "tie_break", "blame"):
            tie_break.draw(canvas, showing, game, area)
        elif team and (game.phase == "speaking" or game.count_in):
            speaking.draw(canvas, showing, game, team, area)
        elif team and game.phase == "review":
            review.draw(canvas, showing, game, team, area)
        else:
            between.draw(canvas, showing, game, team, area)
        if game.phase == "over":
            confetti.shower(canvas)

    def shows_the_bell(self, game: Public) -> bool:
        return game.phase == "blame"

    def sides(self, game: Public) -> list[edges.Side]:
        return [edges.Side(team.team, team.name, team.position) for team in game.teams]

    def faces(self, showing: Showing, game: Public) -> int | None:
        """Whoever has the word or must answer. A lone team sits all round, and turns it for itself."""
        team = at_box.speaking(showing, game) or at_box.choosing(showing, game) or game.team(game.active_team)
        if team is None or len(game.teams) == 1:
            return None if showing.seated else edges.NEAR
        return edges.edge_of(game.teams.index(team))

    def buttons(self, showing: Showing, game: Public) -> list[Button]:
        return plain_play.curtain(showing) or at_box.buttons(showing, game)

    def draw_at_box(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        speaker, up = at_box.speaking(showing, game), game.team(game.active_team)
        if speaker and game.count_in:
            return word.draw_warning(canvas, showing, game, speaker, area)
        area = buttons.bar(canvas, showing, self.buttons(showing, game), area, bool(up and up.takes_back))
        if speaker and showing.view.curtain:
            return word.draw_warning(canvas, showing, game, speaker, area)
        return self.draw(canvas, showing, game, area)

    def other_starts(self, showing: Showing, name: str) -> list[Button]:
        together = showing.move("start_coop")
        usual = showing.move("start", game=name) or together
        passing = ngettext("{count} pass a turn", "{count} passes a turn", _PASSES)
        return [
            Button(_("Family word game"), showing.move("start_family")),
            Button(_("Together, for a best score"), together),
            Button(passing, usual and {**usual, "options": {"passes": _PASSES}}),
        ]

    def again(self, showing: Showing, game: Public) -> Listed | None:
        in_teams = None if game.options.coop else showing.move("start", game=game.name)
        move = in_teams or showing.move("start_coop")
        return move and {**move, "options": again_options(game.options)}


def _turn(showing: Showing, game: Public, team: TeamView) -> Heading:
    lent = _("{player} is borrowed to guess", player=showing.name(team.borrowed)) if team.borrowed else None
    if team.speaker and game.phase != "review":
        speaker = people.roll_call(showing, (team.speaker or "",))[0]
        headline = _("{player} speaks for {team}", player=speaker, team=team.title)
        ask = lent or _("Hear a Hot Word? Ring the bell!")
    elif game.phase == "review":
        headline = _("{team}: is that right?", team=team.title)
        ask = _("Tap a card to overrule it.") if showing.seated else _("Mend a card or confirm, on any phone")
    else:
        headline = _("{team}, you’re up!", team=team.title)
        if showing.move("speak"):
            ask = _("Speaker, tap your name. Your team must look away")
        else:
            ask = lent or _("The speaker starts the timer on their phone")
    if team.takes_back:
        ask = _("A ring now takes back “{word}”", word=team.takes_back)
    return Heading(
        f"bottle-{team.team}",
        headline,
        [_("The quickest to 3 words wins") if game.tied else _course(game), ask],
        TEAMS[team.team],
    )


def _between_turns(showing: Showing, game: Public) -> Heading:
    race = _("First to 3 words wins")
    match game.phase:
        case "tie_ready":
            if showing.move("speak"):
                race = _("Teams take turns against the clock")
            return Heading("heat-ghost", _("Tie-breaker: pick your speakers"), [race], HEATS["ghost"])
        case "tie_break":
            return Heading("heat-ghost", _("Ghost Pepper: go, all at once!"), [race], HEATS["ghost"])
        case "blame":
            how = "" if showing.seated else _("Answer on any phone")
            return Heading("bell-ringing", _("Which team was that for?"), [how], GOLD)
        case "over":
            ending = showing.view.ending
            record = _("A new best!") if game.options.coop and showing.view.memory.new_record else ""
            how = "" if showing.seated else _("Play again from any phone")
            return Heading("trophy", (ending and ending.headline) or "", [record, how], GOLD)
    if (here := at_box.choosing(showing, game)) and not game.options.coop:
        headline = _("{team}: choose your heat", team=here.title)
        return Heading(f"bottle-{here.team}", headline, [_course(game)], TEAMS[here.team])
    choosing = [team.title for team in game.teams if team.choosing]
    if len(choosing) > 2:
        waiting = ngettext("Waiting for {count} team", "Waiting for {count} teams", len(choosing))
    else:
        waiting = _("Waiting for {teams}", teams=listed(choosing))
    return Heading("hot-words", _("Choose your heat"), [_course(game), waiting], FLAME)


def _course(game: Public) -> Message:
    return _("Course {number} of {courses}", number=game.course, courses=COURSES)
