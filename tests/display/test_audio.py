"""The speaker and the microphone as views come and go, by a clock that the test turns."""

import time

import pygame
import pytest
from msgspec.structs import replace

from appliance.display.projector import Projector
from appliance.display.scenes.replay import BARS, Hearing, Playback
from appliance.display.sound.audio import Audio, Held
from appliance.kit.messages import verbatim
from appliance.kit.rules import Note
from tests.display.watching import pixels
from tests.live import until


@pytest.fixture
def view(party):
    def view(listening=False, wanted=(), replays=0, **box):
        notes = tuple(Note("replay", verbatim(""), clip="ring", number=n + 1) for n in range(replays))
        box = replace(party.public.box, microphone=True, **box)
        return replace(party.public, box=box, listening=listening, clips_wanted=wanted, notes=notes)

    return view


@pytest.fixture
def audio(view, tmp_path, monkeypatch):
    """It holds the clip "ring", of a quiet hum, and is still listening."""
    (tmp_path / "room").write_bytes((500).to_bytes(2, "little") * 2_000_000)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "10")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "room"))
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "speaker"))
    audio = Audio(may_record=True)
    audio.see(view(listening=True), 0)
    until(lambda: audio.tend(0) or len(audio._microphone._recent) > 40_000)
    audio.see(view(listening=True, wanted=("ring",)), 0)
    yield audio
    audio.close()


def test_a_quiet_voice_is_played_louder_and_the_waveform_goes_when_it_ends(audio, view, tmp_path):
    audio.see(view(wanted=("ring",), replays=1), 1)
    until(lambda: (8000).to_bytes(2, "little") * 100 in (tmp_path / "speaker").read_bytes())
    assert audio.hearing.playback.audible
    audio.tend(7)
    assert audio.hearing == Hearing(False, None)


def test_confirming_the_turn_cuts_a_replay_short_and_forgets_it(audio, view):
    audio.see(view(wanted=("ring",), replays=1), 1)
    audio.see(view(replays=1), 1.1)
    assert (audio.hearing.playback, audio.held, pygame.mixer.get_busy()) == (None, Held((), "on"), False)


def test_muted_it_still_records_and_a_replay_says_that_it_cannot_be_heard(audio, view):
    audio.see(view(listening=True, wanted=("ring",), mute=True), 1)
    assert (pygame.mixer.get_init(), audio.hearing.recording) == (None, True)
    audio.see(view(listening=True, wanted=("ring",), replays=1, mute=True), 1)
    assert not audio.hearing.playback.audible
    audio.see(view(listening=True, wanted=("ring",), replays=2), 1)
    assert (audio.hearing.playback.audible, audio.hearing.recording) == (True, True)


def test_with_the_table_gone_it_stops_recording_at_once_and_forgets_after_a_minute(audio):
    for now in (1, 30):
        audio.lose(now)
        audio.tend(now)
        assert (audio.hearing.recording, audio.held.clips) == (False, ("ring",))
    audio.tend(62)
    assert audio.held.clips == ()


def test_a_replay_that_was_asked_for_while_we_were_away_is_not_played(audio, view):
    audio.lose(1)
    audio.see(view(wanted=("ring",), replays=1), 2)
    assert (audio.hearing.playback, audio.held.clips) == (None, ("ring",))


def test_a_display_on_another_machine_never_records(audio, view):
    audio.close()
    elsewhere = Audio(may_record=False)
    elsewhere.see(view(listening=True, mute=True), 0)
    time.sleep(0.02)
    elsewhere.tend(1)
    assert (elsewhere.hearing.recording, elsewhere.held) == (False, Held((), "off"))


def test_the_sign_shows_and_the_waveform_moves_and_both_leave_no_trace(party):
    screen, projector = pygame.Surface((800, 480)), Projector()
    projector.see(party.public, 0)
    playing = Hearing(False, Playback("ring", 1, (0.5,) * BARS, 5, True))
    frames = []
    for now, hearing in enumerate((Hearing(), Hearing(True), playing, playing, playing, Hearing())):
        projector.frame(screen, now, hearing)
        projector.frame(screen, now + 0.9, hearing)
        frames.append(pixels(screen))
    assert len(set(frames)) == 5
    assert frames[0] == frames[-1]


def test_a_speaker_that_refused_at_first_is_tried_again_but_not_while_listening(
    audio, view, tmp_path, monkeypatch
):
    audio.close()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "asleep/speaker"))
    audio.see(view(listening=True), 0)
    (tmp_path / "asleep").mkdir()
    audio.tend(2.5)
    assert (pygame.mixer.get_init(), audio.hearing.recording) == (None, True)
    audio.see(view(), 5)
    assert pygame.mixer.get_init()
