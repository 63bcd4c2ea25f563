"""The display as a shared phone: its controls, its seat and its secrets."""

import pygame
import pytest

from appliance.kit.display import Area, Button, Pick, buttons, plain_play
from appliance.kit.display.canvas import Canvas
from appliance.kit.display.showing import Local
from tests.display.playing import Box
from tests.display.watching import KEPT, pixels
from tests.served import ServedParty


@pytest.fixture
def boxes(served):
    started = []
    yield lambda **how: started.append(Box(served, **how)) or started[-1]
    for box in started:
        box.close()


@pytest.fixture
def box(boxes):
    return boxes()


def to_a_word(box):
    box.touch("Play here", "2", "Hot Words", "Mild", "Serrano")
    assert "Look away!" in box.texts and "Poblano" in box.texts
    box.wait(3)
    assert box.view.private.word in box.texts
    return box.view.private.word


def names(box):
    return [player.name for player in box.view.players]


def test_sixteen_presses_of_enter_score_a_word_with_some_to_spare(box):
    for _ in range(12):
        box.wait(1)
        box.key(pygame.K_RETURN)
    assert box.view.game.teams[0].scored


def test_the_second_button_is_enter(pins, tmp_path):
    (tmp_path / "settings.toml").write_text("go_pin = 23")
    with ServedParty(tmp_path) as party:
        box = Box(party)
        box.settle()
        pins.pin(23).drive_low()
        box.until(lambda: box.projector.local.picked)
        box.look()
        box.close()
    assert "How many are you?" in box.texts


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_finger_turns_with_the_picture_and_rings_only_on_a_bell(box, rotation):
    box.party.on.box.change_settings({"rotation": rotation})
    box.settle()
    [bell] = [control for control in box.focus.controls if control.is_bell]
    gold = pygame.mask.from_threshold(box.screen, "#FFC530", (6, 6, 6))
    for sprite in box.projector.scene.sprites:
        if box.focus.at(sprite.rect.center) is None:
            box.finger(sprite)
    box.look()
    assert box.party.on.box.health()["rings"] == 0
    box.ring(by_touch=True)
    assert box.party.on.box.health()["rings"] == 1
    # The finger came down on the bell as it is painted.
    x, y = (round(share * side) for share, side in zip(box.on_panel(bell), box.screen.size, strict=True))
    assert gold.overlap_area(pygame.Mask((16, 16), fill=True), (x - 8, y - 8)) > 40


def test_a_touch_that_also_comes_as_a_click_counts_once_and_a_mouse_works_alone(box):
    box.touch("Play here", "1", "Just Chillin")
    box.settle()
    card = box.focus.focused
    box.post(pygame.MOUSEBUTTONDOWN, button=1, pos=card.rect.center, touch=True)
    box.frame()
    box.finger(card)
    box.look()
    assert not box.view.game.played
    box.post(pygame.MOUSEBUTTONDOWN, button=1, pos=card.rect.center, touch=False)
    box.look()
    assert box.view.game.played, "A lifted card is played at once"


def test_a_button_that_is_new_takes_no_press_and_one_that_does_shows_it_in_the_next_frame(box):
    to_a_word(box)
    box.settle()
    before = pixels(box.screen)
    box.finger(box.control("Got it!"))
    assert box.display.frame(box.screen, box.now) and pixels(box.screen) != before
    for _ in range(3):
        box.finger(box.control("Got it!"))
        box.look()
        box.now += 0.3
    assert len(box.view.game.teams[0].scored) == 1
    box.touch("Got it!")
    assert len(box.view.game.teams[0].scored) == 2


def test_arrows_and_tab_move_the_focus(box):
    box.touch("Play here")
    reached = []
    for key in (pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP, pygame.K_TAB):
        box.key(key)
        reached.append(box.focus.focused.label)
    assert reached == ["8", "7", "3", "4"]


def test_the_word_is_on_no_other_screen_though_it_has_the_same_key_and_folder(box, boxes):
    phone = box.party.join("Zenta")
    phone.do("sit_out")
    word = to_a_word(box)
    other = boxes()
    assert (other.view.private, other.view.moves, other.labels) == (None, (), [])
    assert word not in other.texts and f"'{word}'" not in str([phone.view, box.party.view])


