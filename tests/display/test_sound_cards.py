import os

import pytest

from appliance.display.sound import sound_cards

PI_3, PI_4, PI_5 = "Headphones vc4hdmi", "Headphones vc4hdmi0 vc4hdmi1", "vc4hdmi0 vc4hdmi1"
USB = {"Speaker": ("usbid", "pcm0p"), "Mic": ("usbid", "pcm0c")}


def plug_in(root, cards, screen=None):
    for number, id in enumerate(cards.split()):
        (folder := root / f"proc/asound/card{number}").mkdir(parents=True)
        (folder / "id").write_text(id + "\n")
        for name in USB.get(id, ("pcm0p",)):
            (folder / name).touch()
    for port in ("HDMI-A-1", "HDMI-A-2", "DSI-1"):
        (folder := root / f"sys/class/drm/card1-{port}").mkdir(parents=True)
        (folder / "status").write_text("connected\n" if port == screen else "disconnected\n")


@pytest.fixture(autouse=True)
def no_device_named(monkeypatch):
    monkeypatch.delenv("AUDIODEV", raising=False)


@pytest.mark.parametrize(
    ("cards", "screen", "output", "chosen"),
    [
        (PI_3, "HDMI-A-1", "auto", "vc4hdmi"),
        (PI_4, "HDMI-A-1", "auto", "vc4hdmi0"),
        (PI_5, "HDMI-A-2", "auto", "vc4hdmi1"),
        (PI_4, "HDMI-A-2", "hdmi", "vc4hdmi1"),
        (PI_4, "HDMI-A-1", "hdmi1", "vc4hdmi1"),
        (PI_4, "HDMI-A-1", "jack", "Headphones"),
        (f"Mic {PI_5} Speaker", "HDMI-A-1", "usb", "Speaker"),
        (f"Mic {PI_5}", "HDMI-A-1", "usb", "vc4hdmi0"),
        (PI_4, "DSI-1", "auto", "Headphones"),
        (f"{PI_4} Speaker", "DSI-1", "auto", "Speaker"),
        ("PCH Speaker", "HDMI-A-1", "auto", None),
    ],
)
def test_sound_goes_where_the_setting_says_or_else_to_the_screen(tmp_path, cards, screen, output, chosen):
    plug_in(tmp_path, cards, screen)
    card = sound_cards.speaker(output, tmp_path)
    assert (card and card.id) == chosen


def test_a_pi_records_from_the_card_that_can_and_sdl_is_told_only_while_it_opens(tmp_path):
    plug_in(tmp_path, f"{PI_4} Speaker Mic")
    with sound_cards.as_default(sound_cards.microphone(tmp_path)):
        assert os.environ["AUDIODEV"] == "sysdefault:CARD=Mic"
    assert "AUDIODEV" not in os.environ
