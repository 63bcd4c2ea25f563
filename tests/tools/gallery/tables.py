"""A moment for every scene: ordinary ones from a real table, and the worst that could happen."""

import tempfile
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from appliance.games.hot_words.decks import deck as words
from appliance.games.hot_words.rules import house_rules
from appliance.games.hot_words.rules.state import Options, TurnSum
from appliance.games.hot_words.rules.view import JalapenoView, LineView, ReviewCard
from appliance.games.just_chillin.rules import scoring
from appliance.games.just_chillin.rules.cards import COLORS, deck
from appliance.games.just_chillin.rules.zone import standing_at
from appliance.kit.display.showing import Showing
from appliance.kit.history import Feat, History, Record, Standing
from appliance.kit.rules import Note
from appliance.kit.teams import team_name
from appliance.kit.view import BoxView, HotspotView, PlayerView, QuestionView
from tests.party import Party

_BOX = BoxView(url="http://192.168.1.20")
_HOTSPOT = BoxView(url="http://10.42.0.1", hotspot=HotspotView("Dinner Bell 4F2A", "mango7pepper"))
_NOTICE = (
    "settings.toml: rotation must be 0, 90, 180 or 270, not 45. The default, 0, is used until you mend it."
)
LONG_NAMES = (
    "Wolfeschlegelsteinha",
    "Maximiliana Wojciech",
    "WWWWWWWWWWWWWWWWWWWW",
    "🌶️🔥 Sam 👩‍👩‍👧🇫🇷👍🏽",
    "王小明和他的好朋友们一起来吃火锅真是开心",
    "عبد الرحمن بن محمد",
    "Nguyễn Thị Şükrü Öz 2",
    "Александра Петрова",
)
_LONG_WORD = "The quick brown fox that jumped over the lazy dog last night"
_LONG_CLUE = ("it lives in a very cold place and waddles about in a dinner jacket eating fish " * 3)[:200]


@cache
def moments():
    """Each picture's name, and what is showing in it. The worst cases' names end in `-worst`."""
    with tempfile.TemporaryDirectory() as folder:
        plays = (_lobby, _just_chillin, _solo, _tournament, _eight, _hot_words, _tie, _coop, _family)
        views = {}
        for play in plays:
            (home := Path(folder, play.__name__)).mkdir()
            party = Party(home, seed=3)
            views |= {name: replace(view, box=_BOX, away=()) for name, view in play(party)}
            party.close()
    views |= _interruptions(views)
    views |= {f"{name}-worst": view for name, view in _worst(views)}
    shown = {name: Showing(view, seconds=_seconds(view)) for name, view in views.items()}
    speaking, playing = shown["hot-words-speaking"], shown["just-chillin"]
    return shown | {
        "splash-bell": shown["lobby"]._replace(splash=Note("bell")),
        "splash-ring": speaking._replace(splash=Note("ring", "Ding! “penguin” is taken back."), seconds=7),
        "splash-time-up": shown["hot-words-review"]._replace(splash=Note("time_up", "Time is up!")),
        "splash-take-back": playing._replace(splash=Note("take_back", "Mateo takes back their last move.")),
        "reconnecting": playing._replace(trouble="Reconnecting to the table at http://127.0.0.1…"),
    }


def _seconds(view):
    return round((getattr(view.game, "remaining_ms", 0) or 0) / 1000)


def _lobby(party):
    yield "lobby-empty", party.public
    phones = party.seat(5)
    phones[0].do("add_bot", level="hot")
    yield "lobby", party.public


def _until(party, wanted):
    for _ in range(2000):
        if wanted(party.public.game):
            return party.public
        party.step_just_chillin()
    raise AssertionError("The game never came to that.")