def test_a_display_that_restarts_has_its_seat_and_waits_to_be_asked_for_the_word(box, boxes):
    word = to_a_word(box)
    box.close()
    again = boxes()
    assert word not in again.texts
    again.look()
    assert word not in again.texts
    again.touch("I’m Serrano")
    assert word in again.texts


def test_a_table_that_restarts_takes_the_word_away_until_it_is_asked_for(box):
    word = to_a_word(box)
    box.party.close()
    box.until(lambda: box.projector.director.lost)
    box.frame()
    assert word not in box.texts
    box.party.reopen()
    for label in ("Carry on", "Carry on", "I’m Serrano"):
        box.look()
        assert word not in box.texts
        box.touch(label)
    assert word in box.texts


def test_a_review_is_overruled_and_a_game_is_paused_and_ended(box):
    word = to_a_word(box)
    box.touch("Give up")
    box.wait(90)
    box.wait(2)
    box.touch(word)
    assert "Move 1 space" in box.labels
    box.touch("Pause", "End this game", "Back", "Carry on", "Pause", "End this game", "End this game")
    assert box.view.game is None


def test_a_got_it_that_comes_too_late_does_not_skip_the_review(box):
    to_a_word(box)
    box.settle()
    got_it = box.control("Got it!")
    box.wait(90)
    box.wait(1.5)
    box.finger(got_it)
    box.key(pygame.K_RETURN)
    assert box.view.game.phase == "review"
    box.wait(1)
    box.settle()
    box.finger(got_it)
    box.look()
    assert box.view.game.phase == "heat"


def test_the_clock_shows_while_the_word_waits_behind_the_curtain(box):
    word = to_a_word(box)
    box.touch("Pause", "Carry on")
    box.wait(10)
    assert "80" in box.texts and word not in box.texts


def test_a_games_picture_in_the_lobby_is_a_way_in_but_takes_no_focus(box):
    box.settle()
    assert box.labels == ["Play here"]
    title = next(it for it in box.projector.scene.sprites if it.name == "Hot Words")
    box.finger(title)
    box.look()
    assert "How many are you?" in box.texts


def test_a_bot_is_added_and_a_hint_puts_the_focus_on_its_card(box):
    box.touch("Play here", "1", "People and bots", "Add a bot", "Hot Bot", "Just Chillin", "I dare!", "Hint")
    box.until(lambda: box.view.hint)
    box.look()
    assert f"The hot bot would play the {box.focus.focused.label}." in " ".join(box.texts)
    box.settle()
    hinted = box.view.hint["card"]
    box.key(pygame.K_RETURN)
    box.key(pygame.K_RETURN)
    assert box.view.game.zone == (hinted,)


def test_the_layout_the_sound_and_the_language_need_no_phone(box):
    box.touch("Play here", "1", "More", "Settings")
    for label, name, value in (
        ("Lying flat", "layout", "flat"),
        ("Turn the sound off", "mute", True),
        ("Deutsch", "language", "de"),
    ):
        box.touch(label)
        box.until(lambda name=name, value=value: getattr(box.view.box, name) == value)
    box.look()
    assert "Zurück" in box.labels


def test_the_bell_dares_and_hands_wait_behind_the_curtain(box):
    box.touch("Play here", "2", "Just Chillin")
    box.settle()
    assert box.view.bell_is_live
    box.ring()
    assert box.view.game.active == box.view.sharing[0] and not box.view.bell_is_live
    assert not [control for control in box.focus.controls if control.quick]
    box.touch("I’m Serrano")
    card = box.focus.focused.label
    box.touch(card, card, "Undo")
    assert not box.view.game.played


def test_a_phones_question_is_answered_at_the_box_where_enter_says_no(box):
    phone = box.party.join("Zenta")
    box.touch("Play here", "1", "Just Chillin")
    phone.do("to_lobby")
    box.settle()
    box.key(pygame.K_RETURN)
    assert box.view.game and not box.view.question
    phone.do("to_lobby")
    box.touch("Yes")
    assert box.view.game is None


