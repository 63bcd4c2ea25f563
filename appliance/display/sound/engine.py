"""Text to speech, by SVOX Pico. It is installed on Linux only, and knows our five languages."""

import io
import re
import unicodedata
import wave

from appliance.display.sound.respelling import respelled

try:
    from py_nanotts import NanoTTS
except ImportError:
    NanoTTS = None

_VOICES = {"en": "en-GB", "de": "de-DE", "es": "es-ES", "fr": "fr-FR", "it": "it-IT"}
_RATE = 16_000
# At its own full volume it clips.
_VOLUME = 0.8
_SIGNS = str.maketrans({"−": "-", "’": "'", "…": ".", "œ": "oe", "Œ": "Oe"})
_PUNCTUATION = ".,:;!?¿¡'-&"
_BASE_LETTER = re.compile(r"LATIN (?:SMALL|CAPITAL) LETTER (?:DOTLESS )?([A-Z])\b")


def speaks(language: str) -> bool:
    return NanoTTS is not None and language in _VOICES


def speak(text: str, language: str) -> io.BytesIO:
    """A WAV file. The engine lets other threads run while it works."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, 0, "NONE", ""))
        sound.writeframes(
            NanoTTS().speak(respelled(plain(text), language), _VOICES[language], volume=_VOLUME)
        )
    file.seek(0)
    return file


def plain(text: str) -> str:
    """Only letters that the engine knows, and punctuation: it would spell out or obey anything else."""
    return " ".join("".join(map(_known, unicodedata.normalize("NFKC", text).translate(_SIGNS))).split())


def _known(sign: str) -> str:
    if sign in _PUNCTUATION or (sign.isalnum() and sign <= "ÿ"):
        return sign
    base = _BASE_LETTER.match(unicodedata.name(sign, ""))
    return " " if base is None else base[1] if sign.isupper() else base[1].lower()
