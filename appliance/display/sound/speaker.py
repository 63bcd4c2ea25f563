"""The display's loudspeaker. With none, or muted, no device is open and nothing runs."""

import threading
from typing import BinaryIO

import pygame

from appliance.display.sound import sound_cards, tunes
from appliance.display.sound.sound_cards import Card

# How long the bell has the speaker to itself.
_BELL_SECONDS = 0.5
_UNDER = 0.3


class Speaker:
    def __init__(self) -> None:
        # From 0 to 10.
        self.volume = 10
        self._open = False
        # The voice's thread uses the mixer, which must not close under it.
        self._closing = threading.Lock()
        self._samples: dict[str, bytes] = {}
        self._composer: threading.Thread | None = None
        self._hushed_until = 0.0
        self._clip: pygame.mixer.Sound | None = None
        self._tune: pygame.mixer.Sound | None = None
        self._voice: pygame.mixer.Sound | None = None

    @property
    def is_open(self) -> bool:
        return self._open

    @property
    def playing_a_tune(self) -> bool:
        return _is_playing(self._tune)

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
            self._tune = self._voice = None
            with self._closing:
                self._open = False
                pygame.mixer.quit()

    def play(self, cue: str, now: float) -> bool:
        """Returns whether it is heard."""
        if not self._open or cue not in self._samples:
            return False
        if cue == "bell":
            pygame.mixer.stop()
            self._hushed_until = now + _BELL_SECONDS
        under = cue != "bell" and (now < self._hushed_until or self._clip or _is_playing(self._voice))
        self._tune = self._sound(self._samples[cue], _UNDER if under else 1)
        return self._tune.play() is not None

    def play_voice(self, samples: bytes, now: float) -> bool:
        """Returns whether it is heard. The bell stops it, as it stops everything."""
        if not self._open or now < self._hushed_until:
            return False
        self._voice = self._sound(samples)
        return self._voice.play() is not None

    def stop_voice(self) -> None:
        if self._voice:
            self._voice.stop()
            self._voice = None

    def convert(self, wav: BinaryIO) -> bytes:
        """A WAV file's samples, at the speaker's rate. Any thread may call this."""
        with self._closing:
            return pygame.mixer.Sound(file=wav).get_raw() if self._open else b""

    def play_clip(self, samples: bytes) -> bool:
        """Cut off all else, and play a recording. Returns whether it is heard."""
        if not self._open:
            return False
        pygame.mixer.stop()
        self._clip = self._sound(samples)
        return self._clip.play() is not None

    def stop_clip(self) -> None:
        if self._clip:
            self._clip.stop()
            self._clip = None

    def _sound(self, samples: bytes, share: float = 1) -> pygame.mixer.Sound:
        sound = pygame.mixer.Sound(buffer=samples)
        # Squared, so that the steps sound even.
        sound.set_volume(share * (self.volume / 10) ** 2)
        return sound

    def _compose(self) -> None:
        for cue in tunes.TUNES:
            self._samples[cue] = tunes.samples(cue)


def _is_playing(sound: pygame.mixer.Sound | None) -> bool:
    return sound is not None and sound.get_num_channels() > 0
