"""The display: the clues so far, and the scores."""

from appliance.kit.display import (
    GAP,
    Area,
    Canvas,
    Entry,
    Heading,
    Motion,
    Scenes,
    Showing,
    pop,
    surround,
    tallies,
)
from appliance.kit.messages import _, ngettext
from appliance.kit.palette import CREAM, INK
from what_am_i.rules import CLUES, Public


class RiddleScenes(Scenes):
    def draw(self, canvas: Canvas, showing: Showing, game: Public, area: Area) -> None:
        headlines = {
            "ready": _("Ready? Tap Go"),
            "clues": ngettext("Ring for {count} point!", "Ring for {count} points!", game.worth),
            "who": _("Who rang?"),
            "answer": _("{player}, what am I?", player=showing.name(game.answering)),
            "over": _("That was the last riddle"),
        }
        left = ngettext("{count} riddle left", "{count} riddles left", game.riddles_left)
        area = surround(canvas, showing, Heading("what-am-i", headlines[game.phase], [left]), area)
        side, area = area.bottom(area.h / 3, GAP) if canvas.tall else area.right(340, GAP)
        ranked = sorted(game.scores.items(), key=lambda pair: -pair[1])
        tallies.draw(canvas, _("Scores"), [Entry(showing.name(id), str(score)) for id, score in ranked], side)
        if not game.clues:
            canvas.art("what-am-i", area.inset(30))
        for clue, card in zip(game.clues, area.rows(CLUES, GAP), strict=False):
            with canvas.moving(Motion(clue, card, pop())):
                canvas.panel(card, CREAM)
                canvas.title(clue, card.inset(20, 10), 64, INK)
