"""The settings, with their defaults."""

from typing import Literal

import msgspec

from appliance.kit import languages
from appliance.kit.rules import Malformed, Refusal


class SettingError(Malformed):
    """A setting was refused. The message says what is allowed."""


class CannotSaveSettings(Refusal):
    """The values were right, but the file could not be written. It is as it was."""


SoundOutput = Literal["auto", "hdmi", "hdmi0", "hdmi1", "jack", "usb"]


class Settings(msgspec.Struct, frozen=True):
    bell_pin: int = 17
    team_bell_pins: tuple[int, ...] = ()
    lamp_pin: int | None = None
    go_pin: int | None = None
    glitch_filter_ms: float = 0.5
    buzzer_pin: int = 18
    buzzer: Literal["active", "passive", "none"] = "active"
    buzzer_active_low: bool = False
    mute: bool = False
    volume: int = 10
    voice: bool = True
    sound_output: SoundOutput = "auto"
    microphone: bool = False
    language: str = languages.ENGLISH
    layout: Literal["upright", "flat"] = "upright"
    rotation: Literal[0, 90, 180, 270] = 0
    size: str = "auto"
    calm: bool = False
    touch_bell: bool = True
    address: str = "auto"
