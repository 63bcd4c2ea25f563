"""Records a real display: `python -m tests.tools.benchmarks.voice_recorded FOLDER [LANGUAGE...]`.

Each wording that an evening's games bring up is said once, through SDL's disk driver and in real time, which
takes a quarter of an hour. The sentences are joined into clips of under 30 s, for voice_recognised.py.
"""

import json
import sys
import tempfile
import time
import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from appliance.display.sound.tunes import RATE
from appliance.kit.languages import available, reading_in
from appliance.kit.messages import Message
from appliance.kit.rules import Note
from appliance.table.host.pace import speaking_seconds
from tests import transcript
from tests.display.listening import listening_display
from tests.live import until
from tests.party import Party
from tests.served import ServedParty

_CLIP_BYTES = 2 * RATE * 29


def _wordings(part):
    if isinstance(part, Message):
        return {part.text, *_wordings(tuple(part.arguments.values()))}
    return set().union(*map(_wordings, part)) if isinstance(part, tuple) else set()


def sentences(language):
    """Those of a long evening that bring a new wording, be it a line's, a Jalapeño's or an award's."""
    with tempfile.TemporaryDirectory() as folder:
        party, random = Party(Path(folder)), Random(1)
        heard = transcript.an_evening(party, language)
        transcript.just_chillin(party, random, games=2)
        transcript.hot_words(party, random)
        party.close()
    known = set()
    for sentence in heard.sentences:
        if not (wordings := _wordings(sentence.text)) <= known:
            known |= wordings
            yield sentence.text


def record(language, messages):
    """Each message in words, with the samples that the display played for it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "table").mkdir()
        (folder / "table" / "settings.toml").write_text(f'language = "{language}"\n')
        with (
            ServedParty(folder / "table") as party,
            listening_display(party, folder, b""),
            (folder / "speaker.raw").open("rb") as speaker,
        ):
            until(lambda: party.public.box.display)
            for message in messages:
                # The host says a note of this kind as it is written.
                party.table.tell(Note("practice", message))
                time.sleep(speaking_seconds(message, party.public.box) + 1)
                samples = speaker.read()
                start = (len(samples) - len(samples.lstrip(b"\0"))) // 2 * 2
                samples = samples[start:].rstrip(b"\0")
                with reading_in(language):
                    words = str(message)
                yield words, samples + b"\0" * (len(samples) % 2)


def save(folder, language, recorded):
    clips = [([], bytearray())]
    for words, samples in recorded:
        if len(clips[-1][1]) + len(samples) > _CLIP_BYTES:
            clips.append(([], bytearray()))
        clips[-1][0].append(words)
        clips[-1][1].extend(samples)
    for number, (lines, samples) in enumerate(clips):
        path = folder / f"{language}-{number:02}.wav"
        with wave.open(str(path), "wb") as clip:
            clip.setparams((1, 2, RATE, 0, "NONE", ""))
            clip.writeframes(samples)
        path.with_suffix(".json").write_text(json.dumps(lines))
    print(f"{language}: {sum(len(lines) for lines, _ in clips)} sentences in {len(clips)} clips")


def main(folder, *languages):
    Path(folder).mkdir(parents=True, exist_ok=True)
    scripts = {language: list(sentences(language)) for language in languages or available()}
    with ThreadPoolExecutor(5) as displays:
        list(displays.map(lambda it: save(Path(folder), it, record(it, scripts[it])), scripts))


if __name__ == "__main__":
    main(*sys.argv[1:])
