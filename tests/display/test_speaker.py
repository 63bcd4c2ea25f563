from array import array

import pygame
import pytest

from appliance.display.sound import tunes
from appliance.display.sound.speaker import Speaker
from hardware.cues import CUES
from tests.live import until


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    yield speaker
    speaker.close()


def test_every_cue_of_the_buzzer_has_a_sound_of_its_own_and_the_bell_is_loudest():
    sounds = {cue: tunes.samples(cue) for cue in tunes.TUNES}
    peaks = {cue: max(map(abs, array("h", sound))) for cue, sound in sounds.items()}
    assert len(set(sounds.values())) == len(sounds)
    assert all(tunes.TUNES[cue].beeps == beeps for cue, beeps in CUES.items())
    assert min(peaks.values()) > 8000
    assert max(peaks, key=peaks.get) == "bell"


def test_the_bell_cuts_off_whatever_is_playing(speaker):
    speaker.open(None)
    until(lambda: speaker.play("time_up", 0))
    speaker.play("bell", 0)
    channels = (pygame.mixer.Channel(n) for n in range(pygame.mixer.get_num_channels()))
    assert [channel.get_sound().get_raw() for channel in channels if channel.get_busy()] == [
        tunes.samples("bell")
    ]


def test_closing_lets_go_of_the_device(speaker):
    speaker.open(None)
    until(lambda: speaker.play("bell", 0))
    speaker.close()
    assert (pygame.mixer.get_init(), speaker.play("bell", 1)) == (None, False)


def test_with_no_device_there_is_only_silence(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker.open(None)
    assert not speaker.play("bell", 0)
