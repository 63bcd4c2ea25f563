"""A moment for every scene of playing with no phone. Their names begin with `box-`."""

import tempfile
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from appliance.display import scenes
from appliance.display.scenes import menus
from appliance.games.just_chillin.rules.moves import Take
from appliance.games.just_chillin.rules.reasons import reason
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Regular, Typing
from appliance.kit.display.pictures import Pictures
from appliance.kit.display.showing import Local, Showing
from appliance.kit.view import BoxView
from appliance.table.moves import listing
from tests.party import NAMES, Party, Phone

_BOX = BoxView(url="http://192.168.1.20")


@cache
def moments():
    shown = {}
    with tempfile.TemporaryDirectory() as folder:
        for play in (_lobby, _hot_words, _tie, _family, _solo, _forked, _six, _beside_phones):
            party = Party(Path(folder, play.__name__), seed=3)
            shown |= {f"box-{name}": showing for name, showing in play(party)}
            party.close()
    # A notice takes room from the fullest scenes.
    noticed = replace(_BOX, notices=("The display has no sound device.",))
    for name in [name for name in shown if name.endswith("-worst")]:
        shown[name] = shown[name]._replace(view=replace(shown[name].view, box=noticed))
    return shown


def _seated(party, count):
    party.phones.append(screen := Phone(party))
    party.table.join(screen.key, "", True)
    for _ in range(count - 1):
        screen.do("add_player")
    return screen


def _seen(screen, picked=None, **local):
    party = screen.party
    view = listing.view_for(screen.phone_view, party.clock()) if screen.phone_view else party.public
    seconds = round((getattr(view.game, "remaining_ms", 0) or 0) / 1000)
    return Showing(replace(view, box=_BOX, away=()), seconds=seconds, local=Local(picked, **local))


def _speak(screen):
    screen.send({**screen.moves("speak")[0], "count_in": True, "in_turns": True})


def _lobby(party):
    yield "how-many", _seen(Phone(party), menus.HEADCOUNT)
    screen = _seated(party, 4)
    yield "lobby", _seen(screen)
    for menu in (menus.PEOPLE, menus.BOTS, menus.LESSONS, menus.MORE, menus.SETTINGS):
        yield menu, _seen(screen, menu)
    regulars = tuple(Regular(name, name) for name in (*NAMES, "Wolfeschlegelsteinha") * 2)
    yield "regulars", _seen(screen, menus.REGULARS, regulars=regulars)
    yield "person", _seen(screen, menus.Person(screen.id), keyboard=True)
    yield "typing", _seen(screen, Typing(screen.moves("rename")[0], "Rename"), typed="Zen")
    screen.do("teach", game="hot-words")
    yield "lesson", _seen(screen)
    while screen.moves("next_slide"):
        screen.do("next_slide")
    screen.do("practise")
    yield "practice", _seen(screen)


def _hot_words(party):
    screen = _seated(party, 4)
    screen.do("start", game="hot-words", options={"passes": 2})
    yield "heat", _seen(screen)
    for cards in (2, 3, 1, 4):
        party.hot_words_turn(cards)
    party.choose_heats("hot")
    yield "ready", _seen(screen)
    _speak(screen)
    yield "look-away", _seen(screen)
    party.wait(3)
    for _ in range(4):
        screen.do("got_it")
        party.wait(5)
    yield "word", _seen(screen)
    screen.do("pause")
    yield "paused", _seen(screen)
    yield "ending-it", _seen(screen, menus.END)
    party.restart(returning=[])
    yield "last-time", _seen(screen)
    screen.do("resume")
    yield "word-hidden", _seen(screen)
    screen.do("hand_to")
    party.ring()
    party.wait(90)
    yield "review", _seen(screen)
    screen.do("confirm")
    party.anyone("speak")
    for _ in range(30):
        screen.do("got_it")
    party.wait(90)
    yield "review-worst", _seen(screen)
    screen.do("confirm")
    for _ in range(2):
        party.hot_words_turn(2)
    yield "reveal", _seen(screen)
    screen.do("skip_reveal")
    yield "awards", _seen(screen)
    party.ring()
    yield "over", _seen(screen)


def _tie(party):
    screen = _seated(party, 8)
    screen.do("shuffle_teams", teams=4)
    screen.do("start", game="hot-words")
    for _ in range(15):
        party.hot_words_turn(0)
    yield "ready-worst", _seen(screen)
    screen.do("speak")
    yield "word-worst", _seen(screen)
    party.wait(90)
    screen.do("confirm")
    yield "tie-worst", _seen(screen)
    _speak(screen)
    party.wait(3)
    for _ in range(3):
        party.wait(9)
        screen.do("got_it")
    party.wait(3)
    yield "tie-ready", _seen(screen)
    _speak(screen)
    party.wait(8)
    yield "tie-word", _seen(screen)


def _family(party):
    screen = _seated(party, 3)
    screen.do("start_family")
    yield "family", _seen(screen)
    screen.do("excuse")
    yield "excusing", _seen(screen, "excusing")


def _lifting(showing):
    canvas = Canvas((800, 480), Pictures(0), lambda: False)
    scenes.draw(canvas, showing)
    card = next(control for control in canvas.controls if control.quick)
    return showing._replace(local=Local(card.does.what))


def _solo(party):
    screen = _seated(party, 1)
    screen.do("start", game="just-chillin")
    yield "solo", _seen(screen)
    for _ in range(9):
        party.step_just_chillin()
    yield "lifted", _lifting(_seen(screen))


def _forked(party):
    """The rival has a phone, since a bot's moves would differ from run to run."""
    screen = _seated(party, 1)
    party.join("Zenta").do("start", game="just-chillin")
    while not screen.moves("take"):
        party.step_just_chillin()
    yield "take", (seen := _seen(screen))
    why = reason(seen.view.game, screen.id, seen.view.private.hand, Take())
    yield "hint", seen._replace(view=replace(seen.view, hint={"type": "take"}, hint_reason=why))


def _six(party):
    screen = _seated(party, 6)
    screen.do("start", game="just-chillin", options={"games": 2})
    yield "dare", _seen(screen)
    screen.do("dare")
    yield "curtain", _seen(screen)
    for _ in range(60):
        party.step_just_chillin()
    if screen.view["curtain"]:
        screen.do("hand_to")
    yield "hand-worst", _seen(screen)
    party.play_just_chillin("assign")
    screen.do("hand_to")
    yield "pickled", _seen(screen)
    party.play_just_chillin("between")
    yield "between-games", _seen(screen)


def _beside_phones(party):
    phones = party.seat(4)
    phones[0].do("start", game="hot-words")
    party.choose_heats()
    speaker = party.who_can("speak")
    speaker.send({**speaker.moves("speak")[0], "count_in": True})
    yield "count-in-on-a-phone", _seen(Phone(party))
    party.wait(10)
    yield "touch-bell", _seen(Phone(party), touch=True)
    screen = _seated(party, 1)
    phones[0].do("to_lobby")
    yield "question", _seen(screen)
