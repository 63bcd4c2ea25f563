"""A screen that lies on the table. Whole games on one are in test_taps."""

import pygame
import pytest
from msgspec.structs import replace

from appliance.display import scenes
from appliance.kit.display import typeset
from appliance.kit.display.area import Area
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.controls import Face, Ring
from appliance.kit.display.pictures import Pictures
from tests.display.playing import Box
from tests.display.watching import KEPT, SIZE, drawn, pixels
from tests.tools.gallery.display import flat_moments

# One worker, so that the gallery is played and its pictures are drawn once.
pytestmark = pytest.mark.xdist_group("gallery")


@pytest.fixture
def box(served):
    box = Box(served)
    box.lay_flat()
    yield box
    box.close()


def flat(name):
    return drawn(flat_moments()[f"flat-{name}"], SIZE)


def upside_down(sprite):
    """By its pixels: whether it is what the same text would be if drawn upright, turned over."""

    def shape(image):
        return pygame.mask.from_surface(image)

    upright = pygame.transform.smoothscale(
        typeset.render(sprite.block, "#FFFFFF", "centre"), sprite.rect.size
    )
    seen = shape(sprite.image)
    as_is, turned = (
        seen.overlap_area(shape(pygame.transform.rotate(upright, it)), (0, 0)) for it in (0, 180)
    )
    return turned > as_is


def ways_up(canvas, words):
    return sorted(upside_down(it) for it in canvas.sprites if it.block and words in it.name)


def press(box, does):
    box.settle()
    box.finger(next(it for it in box.focus.controls if repr(it.does) == repr(does)))
    box.look()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hot-words-speaking", ["63", "No numbers", "speaks for", "scores!"]),
        ("hot-words-typed", ["waddles on ice"]),
        ("hot-words-review", ["microwave"]),
        ("box-word", ["70", "sounds"]),
        ("box-look-away", ["Look away!"]),
        ("just-chillin", ["’s turn"]),
        ("lesson-just-chillin-3", ["fourth card"]),
        ("question-ring", ["Move Mateo’s seat"]),
        ("paused", ["Paused"]),
        ("splash-time-up", ["is that right?"]),
        ("hot-words-awards", ["wins!"]),
    ],
)
def test_what_everyone_needs_reads_from_both_edges(name, words):
    canvas = flat(name)
    assert {it: ways_up(canvas, it) for it in words} == {it: [False, True] for it in words}


def test_the_hosts_caption_reads_from_both_edges():
    showing = flat_moments()["flat-just-chillin"]._replace(caption="That Fork went round")
    assert ways_up(drawn(showing, SIZE), "That Fork went round") == [False, True]


