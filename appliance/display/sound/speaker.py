"""The display's loudspeaker. With none, or muted, no device is open and nothing runs."""

import threading

import pygame

from appliance.display.sound import sound_cards, tunes
from appliance.display.sound.sound_cards import Card

# How long the bell has the speaker to itself.
_BELL_SECONDS = 0.5
_UNDER = 0.3


class Speaker:
    def __init__(self) -> None:
        self._open = False
        self._samples: dict[str, bytes] = {}
        self._composer: threading.Thread | None = None
        self._hushed_until = 0.0
        self._clip: pygame.mixer.Sound | None = None

    def open(self, card: Card | None) -> bool:
        """Returns whether there is a device to play on."""
        self.close()
        if not sound_cards.worth_trying(record=False):
            return False
        try:
            with sound_cards.as_default(card):
                pygame.mixer.init(tunes.RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return False
        self._open = True
        if self._composer is None:
            self._composer = threading.Thread(target=self._compose, name="tunes", daemon=True)
            self._composer.start()
        return True

    def close(self) -> None:
        if self._open:
            self.stop_clip()
            self._open = False
            pygame.mixer.quit()

    def play(self, cue: str, now: float) -> bool:
        """Returns whether it is heard."""
        if not self._open or cue not in self._samples:
            return False
        if cue == "bell":
            pygame.mixer.stop()
            self._hushed_until = now + _BELL_SECONDS
        sound = pygame.mixer.Sound(buffer=self._samples[cue])
        sound.set_volume(_UNDER if cue != "bell" and (now < self._hushed_until or self._clip) else 1)
        return sound.play() is not None

    def play_clip(self, samples: bytes) -> bool:
        """Cut off all else, and play a recording. Returns whether it is heard."""
        if not self._open:
            return False
        pygame.mixer.stop()
        self._clip = pygame.mixer.Sound(buffer=samples)
        return self._clip.play() is not None

    def stop_clip(self) -> None:
        if self._clip:
            self._clip.stop()
            self._clip = None

    def _compose(self) -> None:
        for cue in tunes.TUNES:
            self._samples[cue] = tunes.samples(cue)
