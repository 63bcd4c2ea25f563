r"""How many of the host's words a speech recogniser gets, from the clips of voice_recorded.py.

The recogniser is no dependency of ours, so give it a Python of its own. Only the converter needs torch and
transformers, and torch's CPU build will do.

    python3 -m venv /tmp/ear
    /tmp/ear/bin/pip install torch transformers faster-whisper==1.2.1 num2words
    /tmp/ear/bin/ct2-transformers-converter --model openai/whisper-small --output_dir /tmp/ear/model \
        --quantization int8 --copy_files tokenizer.json preprocessor_config.json
    .venv/bin/python -m tests.tools.benchmarks.voice_recorded /tmp/clips
    /tmp/ear/bin/python tests/tools/benchmarks/voice_recognised.py /tmp/ear/model /tmp/clips/*.wav

It is told the language, and nothing of the text. A word counts if it comes back in its place with the same
letters: case, accents, and digits for numbers make no difference. "Anna" for "Ana" is a miss.
"""

import json
import re
import sys
import unicodedata
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path

import numpy
from faster_whisper import BatchedInferencePipeline, WhisperModel, decode_audio
from num2words import num2words

_RATE = 16_000
_WINDOW_SECONDS = 30
_MINUS = {"en": "minus", "de": "minus", "es": "menos", "fr": "moins", "it": "meno"}


def words(text, language):
    text = re.sub(r"(?<!\w)[-−](?=\d)", f" {_MINUS[language]} ", text)
    text = re.sub(r"\d+", lambda number: f" {num2words(int(number[0]), lang=language)} ", text)
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(sign for sign in letters if not unicodedata.combining(sign)))


def recognised(recogniser, clips, language):
    """The text of each clip. Each is heard by itself, but a batch takes far less time."""
    sounds = [decode_audio(str(clip)) for clip in clips]
    padded = numpy.concatenate([numpy.pad(it, (0, _WINDOW_SECONDS * _RATE - len(it))) for it in sounds])
    windows = [{"start": n * _WINDOW_SECONDS, "end": (n + 1) * _WINDOW_SECONDS} for n in range(len(clips))]
    segments, _ = recogniser.transcribe(padded, language, beam_size=1, clip_timestamps=windows, batch_size=10)
    return [segment.text for segment in segments]


def score(clip, text, language):
    r"""How many words were said, and how many of them were got. It prints those that were missed."""
    wanted = words(" ".join(json.loads(clip.with_suffix(".json").read_text())), language)
    heard = words(text, language)
    alignment = SequenceMatcher(None, wanted, heard, autojunk=False)
    for change, start, end, heard_start, heard_end in alignment.get_opcodes():
        if change in ("replace", "delete"):
            missed, instead = " ".join(wanted[start:end]), " ".join(heard[heard_start:heard_end])
            print(f"{clip.stem}: “{missed}” was heard as “{instead}”")
    return len(wanted), sum(block.size for block in alignment.get_matching_blocks())


def main(model, *files):
    recogniser = BatchedInferencePipeline(WhisperModel(model, compute_type="int8", cpu_threads=1))
    for language, group in groupby(map(Path, files), lambda clip: clip.name[:2]):
        clips = list(group)
        texts = recognised(recogniser, clips, language)
        scores = [score(clip, text, language) for clip, text in zip(clips, texts, strict=True)]
        said, got = map(sum, zip(*scores, strict=True))
        print(f"{language}: {got} of {said} words, {got / said:.1%}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