def _just_chillin(party):
    phones = party.seat(4)
    phones[0].do("start", game="just-chillin")
    yield "just-chillin-dare", party.public
    yield "just-chillin-fork", _until(party, lambda game: game.passing)
    yield (
        "just-chillin",
        _until(
            party,
            lambda g: g.pile < 36 and len(g.zone) >= 5 and any(standing_at(g.zone, 3)) and not g.passing,
        ),
    )
    last = _until(party, lambda game: game.last_turns)
    yield "just-chillin-last-round", last
    yield (
        "just-chillin-assign",
        replace(last, game=replace(last.game, phase="assign", waiting_for=("p1", "p2", "p3"))),
    )
    party.play_just_chillin()
    party.wait(3)
    yield "just-chillin-reveal", party.public
    party.wait(8)
    yield "just-chillin-awards", party.public
    party.wait(30)
    yield "just-chillin-score", party.public
    phones[0].do("to_lobby")
    phones[1].do("join_team", team=1)
    phones[2].do("sit_out")
    yield "lobby-later", party.public


def _solo(party):
    party.join("Zenta").do("start", game="just-chillin")
    yield "just-chillin-solo", _until(party, lambda game: game.pile < 30)
    party.play_just_chillin()
    party.wait(30)
    yield "just-chillin-solo-score", party.public


def _tournament(party):
    party.seat(3)[0].do("start", game="just-chillin", options={"games": 3, "simple": True})
    yield "just-chillin-tournament", _until(party, lambda game: game.phase == "between" and game.number == 2)


def _eight(party):
    zenta, *_, kenji, _ = party.seat(8)
    zenta.do("start", game="just-chillin", options={"games": 2})
    kenji.do("ask_to_partner", player=zenta.id)
    zenta.do("accept_partner")
    yield "just-chillin-partners", party.public
    yield "just-chillin-second-game", _until(party, lambda game: game.number == 2 and game.pile < 20)


def _hot_words(party):
    phones = party.seat(6)
    for at, phone in enumerate(phones):
        phone.do("join_team", team=at % 3)
    phones[0].do("start", game="hot-words")
    yield "hot-words-heat", party.public
    party.choose_heats("medium")
    for cards in (5, 3, 7):
        party.hot_words_turn(cards)
    party.choose_heats("hot")
    party.hot_words_turn(4)
    yield "hot-words-board", party.public
    speaker = party.anyone("speak")
    for _ in range(3):
        party.wait(9)
        speaker.do("got_it")
    yield "hot-words-speaking", party.public
    party.wait(5)
    party.ring()
    speaker.do("clue", text="a bird in a dinner jacket")
    speaker.do("clue", text="waddles on ice")
    party.anyone("guess", text="waiter")
    party.anyone("guess", text="duck")
    yield "hot-words-typed", party.public
    party.wait(90)
    yield "hot-words-review", party.public
    party.anyone("confirm")
    for cards in (2, 6, 3, 4, 5, 8, 2):
        party.hot_words_turn(cards)
    party.wait(3)
    yield "hot-words-reveal", party.public
    party.wait(7)
    yield "hot-words-awards", party.public
    party.wait(30)
    yield "hot-words-over", party.public


def _tie(party):
    party.seat(4)[0].do("start", game="hot-words")
    party.hot_words_turn(2)
    yield "hot-words-second-team", party.public
    for _ in range(7):
        party.hot_words_turn(2)
    speaker = party.anyone("speak")
    yield "hot-words-tie-ready", party.public
    party.anyone("speak")
    speaker.do("got_it")
    yield "hot-words-tie-break", party.public
    party.ring()
    yield "hot-words-blame", party.public
    party.anyone("blame", team=None)
    for _ in range(2):
        speaker.do("got_it")
    party.wait(40)
    yield "hot-words-tie-over", party.public


def _coop(party):
    party.seat(2)[0].do("start_coop", options={"turn_seconds": 60, "passes": 2})
    party.hot_words_turn(4)
    yield "hot-words-coop", party.public
    for _ in range(3):
        party.hot_words_turn(5)
    party.wait(4)
    yield "hot-words-coop-awards", party.public
    party.wait(30)
    yield "hot-words-coop-over", party.public
    party.anyone("start_coop", options={"turn_seconds": 60, "passes": 2})
    party.hot_words_turn(6)
    yield "hot-words-coop-ghost", party.public
    party.choose_heats()
    party.anyone("speak")
    yield "hot-words-coop-ghost-speaking", party.public