def test_a_card_in_the_game_zone_has_its_strip_at_both_ends():
    cards = [
        it.image for it in flat("just-chillin").sprites if it.name.startswith("card-") and it.rect.h > 100
    ]
    assert len(cards) == len(flat_moments()["flat-just-chillin"].view.game.zone)
    for card in cards:
        strip = (0, 0, card.width, card.height // 6)
        assert pixels(card.subsurface(strip)) == pixels(pygame.transform.rotate(card, 180).subsurface(strip))


def test_each_seat_faces_the_edge_that_it_is_nearer():
    plates = [it for it in flat("just-chillin").sprites if it.name in ("Zenta", "Mateo", "Heidi", "Omar")]
    assert [upside_down(it) for it in plates] == [it.rect.centery < SIZE[1] / 2 for it in plates]
    assert sum(map(upside_down, plates)) == 2


@pytest.mark.parametrize("name", ["box-word", "box-word-worst"])
def test_the_word_and_its_buttons_face_the_speakers_pad(name):
    view, canvas = flat_moments()[f"flat-{name}"].view, flat(name)
    pad = next(it for it in canvas.controls if it.is_bell and it.does.team == view.game.active_team)
    got_it = next(it for it in canvas.controls if it.forward)
    far = pad.rect.centery < SIZE[1] / 2
    assert far == (name == "box-word-worst") == (got_it.rect.centery < SIZE[1] / 2)
    assert ways_up(canvas, str(view.private.word)) == [far]


def test_only_pads_at_the_edges_ring_and_each_is_a_fingertip_wide():
    for name, showing in flat_moments().items():
        scenes.draw(canvas := Canvas(SIZE, Pictures(0), lambda: False), showing)
        for pad in (it for it in canvas.controls if it.is_bell):
            assert min(pad.rect.size) >= SIZE[1] / 8, name
            assert abs(pad.rect.centery - SIZE[1] / 2) > SIZE[1] / 3, name
            assert len(pad.rect.collidelistall([it.rect for it in canvas.controls])) == 1, name


@pytest.mark.parametrize("name", ["box-hand-worst", "box-pickled"])
def test_six_seats_beside_a_hand_still_show_what_they_have_taken(name):
    marks = [it.rect.h for it in flat(name).sprites if it.name.startswith("mark-")]
    assert min(marks) >= 10


def test_a_set_on_its_way_can_be_read_above_a_hand():
    assert min(it.rect.w for it in flat("box-take").sprites if it.name.startswith("card-")) >= 26


def test_the_pads_answer_a_question_that_is_put_to_the_box():
    asked = flat_moments()["flat-question-ring"].view.question
    showing = flat_moments()["flat-box-lobby"]
    canvas = drawn(showing._replace(view=replace(showing.view, question=asked)), SIZE)
    pads = [it.rect for it in canvas.controls if it.is_bell]
    assert sorted(round(pad.centery / SIZE[1]) for pad in pads) == [0, 1]
    assert ways_up(canvas, "Ring the bell for yes") == [False, True]
    assert "Hot Words" not in [it.label for it in canvas.controls]


def test_a_box_that_can_answer_is_not_sent_to_a_phone():
    assert not ways_up(flat("box-question"), "another phone")


def test_with_the_touch_bell_off_nothing_rings():
    showing = flat_moments()["flat-hot-words-speaking"]
    view = replace(showing.view, box=replace(showing.view.box, touch_bell=False))
    assert not [it for it in drawn(showing._replace(view=view), SIZE).controls if it.is_bell]


def test_the_pads_do_not_give_the_reveal_away():
    best = str(max(team.position for team in flat_moments()["flat-hot-words-reveal"].view.game.teams))
    assert best not in [it.name for it in flat("hot-words-reveal").sprites]


def test_a_pad_rings_as_its_teams_bell_and_the_middle_does_not_ring(box):
    box.party.seat(4)[0].do("start", game="hot-words")
    box.party.choose_heats()
    box.party.anyone("speak")
    box.wait(5)
    box.settle()
    box.post(pygame.FINGERDOWN, x=0.5, y=0.5, touch_id=1)
    box.look()
    assert box.party.on.box.pins.rings == 0
    rivals = next(team.team for team in box.view.game.teams if team.team != box.view.game.active_team)
    press(box, Ring(rivals))
    box.until(lambda: box.view.notes[-1].kind == "ring")
    assert box.view.notes[-1].by_team == rivals


def test_face_me_brings_the_buttons_to_the_other_edge(box):
    near = box.control("Play here").rect
    press(box, Face(1))
    assert box.control("Play here").rect.centery < box.screen.height / 2 < near.centery
    box.touch("Play here", "2")
    assert len(box.view.sharing) == 2
    press(box, Face(0))
    assert box.control("More").rect.centery > box.screen.height / 2


@pytest.mark.parametrize("team", [4, -1, True, "0", 1.0, []], ids=repr)
def test_a_bell_of_no_team_is_refused(served, team):
    answer = served.client().post("/api/bell", {"team": team}, **{"X-Bell-Key": served.on.box.bell_key})
    assert (answer.status, served.on.box.pins.rings) == (400, 0)


def test_turns_nest_and_a_turned_picture_is_made_once():
    canvas = Canvas((1280, 720), KEPT)
    outer, inner, place = Area(0, 0, 400, 200), Area(0, 0, 100, 100), Area(0, 0, 40, 40)
    canvas.art("crown", place)
    for _ in range(2):
        with canvas.turned(outer, 180):
            canvas.art("crown", place)
            with canvas.turned(inner, 180):
                canvas.art("crown", place)
    upright, turned, twice, again, _ = canvas.sprites
    assert (turned.rect.topleft, twice.rect.topleft) == ((360, 160), (300, 100))
    assert twice.image is upright.image and again.image is turned.image is not upright.image
