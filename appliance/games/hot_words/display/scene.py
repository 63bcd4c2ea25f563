"""Picks the scene for each phase, and its heading."""

from appliance.games.hot_words.display import between, review, speaking, tie_break
from appliance.games.hot_words.rules.state import CARDS_TO_BREAK_A_TIE, COURSES
from appliance.games.hot_words.rules.view import Public, TeamView
from appliance.kit.display import Area, Canvas, Heading, Scenes, Showing, Splash, confetti, people, surround
from appliance.kit.palette import CHILI, CREAM, FLAME, GOLD, HEATS, LEAF, TEAMS
from appliance.kit.text import counted, listed


class HotWordsScenes(Scenes):
    splashes = {
        "ring": Splash("bell-ringing", GOLD),
        "referee": Splash("bell-ringing", GOLD),
        "score": Splash("flame", LEAF),
        "time_up": Splash("bell", CHILI, "Time is up!"),
        "tie": Splash("heat-ghost", CREAM, "It’s a tie!"),
    }
    ends_splashes = ("speak", "advance", "blame")

    def draw(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        _draw(canvas, showing, game, area)

    def shows_the_bell(self, game: Public) -> bool:
        return game.phase == "blame"


def _draw(canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
    team = next((team for team in game.teams if team.team == game.active_team), None)
    heading = _turn(showing, game, team) if team else _between_turns(showing, game)
    area = surround(canvas, showing, heading, area)
    if game.house_rules:
        strip, area = area.moved(0, -8)._replace(h=area.h + 8).top(50 if canvas.tall else 26, 4)
        canvas.text(f"House rules: {' · '.join(game.house_rules)}", strip, 21, GOLD, face="bold")
    if team and game.phase == "speaking":
        speaking.draw(canvas, showing, game, team, area)
    elif team and game.phase == "review":
        review.draw(canvas, game, team, area)
    elif game.phase in ("tie_ready", "tie_break", "blame"):
        tie_break.draw(canvas, showing, game, area)
    else:
        between.draw(canvas, showing, game, team, area)
    if game.phase == "over":
        confetti.shower(canvas)


def _turn(showing: Showing, game: Public, team: TeamView) -> Heading:
    lent = f"{showing.name(team.borrowed)} is borrowed to guess" if team.borrowed else ""
    if game.phase == "speaking":
        speaker = people.roll_call(showing, (team.speaker or "",))[0]
        headline, ask = f"{speaker} speaks for {team.name}", lent or "Hear a Hot Word? Ring the bell!"
    elif game.phase == "review":
        headline, ask = f"{team.name}: is that right?", "Mend a card or confirm, on any phone"
    else:
        headline, ask = f"{team.name}, you’re up!", lent or "The speaker starts the timer on their phone"
    details = [f"Course {game.course} of {COURSES}", ask]
    return Heading(f"bottle-{team.team}", headline, details, TEAMS[team.team])


def _between_turns(showing: Showing, game: Public) -> Heading:
    race = f"First to {CARDS_TO_BREAK_A_TIE} words wins"
    match game.phase:
        case "tie_ready":
            return Heading("heat-ghost", "Tie-breaker: pick your speakers", [race], HEATS["ghost"])
        case "tie_break":
            return Heading("heat-ghost", "Ghost Pepper: go, all at once!", [race], HEATS["ghost"])
        case "blame":
            return Heading("bell-ringing", "Which team was that for?", ["Answer on any phone"], GOLD)
        case "over":
            winner = next(team for team in game.teams if team.team in game.winners)
            again = "Play again from any phone"
            if game.options.coop:
                record = "A new best!" if showing.view.memory.new_record else ""
                return Heading(
                    "trophy", f"Your meal: {counted(winner.position, 'space')}", [record, again], GOLD
                )
            how = "They won the Ghost Pepper tie-breaker" if game.tied else ""
            return Heading("trophy", f"{winner.name} wins!", [how, again], GOLD)
    waiting = [team.name for team in game.teams if len(team.jalapenos) < game.course]
    details = [f"Course {game.course} of {COURSES}", f"Waiting for {listed(waiting)}"]
    return Heading("hot-words", "Choose your heat", details, FLAME)