def test_a_game_whose_phones_have_gone_can_be_cleared_from_the_box(box):
    box.party.seat(2)[0].do("start", game="just-chillin")
    box.look()
    assert box.labels == []
    box.wait(70)
    box.touch("Play here", "1", "Pause", "End this game", "End this game")
    box.wait(5)
    box.ring(by_touch=True)
    assert box.view.game is None


def test_a_regular_takes_a_peppers_place_and_a_keyboard_names_another(boxes, served):
    served.join("Zenta").leave()
    box = boxes(keyboard=True)
    box.touch("Play here", "2", "People and bots", "Pick a regular")
    box.until(lambda: box.projector.local.regulars)
    box.touch("Zenta", "Back", "Poblano", "Rename")
    for letter in "Li Fx":
        box.post(pygame.KEYDOWN, key=ord(letter.lower()))
        box.post(pygame.TEXTINPUT, text=letter)
    box.key(pygame.K_BACKSPACE)
    box.settle()
    box.key(pygame.K_RETURN)
    assert names(box) == ["Li F", "Zenta"] and served.on.box.health()["rings"] == 0


def test_when_everyone_has_left_the_box_it_is_a_plain_display_and_can_be_played_again(box):
    box.touch("Play here", "3", "More", "Stop playing here")
    assert (names(box), box.labels) == ([], ["Play here"])
    box.touch("Play here", "1")
    box.until(lambda: box.view.sharing)
    assert box.party.on.box.health()["display"]


def test_a_game_with_no_hooks_shows_its_secret_and_takes_typed_text_only_from_a_keyboard(box):
    word, canvas = to_a_word(box), Canvas((800, 480), KEPT)
    showing = box.projector.showing(box.now)
    plain_play.draw_secret(canvas, showing, canvas.area)
    assert word in canvas.sprites[-1].name
    for keyboard in (False, True):
        found = plain_play.buttons(showing._replace(local=Local(keyboard=keyboard)))
        assert (found[0].label, found[0].forward) == ("Got it", True)
        assert any(isinstance(button.does, Pick) for button in found) == keyboard


def test_the_lobbys_menu_starts_a_game_with_passes(box):
    box.touch("Play here", "2", "More", "2 passes a turn", "Mild", "Serrano")
    box.wait(3)
    box.touch("Pass", "Pass")
    assert box.labels == ["Pause", "Give up", "Got it!"]


def test_the_lesson_is_turned_and_its_practice_word_is_shown(box):
    box.touch("Play here", "2", "How to play", "Hot Words")
    while "Next" in box.labels:
        box.touch("Next")
    box.touch("I’ll try")
    assert str(box.view.practice_word) in box.texts
    box.touch("Finish the lesson")
    assert box.view.lesson is None


def test_a_new_night_begins_at_the_box_and_so_does_a_fresh_table(box):
    box.touch("Play here", "2", "Just Chillin")
    box.party.phones = [box.as_a_phone]
    box.party.play_just_chillin()
    box.party.phones = []
    box.touch("Just tell us!", "Lobby", "More", "New night")
    assert box.view.memory.night == 2
    box.party.restart()
    box.touch("Start fresh")
    assert (names(box), box.labels) == ([], ["Play here"])
    # The peppers have a result, and still are not regulars.
    box.touch("Play here", "1", "People and bots", "Pick a regular")
    box.display.listen(0)
    assert box.view.memory.recent and box.projector.local.regulars == ()


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_button_is_pressed_where_it_is_painted(degrees):
    canvas, place = Canvas((1200, 720), KEPT), Area(100, 50, 120, 400)
    with canvas.turned(place, degrees) as upright:
        buttons.draw(canvas, Button("Go", Pick("go")), upright.top(100)[0])
    [control], (panel, text) = canvas.controls, canvas.sprites
    assert control.rect == panel.rect and control.rect.contains(text.rect)
    assert (
        control.rect
        == {90: (120, 50, 100, 400), 180: (100, 350, 120, 100), 270: (100, 50, 100, 400)}[degrees]
    )
    assert panel.image.size == panel.rect.size
