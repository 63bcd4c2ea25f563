"""The display's loudspeaker. With none, or muted, no device is open and nothing runs."""

import os
import sys
import threading
from pathlib import Path

import pygame

from appliance.display import tunes

# How long the bell has the speaker to itself.
_BELL_SECONDS = 0.5


class Speaker:
    def __init__(self) -> None:
        self._muted = True
        self._samples: dict[str, bytes] = {}
        self._composer: threading.Thread | None = None
        self._bell_until = 0.0

    def mute(self, muted: bool) -> None:
        if muted == self._muted:
            return
        self._muted = muted
        if muted:
            pygame.mixer.quit()
        elif _may_have_a_device():
            try:
                pygame.mixer.init(tunes.RATE, -16, 1, 512, allowedchanges=0)
            except pygame.error:
                return
            if self._composer is None:
                self._composer = threading.Thread(target=self._compose, name="tunes", daemon=True)
                self._composer.start()

    def play(self, cue: str, now: float) -> bool:
        """Returns whether it is heard."""
        if not pygame.mixer.get_init() or cue not in self._samples:
            return False
        if cue == "bell":
            pygame.mixer.stop()
            self._bell_until = now + _BELL_SECONDS
        sound = pygame.mixer.Sound(buffer=self._samples[cue])
        sound.set_volume(0.3 if cue != "bell" and now < self._bell_until else 1)
        return sound.play() is not None

    def _compose(self) -> None:
        for cue in tunes.TUNES:
            self._samples[cue] = tunes.samples(cue)


def _may_have_a_device() -> bool:
    """ALSA fills the terminal with complaints if it is asked and there is none."""
    if sys.platform != "linux" or {"SDL_AUDIODRIVER", "PULSE_SERVER"} & set(os.environ):
        return True
    return any(Path("/dev/snd").glob("pcm*p"))
