from array import array

import pytest

from appliance.config import Settings
from appliance.doctor import sound
from appliance.doctor.findings import Verdict
from tests.display.test_sound_cards import plug_in
from tests.doctor.stand_ins import appliance, laptop, typing


@pytest.fixture
def disk(tmp_path, monkeypatch):
    monkeypatch.setattr(sound, "_LISTEN_SECONDS", 0.3)
    monkeypatch.delenv("AUDIODEV", raising=False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out"))
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "in"))
    return tmp_path


def test_the_fanfare_goes_to_the_tv_and_one_that_was_not_heard_gets_the_setting(disk):
    pi = appliance(disk)
    plug_in(disk, "Headphones vc4hdmi0 vc4hdmi1")
    with typing("n\n"):
        speaker, microphone = sound.check(pi, Settings())
    assert max(array("h", (disk / "out").read_bytes())) > 8000
    assert (speaker.verdict, microphone.verdict) == (Verdict.FAIL, Verdict.SKIP)
    assert "the first HDMI port" in speaker.text
    assert "sound_output" in speaker.cure


def test_an_output_that_is_not_there_and_a_closed_card_are_named(disk):
    pi = appliance(disk)
    plug_in(disk, "vc4hdmi0")
    assert "nothing is there" in next(sound.check(pi, Settings(sound_output="jack"))).text
    (disk / "dev/snd").mkdir()
    (disk / "dev/snd/pcmC0D0p").touch(0o660)
    assert "usermod -aG audio dinnerbell-display" in next(sound.check(pi, Settings())).cure


@pytest.mark.parametrize(
    ("peak", "verdict", "words"),
    [
        (None, Verdict.FAIL, "No microphone"),
        (0, Verdict.FAIL, "only silence"),
        (100, Verdict.WARN, "-50 dB, too quiet"),
        (3277, Verdict.OK, "-20 dB"),
        (32767, Verdict.WARN, "distorts"),
    ],
)
def test_the_microphones_level_is_judged(disk, peak, verdict, words):
    if peak is not None:
        (disk / "in").write_bytes(array("h", [peak, -peak] * 5000).tobytes())
    _, found = sound.check(laptop(disk), Settings(mute=True, microphone=True))
    assert (found.verdict, words in found.text) == (verdict, True)


@pytest.mark.parametrize(("typed", "verdict"), [("y\n", Verdict.OK), ("n\n", Verdict.FAIL)])
def test_a_tv_that_the_display_holds_is_tried_with_a_ring(disk, capsys, typed, verdict):
    pi = appliance(disk)
    plug_in(disk, "vc4hdmi0")
    (playing := disk / "proc/asound/vc4hdmi0/pcm0p/sub0").mkdir(parents=True)
    (playing / "status").write_text("state: RUNNING\nowner_pid   : 512\n")
    with typing(typed):
        assert next(sound.check(pi, Settings())).verdict is verdict
    assert "Ring the bell" in capsys.readouterr().out
    assert not (disk / "out").exists()
