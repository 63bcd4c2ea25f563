"""`python -m appliance.doctor.sound_probe speaker CARD`, or `microphone SECONDS`, which prints the peak."""

import sys
import time
from array import array
from contextlib import closing

import pygame

from appliance.display.sound import sound_cards, tunes
from appliance.display.sound.capture import Capture, NoMicrophone
from appliance.display.sound.speaker import Speaker


def _play(card: str) -> None:
    if not sound_cards.worth_trying(record=False):
        sys.exit("no sound card")
    fanfare = tunes.samples("victory")
    with closing(Speaker()) as speaker:
        if not speaker.open(sound_cards.Card(card, "", plays=True, records=False) if card else None):
            sys.exit(pygame.get_error() or "it does not open")
        speaker.play_clip(fanfare)
        while pygame.mixer.get_busy():
            time.sleep(0.05)


def _listen(seconds: float) -> None:
    try:
        with closing(Capture()) as capture:
            capture.start()
            time.sleep(seconds)
            print(max(map(abs, array("h", capture.read())), default=0))
    except NoMicrophone as missing:
        sys.exit(str(missing))


if __name__ == "__main__":
    if sys.argv[1] == "speaker":
        _play(sys.argv[2])
    else:
        _listen(float(sys.argv[2]))
