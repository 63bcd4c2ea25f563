"""The microphone on SDL's disk driver, which hears a file in which each sample says where it lies."""

import time
from array import array

import pygame
import pytest

from appliance.display.sound import capture
from appliance.display.sound.microphone import CLIP_SECONDS, MOST_CLIPS, Microphone
from appliance.display.sound.speaker import Speaker
from appliance.display.sound.tunes import RATE
from tests.live import until

TICKS_A_SECOND = 50


@pytest.fixture
def room(tmp_path, monkeypatch):
    room = tmp_path / "room.raw"
    room.write_bytes(
        b"".join(array("h", [tick]).tobytes() * (RATE // TICKS_A_SECOND) for tick in range(1, 20_000))
    )
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(room))
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "speaker.raw"))
    return room


@pytest.fixture
def microphone(room):
    microphone = Microphone()
    yield microphone
    microphone.release()


def latest(microphone):
    microphone.tend(0)
    return array("h", microphone._recent[-2:] or bytes(2))[0]


def hear(microphone, seconds):
    end = latest(microphone) + seconds * TICKS_A_SECOND
    until(lambda: latest(microphone) >= end)


def test_it_records_only_while_the_table_says_to_listen(microphone):
    seen = []
    for switched_on, listening in ((False, True), (True, False), (True, True), (True, False), (False, False)):
        microphone.follow(switched_on, listening, (), 0)
        seen.append((microphone.status, microphone.recording))
    assert seen == [("off", False), ("on", False), ("on", True), ("on", False), ("off", False)]


def test_a_clip_is_the_unbroken_seconds_before_the_bell_and_not_the_noise_after_it(microphone):
    microphone.follow(True, True, (), 0)
    hear(microphone, CLIP_SECONDS + 3)
    microphone._capture.read = lambda: b""
    at_the_bell = latest(microphone)
    microphone.hear_bell(0)
    microphone._capture.read = iter([bytes(RATE), b"", b"", b""]).__next__
    microphone.hear_bell(0.3)
    # This ring ends the turn, so the view that names it also stops the listening.
    microphone.follow(True, False, ("ring",), 0.5)
    clip = array("h", microphone.clips["ring"])
    assert len(clip) == CLIP_SECONDS * RATE
    assert sorted(set(clip)) == list(range(clip[0], at_the_bell + 1))


def test_sound_is_gone_when_it_is_no_longer_wanted_or_the_microphone_is_switched_off(microphone):
    microphone.follow(True, True, (), 0)
    for wanted in (("a",), ("a", "b")):
        hear(microphone, 1)
        microphone.follow(True, True, wanted, 0)
    assert microphone.clips["a"] != microphone.clips["b"]
    microphone.follow(True, False, ("b",), 0)
    assert (list(microphone.clips), microphone._recent) == (["b"], b"")
    microphone.follow(False, False, ("b",), 0)
    assert not microphone.clips


def test_a_ring_from_before_we_listened_gets_no_clip_then_or_later(microphone):
    microphone.follow(True, True, ("early",), 0)
    hear(microphone, 1)
    microphone.follow(True, True, ("early", "late"), 0)
    assert list(microphone.clips) == ["late"]


def test_the_oldest_clips_make_way(microphone):
    microphone.follow(True, True, (), 0)
    hear(microphone, 1)
    rings = [str(ring) for ring in range(MOST_CLIPS + 3)]
    for count in range(len(rings)):
        microphone.follow(True, True, rings[: count + 1], 0)
    assert list(microphone.clips) == rings[3:]


def test_an_unplugged_microphone_is_missing_until_it_is_back_and_its_clips_stay(microphone, room):
    microphone.follow(True, True, (), 0)
    hear(microphone, 1)
    microphone.follow(True, True, ("ring",), 0)
    away = room.rename(room.with_name("away"))
    # SDL reports a device that has gone as it does a closed one.
    capture._sdl().SDL_CloseAudioDevice(microphone._capture.id)
    for now in (1, 5):
        microphone.tend(now)
        assert (microphone.status, microphone.recording) == ("missing", False)
    away.rename(room)
    microphone.tend(9)
    assert (microphone.status, microphone.recording, list(microphone.clips)) == ("on", True, ["ring"])


def test_the_speaker_plays_on_while_the_microphone_comes_and_goes(microphone):
    speaker = Speaker()
    assert speaker.open(None)
    for listening in (True, False) * 5:
        microphone.follow(True, listening, (), 0)
        time.sleep(0.005)
    assert speaker.play_clip(bytes(2000))
    speaker.close()
    assert pygame.mixer.get_init() is None
