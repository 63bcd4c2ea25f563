"""How many of the host's words a speech recogniser gets, from the clips of voice_recorded.py.

The recogniser is no dependency of ours, so give it a Python of its own:

    pip install faster-whisper num2words
    python tests/tools/benchmarks/voice_recognised.py MODEL FOLDER/*.wav

MODEL is whisper-small in CTranslate2's format. It is told the language, and nothing of the text.
A word counts if it comes back in its place with the same letters: case, accents, and digits for numbers make
no difference.
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from faster_whisper import WhisperModel
from num2words import num2words

_MINUS = {"en": "minus", "de": "minus", "es": "menos", "fr": "moins", "it": "meno"}


def words(text, language):
    text = re.sub(r"(?<!\w)[-−](?=\d)", f" {_MINUS[language]} ", text)
    text = re.sub(r"\d+", lambda number: f" {num2words(int(number[0]), lang=language)} ", text)
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(sign for sign in letters if not unicodedata.combining(sign)))


def main(model, *clips):
    recogniser = WhisperModel(model, compute_type="int8", cpu_threads=1)
    said, got = Counter(), Counter()
    for clip in map(Path, clips):
        language = clip.name[:2]
        segments, _ = recogniser.transcribe(
            str(clip), language, beam_size=1, temperature=0, without_timestamps=True
        )
        text = "".join(segment.text for segment in segments)
        wanted = words(" ".join(json.loads(clip.with_suffix(".json").read_text())), language)
        heard = words(text, language)
        alignment = SequenceMatcher(None, wanted, heard, autojunk=False)
        said[language] += len(wanted)
        got[language] += sum(block.size for block in alignment.get_matching_blocks())
        for change, start, end, heard_start, heard_end in alignment.get_opcodes():
            if change in ("replace", "delete"):
                missed, instead = " ".join(wanted[start:end]), " ".join(heard[heard_start:heard_end])
                print(f"{clip.stem}: “{missed}” was heard as “{instead}”", flush=True)
    for language, count in said.items():
        print(f"{language}: {got[language]} of {count} words, {got[language] / count:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
