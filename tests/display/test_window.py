import pygame
import pytest

from appliance.display.client.window import Window, modest, monitors


@pytest.mark.parametrize(
    ("screen", "drawn"),
    [
        ((800, 480), (800, 480)),
        ((3840, 2160), (1280, 720)),
        ((1080, 1920), (720, 1280)),
        ((1280, 800), (1280, 800)),
    ],
)
def test_the_appliance_draws_no_more_pixels_than_it_needs(screen, drawn):
    assert modest(screen) == drawn


def test_plugging_in_or_swapping_a_monitor_is_noticed(tmp_path):
    (port := tmp_path / "card1-HDMI-A-1").mkdir()
    seen = []
    for status, modes in (
        ("disconnected", ""),
        ("connected", "800x480\n"),
        ("connected", "1920x1080\n800x480\n"),
    ):
        (port / "status").write_text(status + "\n")
        (port / "modes").write_text(modes)
        seen.append(monitors(tmp_path))
    assert seen == [[], [(port.name, "800x480")], [(port.name, "1920x1080")]]


@pytest.fixture(params=[True, False], ids=["appliance", "laptop"])
def window(request, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield Window(request.param)
    pygame.display.quit()


def test_nothing_is_drawn_larger_than_the_screen(window):
    wide, tall = pygame.display.get_desktop_sizes()[0]
    sizes = [window.surface(wanted).size for wanted in ((7680, 7680), (7680, 240), (320, 240))]
    assert sizes == [(wide, tall), (wide, 240), (320, 240)]


def test_a_size_that_sdl_refuses_gives_the_usual_one_and_is_not_tried_again(window, monkeypatch):
    def fussy(size, *more, set_mode=pygame.display.set_mode, **named):
        asked.append(size)
        if size == (333, 333):
            raise pygame.error("Invalid texture size")
        return set_mode(size, *more, **named)

    asked, usual = [], window.surface(None).size
    monkeypatch.setattr(pygame.display, "set_mode", fussy)
    sizes = [window.surface(wanted).size for wanted in ((333, 333), (333, 333), (640, 480))]
    assert sizes == [usual, usual, (640, 480)]
    assert asked.count((333, 333)) == 1
