import pytest
from msgspec.structs import replace

from appliance.games.hot_words.rules.view import JalapenoView
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from tests.display.watching import KEPT, at_rest, control_faults, drawn, faults, laid_out
from tests.tools.gallery import wordy
from tests.tools.gallery.display import flat_moments, moments
from tests.tools.gallery.tables import LONG_NAMES

# One worker, so that the gallery is played and its pictures are drawn once.
pytestmark = pytest.mark.xdist_group("gallery")

SIZES = [(800, 480), (1280, 720), (480, 800), (720, 1280), (1920, 1080)]
# Only what people typed, or a list of four teams, may be cut short, and only in a worst case.
TYPED = (
    *(name[:3] for name in LONG_NAMES),
    "The quick",
    "it lives",
    "Not: ",
    "the, because",
    "Team Harissa, Team",
)
LOOKING_AWAY = ("box-look-away", "box-word-hidden", "box-paused", "box-ending-it")


def said(name):
    return [sprite.name for sprite in laid_out(moments()[name]) if sprite.block and not sprite.block.cut]


@pytest.mark.parametrize(
    ("size", "language", "scenes"),
    [
        *((size, "en", moments) for size in SIZES),
        ((800, 480), "de", moments),
        ((800, 480), wordy.CODE, moments),
        ((480, 800), wordy.CODE, moments),
        ((800, 480), "de", flat_moments),
        ((720, 1280), "en", flat_moments),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_every_scene_stays_on_screen_apart_and_readable_with_its_join_code(size, language, scenes):
    found = []
    for name, showing in scenes().items():
        with wordy.reading_in(language):
            sprites = at_rest(canvas := drawn(showing, size))
        found += [f"{name}: {fault}" for fault in (*faults(sprites, size), *control_faults(canvas))]
        for text in (sprite.name for sprite in sprites if sprite.block and sprite.block.cut):
            if not (name.endswith("-worst") and any(start in text for start in TYPED)):
                found.append(f"{name}: {text!r} is cut short")
        codes = (None, *(s.name for s in sprites if s.role == "piece"))
        if showing.view.box.url not in codes and name not in LOOKING_AWAY:
            found.append(f"{name}: no code to scan")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("wide", "high"), [(60, 26), (60, 60)])
def test_text_is_narrowed_before_it_is_cut_or_split(wide, high):
    canvas = Canvas((1280, 720), KEPT)
    canvas.text("Schwarz", Area(0, 0, wide, high), 20)
    [sprite] = canvas.sprites
    assert sprite.block.lines == ("Schwarz",)
    assert sprite.image.width == sprite.rect.w <= wide < sprite.block.width


def test_the_checks_notice_a_scene_laid_out_for_another_screen():
    assert list(faults(laid_out(moments()["hot-words-board-worst"], (1280, 720)), (800, 1000)))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lobby", ["http://192.168.1.20", "Zenta", "mobile data", "sign-in sheet"]),
        ("lobby-hotspot", ["1. Join the Wi-Fi", "mango7pepper", "rotation must be"]),
        ("lobby-no-network", ["Phones cannot reach this table", "No phone? Press"]),
        ("lobby-away", ["phone away", "sitting out", "Salsa Verde", "1 win"]),
        ("just-chillin-away", ["’s turn", "phone away"]),
        ("just-chillin-fork", ["defend or take", "a Fork sends them to"]),
        ("just-chillin", ["Scores as if it ended now", "Fewest: −10"]),
        ("just-chillin-partners", ["Partner a player"]),
        ("just-chillin-second-game", ["with Kenji", "Total "]),
        ("just-chillin-last-round", ["LAST ROUND"]),
        ("just-chillin-worst", ["bot plays", "Game 19 of 20"]),
        ("just-chillin-score", ["most", "fewest", "wins!", "Tonight"]),
        ("just-chillin-solo-score", ["Carolina Reaper", "New record!", "not scored"]),
        ("just-chillin-tournament", ["After 2 games", "Simple scoring"]),
        ("hot-words-typed", ["waddles on ice", "Not: duck · waiter", "speaks for Team Salsa Verde", "58"]),
        ("hot-words-typed-worst", ["it lives in a very cold place", "Strict referee"]),
        ("hot-words-review", ["bell rang", "out of time", "spaces"]),
        ("hot-words-coop-over", ["A new best!", "Co-operative meal", "60-second turns"]),
        ("hot-words-over", ["lap 2", "Hot Words Champions"]),
        ("question-ring", ["Ring the bell for yes", "Move Mateo’s seat"]),
        ("question-ring-worst", ["answer on another phone"]),
        ("question-second", ["take back the last move?"]),
        ("paused", ["Paused", "Carry on"]),
        ("just-chillin-assign", ["most of a colour counts as minus", "Waiting for"]),
        ("just-chillin-score-worst", ["only in one colour", "Earlier"]),
        ("hot-words-heat", ["One describes, the team guesses"]),
        ("hot-words-board", ["Last turn"]),
        ("hot-words-tie-over", ["wins the tie-breaker!", "8 cards + 30 for heat"]),
        ("lobby-joining", ["Joining the network…"]),
        ("lobby-teams", ["The Scovilles", "Team "]),
        ("lobby-four-teams", ["The Scovilles", "Mild at Heart", "Blue Blaze"]),
        ("lesson-just-chillin-3", ["How to play Just Chillin", "Step 3 of", "fourth card"]),
        ("lesson-hot-words-practising", ["Mateo has a practice word"]),
        ("last-time-unfinished", ["An unfinished game of Just Chillin", "start fresh"]),
        ("last-time-newcomer", ["An unfinished game of Just Chillin", "1 player", "Noor"]),
        ("last-time-one-back", ["Who dares"]),
        ("just-chillin-reveal", ["And the winner is…"]),
        ("hot-words-awards", ["The race", "Best turn"]),
        ("box-hint", ["The hot bot would"]),
        ("box-lobby", ["Decide who is who"]),
        ("box-tie-worst", ["Teams take turns"]),
        ("reconnecting", ["Reconnecting"]),
    ],
)
def test_a_scene_says_what_the_room_needs_to_know(name, words):
    text = "\n".join(said(name))
    assert [word for word in words if word not in text] == []


