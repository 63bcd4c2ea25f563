"""SDL's recording device, read from its queue.

pygame's AudioDevice is not used: it closes the device while holding the interpreter's lock, which its
callback may be waiting for, and then hangs for good. Nor can it say that a microphone was unplugged.
"""

import ctypes
import sys
from functools import cache

import pygame.base

from appliance.display.sound import sound_cards
from appliance.display.sound.tunes import RATE

_AUDIO = 0x10
_SIGNED_16 = 0x8010 if sys.byteorder == "little" else 0x9010
_STOPPED = 0
_CHUNK_SAMPLES = 2048


class NoMicrophone(Exception):
    """There is none, or it has gone. The text is SDL's."""


class _Spec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


class Capture:
    """Signed 16-bit mono at the speaker's rate. It hears nothing until started.

    pygame's mixer opens only while nothing else holds SDL's sound, so close this before opening that.
    """

    def __init__(self) -> None:
        sdl = _sdl()
        if not sound_cards.worth_trying(record=True):
            raise NoMicrophone("no sound card can record")
        if sdl.SDL_InitSubSystem(_AUDIO):
            raise NoMicrophone(pygame.get_error())
        wanted = _Spec(RATE, _SIGNED_16, 1, samples=_CHUNK_SAMPLES)
        with sound_cards.as_default(sound_cards.microphone()):
            self.id: int = sdl.SDL_OpenAudioDevice(None, 1, ctypes.byref(wanted), None, 0)
        if not self.id:
            why = pygame.get_error()
            sdl.SDL_QuitSubSystem(_AUDIO)
            raise NoMicrophone(why)

    def start(self) -> None:
        _sdl().SDL_PauseAudioDevice(self.id, 0)

    def read(self) -> bytes:
        """All that has been heard since the last time. It never waits."""
        sdl = _sdl()
        if sdl.SDL_GetAudioDeviceStatus(self.id) == _STOPPED:
            raise NoMicrophone("it was unplugged")
        if not (waiting := sdl.SDL_GetQueuedAudioSize(self.id)):
            return b""
        sound = ctypes.create_string_buffer(waiting)
        sdl.SDL_DequeueAudio(self.id, sound, waiting)
        return sound.raw

    def close(self) -> None:
        _sdl().SDL_CloseAudioDevice(self.id)
        _sdl().SDL_QuitSubSystem(_AUDIO)


@cache
def _sdl() -> ctypes.CDLL:
    # Looked up through pygame's own module, these are the functions of the SDL that it has loaded.
    return ctypes.CDLL(pygame.base.__file__)
