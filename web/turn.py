"""The regions of a Hot Words phone while words are in hand: the page's busiest moment."""

from collections.abc import Callable
from typing import Any

from appliance.games.hot_words.rules.view import Public
from web.screen import Screen
from web.templating import remembered

PHASES = ("speaking", "tie_break")


def regions(macros: Any, screen: Screen, game: Public, once: Callable[..., str]) -> dict[str, str]:
    timed = not game.tied
    if screen.wanted:
        clue = screen.move("clue") if len(screen.wanted) == 1 else None
        more = screen.move("pass"), screen.move("ring") if timed else None
        return {
            "status": remembered(macros.status, "speaker", timed),
            "board": macros.speaking(screen),
            "entry": remembered(macros.entry, clue, "Type a clue", *more) if clue else "",
            "hand": macros.got_it(screen),
        }
    guess = screen.move("guess")
    own = None if timed else next((team.team for team in game.teams if screen.you in team.players), None)
    role = "guesser" if guess else "listener" if screen.you in screen.in_game else "onlooker"
    # A guesser must not take the bell for a quiz buzzer.
    label = "Ring to lose this word" if guess else "Hot Word? Ring!"
    return {
        "status": remembered(macros.status, role, timed),
        "board": once(macros.listening, own),
        "entry": remembered(macros.entry, guess, "Type a guess") if guess else "",
        "hand": remembered(macros.bells, tuple(screen.moves("ring", by=screen.you)), "huge", label),
    }
