"""Says the host's sentences one at a time, each with its caption. With no sound, the captions still run."""

import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from appliance.display.sound import engine
from appliance.display.sound.speaker import Speaker
from appliance.display.sound.tunes import RATE
from appliance.kit.view import Sentence, View

_NEWS_KEEPS_SECONDS = 6
# A sentence waits this long at most for a tune to end, or for its own sound.
_PATIENCE_SECONDS = 1.5
# The engine ends each sentence with a long silence, and the next may begin within it.
_TAIL_SECONDS = 0.3
_LETTERS_READ_A_SECOND = 18
_LINGER_SECONDS = 1.5

_log = logging.getLogger(__name__)


class _Next(NamedTuple):
    sentence: Sentence
    since: float
    sound: Future[bytes] | None


class Voice:
    def __init__(self, speaker: Speaker) -> None:
        self.caption: str | None = None
        self._speaker = speaker
        self._engine = ThreadPoolExecutor(1, "voice")
        self._language: str | None = None
        # The number of the last sentence seen, or None if we have not been watching.
        self._cursor: int | None = None
        # Each with the time at which it came.
        self._waiting: list[tuple[Sentence, float]] = []
        self._next: _Next | None = None
        self._saying: Sentence | None = None
        self._free_at = -math.inf

    def see(self, view: View, now: float) -> None:
        box, cursor = view.box, self._cursor
        self._language = box.language if box.voice and engine.speaks(box.language) else None
        if self._language is None:
            self._speaker.stop_voice()
        self._cursor = max(view.host.number if view.host else 0, cursor or 0)
        # The table takes what has gone stale out of `speech`.
        standing = {sentence.number for sentence in view.speech}
        new = [it for it in view.speech if cursor is not None and it.number > cursor]
        self._waiting = [it for it in self._waiting if it[0].number in standing] + [(it, now) for it in new]
        if self._next and self._next.sentence.number not in standing:
            self._drop_next()
        saying, cut_in = self._saying, any(it.timing == "now" for it in new)
        # A prompt is short, so it is finished unless something cuts in.
        if saying and saying.number not in standing and (saying.timing != "prompt" or cut_in):
            self._stop()

    def lose(self) -> None:
        """What is missed while the table is away is not said later."""
        self._cursor, self._waiting = None, []
        self._drop_next()
        self._stop()

    def tend(self, now: float, aloud: bool) -> None:
        """Call this many times a second. While it is not `aloud` there are only captions."""
        if not aloud:
            self._speaker.stop_voice()
        if now < self._free_at:
            return
        if self._next is None:
            self._next = self._take_next(now, aloud)
        if self._next:
            self._start_if_ready(self._next, now, aloud)
        elif now > self._free_at + _LINGER_SECONDS:
            self.caption = self._saying = None

    def _take_next(self, now: float, aloud: bool) -> _Next | None:
        while self._waiting:
            sentence, came = self._waiting.pop(0)
            if sentence.timing == "news" and now - came > _NEWS_KEEPS_SECONDS:
                continue
            words = str(sentence.text if sentence.spoken is None else sentence.spoken)
            if not (aloud and words and self._language and self._speaker.is_open):
                return _Next(sentence, now, None)
            return _Next(sentence, now, self._engine.submit(self._sound_of, words, self._language))
        return None

    def _start_if_ready(self, coming: _Next, now: float, aloud: bool) -> None:
        sentence, since, sound = coming
        if sound and now - since < _PATIENCE_SECONDS and (self._speaker.playing_a_tune or not sound.done()):
            return
        samples = sound.result() if aloud and sound and sound.done() else b""
        self._drop_next()
        self._saying, self.caption = sentence, str(sentence.text)
        if samples and self._speaker.play_voice(samples, now):
            self._free_at = now + len(samples) / 2 / RATE - _TAIL_SECONDS
        else:
            self._free_at = now + 0.5 + len(self.caption) / _LETTERS_READ_A_SECOND

    def _sound_of(self, words: str, language: str) -> bytes:
        """On the engine's thread, so that no frame waits for it."""
        try:
            return self._speaker.convert(engine.speak(words, language))
        except Exception as fault:
            # Whatever is wrong with the engine, the caption still runs.
            _log.warning("A line could not be spoken: %s", fault)
            return b""

    def _drop_next(self) -> None:
        if self._next and self._next.sound:
            self._next.sound.cancel()
        self._next = None

    def _stop(self) -> None:
        self._speaker.stop_voice()
        self.caption, self._saying, self._free_at = None, None, -math.inf