def changed(name, **game):
    showing = moments()[name]
    return showing._replace(view=replace(showing.view, game=replace(showing.view.game, **game)))


def test_a_clear_win_does_not_speak_of_a_tie_breaker():
    assert "tie-breaker" not in " ".join(said("hot-words-over"))


def test_the_last_turn_is_named_for_the_team_that_played_it():
    sprites = laid_out(moments()["hot-words-second-team"])
    names = [sprite.name for sprite in sprites]
    assert "Team Salsa Verde, you’re up!" in names
    assert names[names.index("Last turn") + 1] == "Team Harissa"


@pytest.mark.parametrize(("last", "shown"), [("No verbs", {"No verbs"}), ("No verbs " * 30, {"Title"})])
def test_tasting_boards_all_show_rules_unless_one_cannot(last, shown):
    rules = ("No verbs", "No verbs", last)
    teams = moments()["hot-words-heat"].view.game.teams
    held = [(JalapenoView("mild", "Title", rule, ()),) for rule in rules]
    teams = tuple(replace(team, jalapenos=one) for team, one in zip(teams, held, strict=True))
    names = [sprite.name for sprite in laid_out(changed("hot-words-heat", teams=teams))]
    assert {name for name in names if name in ("Title", *rules)} == shown


def test_a_jalapeno_with_no_examples_offers_none():
    teams = tuple(
        replace(team, jalapenos=tuple(replace(card, examples=()) for card in team.jalapenos))
        for team in moments()["hot-words-tie-break"].view.game.teams
    )
    assert "such as" in " ".join(said("hot-words-tie-break"))
    assert "such as" not in " ".join(s.name for s in laid_out(changed("hot-words-tie-break", teams=teams)))


@pytest.mark.parametrize(
    ("line_up", "bottles"),
    [({0: ("p1", "p4"), 2: ("p2", "p3")}, "0220"), ({0: ("p1", "p3"), 1: ("p2",)}, "")],
)
def test_the_lobby_shows_the_teams_once_there_are_four_people(line_up, bottles):
    showing = moments()["lobby"]
    sprites = laid_out(showing._replace(view=replace(showing.view, line_up=line_up)))
    found = {s.motion.key[1]: s.name for s in sprites if s.name.startswith("bottle-")}
    assert found == {f"p{at}": f"bottle-{team}" for at, team in enumerate(bottles, 1)}


def test_the_hotspot_offers_its_wifi_before_the_page():
    codes = [s for s in laid_out(moments()["lobby-hotspot"]) if s.role == "piece" and ":" in s.name]
    names = [code.name for code in sorted(codes, key=lambda code: code.rect.x)]
    assert names == ["WIFI:T:WPA;S:Dinner Bell 4F2A;P:mango7pepper;;", "http://10.42.0.1"]


@pytest.mark.parametrize("size", SIZES[1:4:2], ids=str)
def test_six_seats_run_clockwise(size):
    sprites = laid_out(moments()["just-chillin-worst"], size)
    seats = [next(s.rect for s in sprites if s.name == name) for name in LONG_NAMES[:6]]
    x, y = (sum(seat.center[axis] for seat in seats) / 6 for axis in (0, 1))
    for seat, left in zip(seats, seats[1:] + seats[:1], strict=True):
        assert (seat.centerx - x) * (left.centery - y) > (seat.centery - y) * (left.centerx - x)


def test_only_the_cards_that_stand_at_three_glow():
    showing = moments()["just-chillin"]
    sprites = laid_out(showing)
    glows = [sprite.rect for sprite in sprites if sprite.name == "glow"]
    lit = [s.name for s in sprites if s.name.startswith("card-") and any(g.contains(s.rect) for g in glows)]
    assert len(showing.view.game.zone) > len(lit) == 3
    assert len({name.split("-")[1] for name in lit}) == 1 or len({name.split("-")[2] for name in lit}) == 1