def _family(party):
    zenta, *_ = party.seat(5)
    zenta.do("name_team", "The Tiny Terrors", team=0)
    zenta.do("start_family")
    zenta.do("excuse", player=zenta.id)
    party.choose_heats()
    yield "hot-words-family", party.public
    zenta.do("speak")
    zenta.do("got_it")
    yield "hot-words-excused", party.public


def _interruptions(views):
    lobby, playing = views["lobby"], views["just-chillin"]
    ring = QuestionView(1, "ring", "Move Mateo’s seat to a new phone?", False)
    second = QuestionView(2, "second", "Mateo asks: take back the last move?", False)
    return {
        "lobby-away": replace(views["lobby-later"], away=("p4",)),
        "just-chillin-away": replace(playing, away=playing.game.waiting_for),
        "lobby-hotspot": replace(lobby, box=replace(_HOTSPOT, notices=(_NOTICE,))),
        "lobby-no-network": replace(views["lobby-empty"], box=BoxView()),
        "paused": replace(views["hot-words-speaking"], paused=True),
        "question-ring": replace(playing, question=ring, paused=True),
        "question-second": replace(playing, question=second),
    }


def _crowded(view, count, **game):
    """Long names, every sort of absence, two codes in the corner and a notice along the foot."""
    ids = [f"p{n + 1}" for n in range(count)]
    names = {id: LONG_NAMES[at % len(LONG_NAMES)] for at, id in enumerate(ids)}
    players = tuple(
        PlayerView(
            id,
            names[id],
            team=at % 4 if at % 3 else None,
            stand_in=at == 2,
            sitting_out=at == 9,
            guest=at == 5,
        )
        for at, id in enumerate(ids)
    )
    memory = History(
        standings=tuple(Standing(id, names[id], 12 - at // 3, 20) for at, id in enumerate(ids)),
        records=(
            Record("just-chillin", "solo, simple", names["p1"], -22),
            Record("hot-words", "", names["p2"], 88),
        ),
        feats=(Feat("just-chillin", names["p3"], 2),),
    )
    told = f"Four yellows, four greens and four 3s: {LONG_NAMES[1]} takes 11 cards, 14 points."
    return replace(
        view,
        players=players,
        names=names,
        away=("p2",),
        line_up={n: tuple(p.id for p in players[n::4] if not p.sitting_out) for n in range(4)},
        memory=memory,
        notes=(Note("take", told, number=1),),
        box=replace(_HOTSPOT, notices=(_NOTICE,)),
        game=view.game and replace(view.game, **game),
    )


def _worst(views):
    yield "lobby", _crowded(views["lobby"], 32)
    yield "lobby-twelve", _crowded(views["lobby"], 12)
    yield from _worst_just_chillin(views)
    yield from _worst_hot_words(views)


def _worst_just_chillin(views):
    seats = tuple(f"p{n}" for n in range(1, 7))
    cards = [card for card in deck() if "trash" not in card]
    Random(5).shuffle(cards)
    taken = {
        "p1": tuple(cards[:50]),
        **{id: tuple(cards[50 + at * 5 :][:5]) for at, id in enumerate(seats[1:])},
    }
    zone = ("hot-sauce", *(f"{color}-{n}" for color in COLORS for n in ("1", "2-spicy", "fork")))
    options = replace(views["just-chillin"].game.options, games=20)
    table = {
        "seats": seats,
        "taken": taken,
        "hand_sizes": dict.fromkeys(seats, 3),
        "options": options,
        "number": 19,
        "history": (dict.fromkeys(seats, -12),) * 18,
    }
    playing = _crowded(
        views["just-chillin"], 6, **table, zone=zone, waiting_for=("p2",), last_turns=6, pile=0
    )
    yield "just-chillin", playing
    chain = replace(
        playing.game, phase="defend", zone=zone[:6], passing=tuple(cards[:19]), waiting_for=("p3",)
    )
    yield "just-chillin-fork", replace(playing, game=chain)
    asked = QuestionView(1, "ring", f"{LONG_NAMES[2]} asks: remove {LONG_NAMES[4]} from the game?", True)
    yield "paused", replace(playing, paused=True)
    yield "question-ring", replace(playing, question=asked)
    yield "question-second", replace(playing, question=replace(asked, needs="second"))
    working = scoring.score(taken, {}, majorities=True, fewest_bonus=True)
    scores = {id: worked.score for id, worked in working.items()}
    totals = {id: score * 19 for id, score in scores.items()}
    end = {"working": working, "scores": scores, "totals": totals, "winners": (min(scores, key=scores.get),)}
    yield "just-chillin-score", _crowded(views["just-chillin-score"], 6, **table, **end)


def _worst_hot_words(views):
    wordiest = sorted(words.jalapenos(), key=lambda card: -len(card.text))[:4]
    held = tuple(
        JalapenoView(card.heat, card.shown_title, card.shown_text, card.examples) for card in wordiest
    )
    teams = tuple(
        replace(
            views["hot-words-speaking"].game.teams[0],
            team=n,
            name=team_name(n, LONG_NAMES[1] if n == 1 else None),
            players=tuple(f"p{at}" for at in range(n + 1, 33, 4)),
            speaker=f"p{n + 1}",
            suggested=f"p{n + 1}",
            position=120,
            jalapenos=held,
            scored=("ice cream", "火锅", "caterpillar", "umbrella") * 5 + (_LONG_WORD,),
            discarded=12,
            bonus=20,
            guessed=70,
        )
        for n in range(4)
    )
    lines = tuple(
        LineView(kind, "p1", n, text, True)
        for n in range(4)
        for kind, text in (
            ("clue", "first clue"),
            ("guess", "W" * 200),
            ("guess", "<b>x</b>"),
            ("clue", _LONG_CLUE),
        )
    )
    options = Options(turn_seconds=600, passes=10, strict=True, packs=("a", "b"))
    meal = {"teams": teams, "course": 4, "options": options, "house_rules": house_rules.labels(options)}
    turn = TurnSum(3, 21, 20, ("the", "because", "something", "which") * 6)
    speaking = {**meal, "active_team": 1, "remaining_ms": 600_000}
    yield "hot-words-speaking", _crowded(views["hot-words-speaking"], 32, **speaking)
    yield "hot-words-typed", _crowded(views["hot-words-speaking"], 32, **speaking, lines=lines[4:8])
    yield "hot-words-board", _crowded(views["hot-words-board"], 32, **meal, last_turn=turn)
    yield "hot-words-no-bonus", _crowded(views["hot-words-board"], 32, **meal, last_turn=TurnSum(1, 1, 0, ()))
    choosing = {
        **meal,
        "teams": (teams[0], *(replace(team, jalapenos=held[:3], choosing=True) for team in teams[1:])),
    }
    yield "hot-words-heat", _crowded(views["hot-words-heat"], 32, **choosing, last_turn=turn)
    first = {
        **meal,
        "course": 1,
        "teams": tuple(replace(team, jalapenos=(), choosing=True) for team in teams),
    }
    yield "hot-words-first-heat", _crowded(views["hot-words-heat"], 32, **first)
    fates = ("scored", "rung", "scored", "passed", "overruled", "time_up")
    cards = tuple(ReviewCard(w, f == "scored", f) for f in fates for w in (_LONG_WORD, *teams[0].scored[:5]))
    yield "hot-words-review", _crowded(views["hot-words-review"], 32, **meal, review=cards)
    yield "hot-words-over", _crowded(views["hot-words-over"], 32, **meal, last_turn=turn)
    ghost = views["hot-words-tie-break"].game.teams[0].jalapenos
    tied = tuple(replace(team, jalapenos=ghost, scored=team.scored[-2:]) for team in teams)
    race = {**meal, "teams": tied, "tied": (0, 1, 2, 3), "lines": lines}
    yield "hot-words-tie-break", _crowded(views["hot-words-tie-break"], 32, **race)
