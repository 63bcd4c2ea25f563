"""The speaker, the voice and the microphone, doing as the table's view says."""

import math
from array import array
from typing import NamedTuple

from appliance.display.scenes.replay import BARS, Hearing, Playback
from appliance.display.sound import sound_cards
from appliance.display.sound.microphone import Microphone, Status
from appliance.display.sound.sound_cards import Card
from appliance.display.sound.speaker import Speaker
from appliance.display.sound.tunes import RATE
from appliance.display.sound.voice import Voice
from appliance.kit.view import View

_LOOK_SECONDS = 2
# A speaker that will not open is tried ever more rarely, since ALSA complains each time.
_RAREST_RETRY_SECONDS = 300
# A table that restarts still wants its clips. One that has gone for longer than this does not get them.
_FORGET_SECONDS = 60
_LINGER_SECONDS = 0.5
_FULL_SCALE = 30_000
_MOST_GAIN = 16


class Held(NamedTuple):
    """All that the table is told of the sound."""

    clips: tuple[str, ...]
    microphone: Status
    no_speaker: bool = False


class _Outlet(NamedTuple):
    card: Card | None


class Audio:
    def __init__(self, may_record: bool) -> None:
        self._may_record = may_record
        self._speaker = Speaker()
        self._voice = Voice(self._speaker)
        self._microphone = Microphone()
        # The setting sound_output, and what it came to. None while muted.
        self._output: str | None = None
        self._outlet: _Outlet | None = None
        self._looked = -math.inf
        self._retry_at, self._retry_every = math.inf, _LOOK_SECONDS
        # The number of the last note seen, or None if we have not been watching.
        self._cursor: int | None = None
        self._lost_at = math.inf
        self._playback: Playback | None = None
        self._playback_ends = 0.0

    @property
    def held(self) -> Held:
        return Held(tuple(self._microphone.clips), self._microphone.status, self.no_speaker)

    @property
    def hearing(self) -> Hearing:
        return Hearing(self._microphone.recording, self._playback, self._voice.caption)

    @property
    def no_speaker(self) -> bool:
        """Sound is wanted, and no device will open."""
        return self._outlet is not None and not self._speaker.is_open

    def see(self, view: View, now: float) -> None:
        self._lost_at, self._speaker.volume = math.inf, view.box.volume
        if (output := None if view.box.mute else view.box.sound_output) != self._output:
            self._output = output
            self._find_speaker(now)
        switched_on = view.box.microphone and self._may_record
        self._microphone.follow(switched_on, view.listening, view.clips_wanted, now)
        for note in view.notes:
            if note.clip and self._cursor is not None and note.number > self._cursor:
                self._replay(note.clip, note.number, now)
        self._cursor = view.notes[-1].number if view.notes else 0
        self._voice.see(view, now)
        self.tend(now)

    def hear_bell(self, now: float) -> None:
        self._microphone.hear_bell(now)

    def lose(self, now: float) -> None:
        """With no table to say that a turn is on, nothing is recorded."""
        self._microphone.stop_listening()
        self._voice.lose()
        self._cursor, self._lost_at = None, min(self._lost_at, now)

    def play(self, cue: str, now: float) -> None:
        self._speaker.play(cue, now)

    def tend(self, now: float) -> None:
        """Call this many times a second."""
        if now - self._lost_at > _FORGET_SECONDS:
            self._microphone.follow(False, False, (), now)
        if now - self._looked > _LOOK_SECONDS:
            self._find_speaker(now)
        self._microphone.tend(now)
        playback = self._playback
        if playback and (now > self._playback_ends or playback.clip not in self._microphone.clips):
            self._playback = None
            self._speaker.stop_clip()
        # The voice would drown the very words that a replay is for.
        self._voice.tend(now, aloud=not (self._microphone.recording or self._playback))

    def close(self) -> None:
        """Let go of both devices and forget all sound, until the next view."""
        self._microphone.follow(False, False, (), 0)
        self._voice.lose()
        self._speaker.close()
        self._output = self._outlet = self._cursor = self._playback = None

    def _find_speaker(self, now: float) -> None:
        self._looked = now
        outlet = None if self._output is None else _Outlet(sound_cards.speaker(self._output))
        if outlet != self._outlet:
            self._outlet, self._retry_every = outlet, _LOOK_SECONDS
        elif now < self._retry_at or self._microphone.recording:
            return
        self._microphone.release()
        self._speaker.close()
        self._retry_at = math.inf
        # A TV that is still waking, or a card that is in use, refuses at first.
        if outlet and not self._speaker.open(outlet.card):
            self._retry_at = now + self._retry_every
            self._retry_every = min(2 * self._retry_every, _RAREST_RETRY_SECONDS)

    def _replay(self, clip: str, number: int, now: float) -> None:
        if clip not in self._microphone.clips:
            return
        samples = array("h", self._microphone.clips[clip])
        step = len(samples) // BARS
        peaks = [max(map(abs, samples[bar * step : (bar + 1) * step])) for bar in range(BARS)]
        # A microphone across the table is far quieter than the tunes.
        gain = max(1, min(_MOST_GAIN, _FULL_SCALE // max(1, max(samples), -min(samples))))
        heard = self._speaker.play_clip(array("h", (sample * gain for sample in samples)).tobytes())
        levels = tuple(min(1.0, peak * gain / _FULL_SCALE) for peak in peaks)
        self._playback = Playback(clip, number, levels, len(samples) / RATE, heard)
        self._playback_ends = now + self._playback.seconds + _LINGER_SECONDS
