"""The display's moments around the games: lessons, last time, teams, and the worst endings."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from appliance.kit import catalog
from appliance.kit.display.showing import Showing
from appliance.kit.messages import _, listed, verbatim
from appliance.kit.rules import Award
from appliance.kit.teams import team_name
from appliance.kit.view import BoxView, EndingView, HotspotView, PlaceView
from tests.party import Party
from tests.tools.gallery.tables import LONG_NAMES

_BOX = BoxView(url="http://192.168.1.20")
_CROWDED_BOX = BoxView(
    url="http://10.42.0.1",
    hotspot=HotspotView("Dinner Bell 4F2A", "mango7pepper"),
    notices=(verbatim("The power supply is too weak."),),
)


@cache
def moments():
    """Each picture's name, and what is showing in it."""
    shown = {}
    for play in (_lessons, _last_time, _teams, _endings):
        with tempfile.TemporaryDirectory() as folder:
            party = Party(Path(folder), seed=3)
            for name, view in play(party):
                box = _CROWDED_BOX if name.endswith("-worst") else _BOX
                shown[name] = Showing(replace(view, box=box, away=()))
            party.close()
    joining = replace(shown["lobby-teams"].view, box=BoxView(joining=True), players=(), line_up={}, notes=())
    return shown | {"lobby-joining": Showing(joining)}


def _lessons(party):
    zenta, mateo, *_others = party.seat(4)
    for game in (name for name, game in catalog.games().items() if game.lesson()):
        zenta.do("teach", game=game)
        while (lesson := party.public.lesson) and not lesson.practice:
            yield f"lesson-{game}-{lesson.slide + 1}", party.public
            zenta.do("next_slide")
        if lesson:
            yield f"lesson-{game}-practice", party.public
            mateo.do("practise")
            yield f"lesson-{game}-practising", party.public
            yield f"lesson-{game}-practising-worst", party.public
            zenta.do("skip_lesson")


def _last_time(party):
    zenta, *_others = party.seat(4)
    zenta.do("add_bot", level="mild")
    zenta.do("start", game="just-chillin")
    party.restart(returning=[])
    yield "last-time-unfinished", party.public
    party.join("Noor")
    yield "last-time-newcomer", party.public
    party.come_back([zenta])
    yield "last-time-one-back", party.public
    party.come_back(party.phones)
    party.play_just_chillin()
    party.restart(returning=[])
    yield "last-time-finished", party.public


def _teams(party):
    phones = party.seat(6)
    phones[0].do("shuffle_teams", teams=2)
    phones[0].do("name_team", "The Scovilles")
    yield "lobby-teams", party.public
    phones += party.seat(18)
    phones[0].do("shuffle_teams", teams=4)
    for team, name in enumerate(("The Scovilles", "Mild at Heart")):
        party.anyone("name_team", name, team=team)
    yield "lobby-four-teams", party.public
    for team in range(4):
        party.anyone("name_team", LONG_NAMES[team], team=team)
    yield "lobby-four-teams-worst", party.public


def _endings(party):
    party.seat(6)
    random = Random(2)

    def place(at, name, bottle=None):
        score = 160 - 22 * max(at, 1)
        race = (0, *(score * turn // 12 + random.randint(-18, 18) for turn in range(1, 12)), score)
        return PlaceView(name, (f"p{at % 6 + 1}",), score, at < 2, bottle, race)

    def ending(places):
        told = _("{player} carries on from last time.", player=LONG_NAMES[1])
        awards = tuple(Award(art, _("A question for the table"), told) for art in ("bell", "flame", "crown"))
        headline = _("{winners} share the win!", winners=listed([it.name for it in places[:2]]))
        return replace(party.public, ending=EndingView("awards", tuple(places), 0, False, headline, awards))

    six = [place(at, verbatim(name)) for at, name in enumerate(LONG_NAMES[:6])]
    yield "ending-reveal-worst", replace(party.public, ending=EndingView("reveal", tuple(six[2:]), 2, False))
    yield "ending-awards-worst", ending(six)
    yield "ending-crowd-worst", ending([place(at, verbatim(name)) for at, name in enumerate(LONG_NAMES)])
    yield "ending-teams", ending([place(team, team_name(team), team) for team in range(4)])
